//! Play a friend: makes a room, or finds one.

mod lists;
mod ways;

use bevy::prelude::*;
use online_client::Visits;
use online_protocol::limits::LONGEST_NAME;
use online_protocol::{RoomId, RoomLink, Rules, Site};
use shell::canvas::ByTouch;
use shell::host::IN_A_BROWSER;
use shell::pictures::Pictures;
use shell::saved::SavedFile;
use shell::screens::{Screen, go_to};
use shell::seeds::Seeds;
use shell::theme::{self, TextSize};
use shell::toast::Toast;
use shell::typography::text;
use shell::widgets::{Activate, AutoFocus, Dismissed, Edited, Widgets, footer, spawn_dialog};
use tictactoe_game::rules::Variant;

use self::ways::{go_to_room, heading, host_here};
use crate::lobby::usual_match;
use crate::parts::Drawn;
use crate::room;
use crate::venue::Venue;

/// In characters.
const LONGEST_ADDRESS: usize = 250;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(lists::plugin).add_systems(OnEnter(Screen::FRIENDS), spawn_hub);
    app.add_systems(Update, show_server.run_if(in_state(Screen::FRIENDS)));
}

fn spawn_hub(mut commands: Commands, mut visits: SavedFile<Visits>, pictures: Res<Pictures>) {
    let name = visits.contents().name();
    if visits.contents().name.is_none() {
        let made_up = name.clone();
        visits.change(move |visits| _ = visits.name.get_or_insert(made_up.clone()));
    }
    spawn_dialog(&mut commands, "Play a friend", 820.0, |panel| {
        let stacked =
            ByTouch::upright(|halves, _| halves.grid_template_columns = vec![GridTrack::flex(1.0)]);
        let halves = Node {
            align_items: AlignItems::Start,
            column_gap: px(24),
            row_gap: px(14),
            ..theme::halves()
        };
        panel.spawn((halves, stacked)).with_children(|halves| {
            let column = Node { row_gap: px(6), min_width: px(0), ..theme::column() };
            halves
                .spawn(column.clone())
                .with_children(|left| spawn_ways_in(left, &name, &pictures));
            halves.spawn(column).with_children(spawn_ways_to_join);
        });
        panel
            .spawn(footer(theme::column()))
            .with_children(|foot| _ = foot.button("Back").observe(go_to::<Activate>(Screen::MENU)));
    })
    .insert((DespawnOnExit(Screen::FRIENDS), BackgroundColor(Color::NONE)))
    .observe(go_to::<Dismissed>(Screen::MENU));
}

fn spawn_ways_in(column: &mut ChildSpawnerCommands, name: &str, pictures: &Pictures) {
    column.spawn(heading("Make a room, and send its link"));
    let make = |rules: fn(&mut Seeds) -> Rules| {
        move |_: On<Activate>, mut commands: Commands, mut seeds: ResMut<Seeds>, venue: Venue| {
            let (server, rules) = (venue.server().cloned(), rules(&mut seeds));
            commands.queue(move |world: &mut World| {
                if let Some(site) = server.or_else(|| host_here(world)) {
                    room::create(world, site, rules);
                    world.resource_mut::<NextState<Screen>>().set(Screen::LOBBY);
                }
            });
        }
    };
    column
        .pictured_button(pictures.named("worm"), "Worms", "Up to eight teams of people and AIs")
        .insert(AutoFocus)
        .observe(make(|seeds| usual_match(seeds.draw())));
    column
        .pictured_button(
            pictures.named("noughts and crosses"),
            "Tic-tac-toe",
            "On any of the five boards",
        )
        .observe(make(|_| Rules::TicTacToe(Variant::Classic)));
    column.text_field("Your name", name, LONGEST_NAME).observe(
        |edited: On<Edited>, mut visits: SavedFile<Visits>| {
            let name = edited.value.clone();
            visits.change(move |visits| visits.name = Some(name.clone()));
        },
    );
    if !IN_A_BROWSER {
        column.spawn((Drawn::<Option<Site>>::blank(), Node { row_gap: px(6), ..theme::column() }));
    }
    column.spawn(heading("Or watch"));
    column
        .pictured_button(
            pictures.named("crown"),
            "The crowd's royale",
            "Watch AIs fight, with all who are here",
        )
        .observe(watch_royale);
}

fn spawn_ways_to_join(column: &mut ChildSpawnerCommands) {
    if !IN_A_BROWSER {
        column.spawn(heading("Or join a room"));
        column.text_field("Paste its link here", "", LONGEST_ADDRESS).observe(open_pasted_link);
    }
    lists::spawn(column);
}

fn watch_royale(_: On<Activate>, mut commands: Commands, venue: Venue) {
    let server = venue.server().cloned();
    commands.queue(|world: &mut World| {
        if let Some(site) = server.or_else(|| host_here(world)) {
            go_to_room(world, &RoomLink { site, room: RoomId::royale() }, true);
        }
    });
}

fn show_server(
    mut commands: Commands,
    venue: Venue,
    node: Single<(Entity, &mut Drawn<Option<Site>>)>,
) {
    let (node, mut drawn) = node.into_inner();
    drawn.show(venue.server().cloned(), commands.entity(node), |server, column| {
        let address = server.as_ref().map(Site::to_string).unwrap_or_default();
        column.spawn(heading("Where"));
        let tick = if server.is_none() { " ✓" } else { "" };
        column.button(format!("Host on this network{tick}")).observe(
            |_: On<Activate>, mut visits: SavedFile<Visits>| {
                visits.change(|visits| visits.server = None);
            },
        );
        let label = if server.is_some() { "Server ✓" } else { "Or type a server's address" };
        column.text_field(label, &address, LONGEST_ADDRESS).observe(choose_server);
        let about = match server {
            Some(_) => "Anyone who can reach that server can join.",
            None => "Friends on your Wi-Fi can join, while the game runs here.",
        };
        column.spawn(text(about, TextSize::Tiny, theme::FADED_INK));
    });
}

fn choose_server(edited: On<Edited>, mut commands: Commands, mut visits: SavedFile<Visits>) {
    match edited.value.parse::<Site>() {
        Ok(site) => visits.change(move |visits| visits.server = Some(site.clone())),
        Err(why) => _ = commands.write_message(Toast::problem("That is no server", why)),
    }
}

fn open_pasted_link(edited: On<Edited>, mut commands: Commands) {
    match RoomLink::parse(&edited.value)
        .unwrap_or(Err("a room's link ends in ?room= and some letters"))
    {
        Ok(link) => commands.queue(move |world: &mut World| go_to_room(world, &link, false)),
        Err(why) => _ = commands.write_message(Toast::problem("That link does not work", why)),
    }
}
