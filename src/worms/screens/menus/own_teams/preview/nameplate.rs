//! The selected team's name and record, under the islet.

use bevy::prelude::*;
use shell::theme;
use shell::theme::{Layer, TextSize};
use shell::typography::{fitted, one_line, set_text};
use shell::widgets::{plate, set_shown};
use worms_game::career::own_teams::Record;
use worms_view::WormsScreen;

use crate::menus::own_teams::page::{PANEL_WIDTH, SelectedTeam};

const COUNTS: [(&str, fn(Record) -> u32); 5] = [
    ("played", Record::played),
    ("won", |record| record.won),
    ("lost", |record| record.lost),
    ("drawn", |record| record.drawn),
    ("kills", |record| record.kills),
];
/// In interface pixels.
const WIDTH: f32 = 350.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(WormsScreen::TEAMS), spawn_nameplate);
    app.add_systems(Update, show_team);
}

#[derive(Component)]
struct Nameplate;

#[derive(Component)]
enum Reading {
    Name,
    Count(fn(Record) -> u32),
}

fn spawn_nameplate(mut commands: Commands) {
    let centred = Node { align_items: AlignItems::Center, row_gap: px(2), ..theme::column() };
    let count = |(name, count)| {
        let figure = (Reading::Count(count), one_line("", TextSize::Body, theme::GOLD));
        (centred.clone(), children![figure, one_line(name, TextSize::Tiny, theme::FADED_CREAM)])
    };
    let counts = (
        Node { width: percent(100), justify_content: JustifyContent::SpaceAround, ..default() },
        Children::spawn(SpawnIter(COUNTS.map(count).into_iter())),
    );
    let name = (Reading::Name, fitted("", TextSize::Large, theme::CREAM));
    let beside_panel = Node {
        width: Val::Auto,
        left: px(PANEL_WIDTH),
        right: px(0),
        justify_content: JustifyContent::End,
        ..theme::full_screen()
    };
    commands.spawn((
        (Nameplate, beside_panel, Layer::Hud.z(), DespawnOnExit(WormsScreen::TEAMS)),
        children![(
            plate(Node { width: px(WIDTH), row_gap: px(6), ..centred.clone() }),
            children![name, counts]
        )],
    ));
}

fn show_team(
    team: SelectedTeam,
    mut nameplate: Single<&mut Node, With<Nameplate>>,
    mut readings: Query<(&Reading, &mut Text)>,
) {
    set_shown(&mut nameplate, team.get().is_some());
    let Some(team) = team.get() else { return };
    for (reading, mut text) in &mut readings {
        match reading {
            Reading::Name => set_text(&mut text, &team.name),
            Reading::Count(count) => set_text(&mut text, count(team.record).to_string()),
        }
    }
}
