//! The lobby: the map or the board, who is here, the rules, and the link to send.

mod invitation;
mod preview;
mod seats;
mod settings;
mod teams;

use bevy::prelude::*;
use online_protocol::{Client, LinkState, Request, Rules};
use shell::canvas::ByTouch;
use shell::screens::{Screen, go_to};
use shell::theme::{self, Layer, TextSize};
use shell::typography::{capitalised, text};
use shell::widgets::{Activate, AutoFocus, Dismissed, Menu, Widgets, footer, panel};
pub(crate) use teams::usual_match;
use tictactoe_view::BoardArea;
use worms_screens::{RoomMatch, RulesChosen};
use worms_sim::Player;
use worms_view::WormsScreen;

use crate::attention::ask_to_notify;
use crate::parts::{Drawn, Part, button_saying, draw, says};
use crate::room::OpenRoom;
use crate::{RoomSet, chat, words};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((invitation::plugin, preview::plugin, seats::plugin, settings::plugin));
    app.add_systems(OnEnter(Screen::LOBBY), spawn_lobby);
    app.add_systems(OnEnter(Screen::MENU), |mut commands: Commands| {
        commands.remove_resource::<RoomMatch>()
    });
    app.add_systems(Update, (send_chosen_rules, draw::<Panel>).in_set(RoomSet::Listen));
    app.add_systems(Update, draw::<HostsButtons>.in_set(RoomSet::Show));
}

fn spawn_lobby(mut commands: Commands) {
    commands.remove_resource::<RoomMatch>();
    let screen = Node { justify_content: JustifyContent::End, ..theme::full_screen() };
    let mut root = commands.spawn((Menu, DespawnOnExit(Screen::LOBBY), screen, Layer::Menu.z()));
    root.observe(go_to::<Dismissed>(Screen::FRIENDS)).with_children(|root| {
        let leaves_room = ByTouch::any(|area, canvas| {
            area.min_height = percent(if canvas.is_upright() { 20 } else { 0 })
        });
        root.spawn((BoardArea, leaves_room));
        root.spawn((Drawn::<Panel>::blank(), panel(876.0)));
    });
    commands.spawn(chat::floating_feed(Screen::LOBBY));
}

#[derive(PartialEq)]
enum Panel {
    /// There is nothing to choose yet, or, in the royale, at all.
    Waiting,
    Whole,
}

impl Part for Panel {
    fn of(client: &Client) -> Self {
        let is_passing_through = client.is_in_royale() || *client.state() == LinkState::Joining;
        if client.rules().is_none() || is_passing_through { Self::Waiting } else { Self::Whole }
    }

    fn spawn(&self, panel: &mut ChildSpawnerCommands) {
        if *self == Self::Waiting {
            panel.spawn(text("Joining the room…", TextSize::Large, theme::INK));
            panel.button("Back").observe(go_to::<Activate>(Screen::FRIENDS));
            return;
        }
        panel.spawn(Node { row_gap: px(0), ..theme::column() }).with_children(|head| {
            head.spawn(says(title, TextSize::Body, theme::INK));
            head.spawn(says(advice, TextSize::Small, theme::CORAL.darker(0.15)));
        });
        panel.spawn(seats::list());
        let stacked = ByTouch::upright(|row, _| {
            (row.flex_direction, row.row_gap) = (FlexDirection::Column, theme::GAP)
        });
        panel.spawn((Node { column_gap: px(14), ..default() }, stacked)).with_children(|row| {
            row.spawn(invitation::card());
            row.spawn(settings::grid());
        });
        let wrapping = Node { flex_wrap: FlexWrap::Wrap, row_gap: px(5), ..theme::row() };
        panel.spawn(footer(wrapping)).with_children(|row| {
            row.button("Back").observe(go_to::<Activate>(Screen::FRIENDS));
            row.button("Chat").observe(chat::open);
            row.spawn((Drawn::<HostsButtons>::blank(), theme::row()));
            row.spawn(Node { min_width: px(150), ..theme::equal_column() }).with_children(|rest| {
                button_saying(rest, next_step).insert(AutoFocus).observe(take_next_step);
            });
        });
    }
}

fn title(client: &Client) -> String {
    match client.rules() {
        Some(Rules::TicTacToe(variant)) => {
            format!("{}. {}", capitalised(variant.name()), variant.goal())
        }
        Some(Rules::Worms(setup)) => {
            let squad = words::count(setup.worms_per_team, "worm");
            format!(
                "Worms on {}: {} rules, {squad} a team, {} s a turn",
                setup.map_name(),
                setup.rules.name,
                setup.turn_time
            )
        }
        None => String::new(),
    }
}

fn advice(client: &Client) -> String {
    let room = client.room();
    let unready = room.seats.iter().filter(|seat| seat.person.is_some() && !seat.is_ready);
    let advice = match room.seat_of(client.you()) {
        _ if !client.is_up() => return "The connection is lost. Trying again…".to_owned(),
        _ if room.seats.iter().any(|seat| seat.is_open()) => {
            "Send the link to a friend. The game starts when every seat is taken and ready."
                .to_owned()
        }
        Some(seat) if !seat.is_ready => "Everyone is here. Press Ready to start.".to_owned(),
        _ => format!("Waiting for {} to be ready.", words::list(unready.map(|seat| &*seat.name))),
    };
    match client.presence().watchers {
        0 => advice,
        watchers => format!("{advice} {watchers} watching."),
    }
}

fn next_step(client: &Client) -> String {
    let words = match client.room().seat_of(client.you()) {
        Some(seat) if seat.is_ready => "✓ Ready (undo)",
        Some(_) => "Ready",
        None if client.room().seats.iter().any(|seat| seat.is_open()) => "Take a seat",
        None => "You are watching",
    };
    words.to_owned()
}

fn take_next_step(_: On<Activate>, mut commands: Commands, room: If<Res<OpenRoom>>) {
    room.act(|client| match client.room().seat_of(client.you()).map(|seat| seat.is_ready) {
        Some(true) => client.ask(Request::Ready { ready: false }),
        Some(false) => {
            client.get_ready();
            if !client.room().options.is_live() {
                ask_to_notify();
            }
        }
        None => commands.run_system_cached(seats::sit),
    });
}

#[derive(PartialEq)]
struct HostsButtons(bool);

impl Part for HostsButtons {
    fn of(client: &Client) -> Self {
        Self(client.is_host() && client.is_worms())
    }

    fn spawn(&self, row: &mut ChildSpawnerCommands) {
        if self.0 {
            row.button("Map and rules").observe(change_rules);
            row.button("+ Seat").observe(teams::edit(|teams| teams::add(teams, Player::Human)));
            row.button("+ AI").observe(teams::edit(|teams| teams::add(teams, teams::USUAL_AI)));
        }
    }
}

fn change_rules(_: On<Activate>, mut commands: Commands, room: If<Res<OpenRoom>>) {
    if let Some(Rules::Worms(setup)) = room.client().rules() {
        commands.insert_resource(RoomMatch((**setup).clone()));
        commands.set_state(WormsScreen::SETUP);
    }
}

fn send_chosen_rules(mut choices: MessageReader<RulesChosen>, room: Res<OpenRoom>) {
    for RulesChosen(setup) in choices.read() {
        room.ask(Request::Rules { rules: Rules::Worms(setup.clone().into()) });
    }
}
