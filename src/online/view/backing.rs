//! A watcher backs a team, and sees whom the crowd has backed.

use bevy::prelude::*;
use online_protocol::{Client, Request};
use shell::screens::Screen;
use shell::theme::{self, TextSize};
use shell::typography::{one_line, set_text, text};
use shell::widgets::{Activate, Dismissed, Widgets, spawn_dialog};
use worms_sim::TeamId;
use worms_view::team_title;

use crate::parts::{Says, above_menus, close};
use crate::room::{OpenRoom, Refused};
use crate::{RoomSet, words};

const TIPSTERS_NAMED: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let forget = |mut commands: Commands| commands.insert_resource(Pick(None));
    let is_void = resource_added::<OpenRoom>.or_eager(on_message::<Refused>);
    app.add_systems(Update, (forget.run_if(is_void), show_pick).chain().in_set(RoomSet::Show));
}

/// With the game that it is for.
#[derive(Resource)]
struct Pick(Option<(u32, TeamId)>);

#[derive(Component)]
struct BackingDialog;

#[derive(Component)]
enum PickText {
    Button,
    Outcome,
}

pub(crate) fn spawn_button(row: &mut ChildSpawnerCommands) {
    row.blank_button()
        .with_child((PickText::Button, one_line("", TextSize::Body, theme::INK)))
        .observe(open);
}

pub(crate) fn outcome() -> impl Bundle {
    (PickText::Outcome, text("", TextSize::Small, theme::INK), Node { width: px(260), ..default() })
}

/// An observer.
pub(crate) fn open(
    _: On<Activate>,
    mut commands: Commands,
    room: If<Res<OpenRoom>>,
    screen: Res<State<Screen>>,
) {
    let client = room.client();
    let Some((game, replay)) = client.game().zip(client.replay()) else { return };
    spawn_dialog(&mut commands, "Back a team", 620.0, |panel| {
        let rule = "One pick a match, while more than half of the teams are in it.";
        panel.spawn(text(rule, TextSize::Small, theme::FADED_INK));
        panel.spawn(Node { row_gap: theme::GAP, ..theme::halves() }).with_children(|grid| {
            for team in replay.setup().team_ids() {
                let backers = move |client: &Client| {
                    words::count(
                        client.presence().backers.get(team.index()).copied().unwrap_or(0) as u64,
                        "backer",
                    )
                };
                let back =
                    move |_: On<Activate>, room: If<Res<OpenRoom>>, mut pick: ResMut<Pick>| {
                        if pick.0.is_none_or(|(of, _)| of != game) {
                            room.ask(Request::Back { seat: team.0 });
                            pick.0 = Some((game, team));
                        }
                    };
                grid.button(team_title(replay.setup(), team))
                    .with_child((
                        Says::new(backers),
                        one_line("", TextSize::Tiny, theme::FADED_INK),
                    ))
                    .observe(back)
                    .observe(close::<Activate, BackingDialog>);
            }
        });
        panel.button("Close").observe(close::<Activate, BackingDialog>);
    })
    .insert((BackingDialog, above_menus(), DespawnOnExit(*screen.get())))
    .observe(close::<Dismissed, BackingDialog>);
}

fn show_pick(room: Res<OpenRoom>, pick: Res<Pick>, mut texts: Query<(&PickText, &mut Text)>) {
    let client = room.client();
    let Some((game, replay)) = client.game().zip(client.replay()) else { return };
    let (setup, team) =
        (replay.setup(), pick.0.filter(|(of, _)| *of == game).map(|(_, team)| team));
    for (kind, mut text) in &mut texts {
        let words = match (kind, team) {
            (PickText::Button, None) => "Back a team".to_owned(),
            (PickText::Button, Some(team)) => format!("You back {}", team_title(setup, team)),
            (PickText::Outcome, _) => {
                let winner = replay.outcome().and_then(|outcome| outcome.winner());
                let has_won =
                    team.zip(winner).map(|(team, winner)| setup.sides().are_allies(team, winner));
                let verdict = has_won.map_or("", |has_won| {
                    if has_won { "Your pick won! " } else { "Your pick lost. " }
                });
                format!("{verdict}{}", tipsters(&client))
            }
        };
        set_text(&mut text, words);
    }
}

fn tipsters(client: &Client) -> String {
    let best = client.presence().here.iter().filter(|it| it.good_picks > 0).take(TIPSTERS_NAMED);
    match Vec::from_iter(best.map(|it| format!("{} {}", it.name, it.good_picks))).join(", ") {
        names if names.is_empty() => names,
        names => format!("Winners backed: {names}."),
    }
}
