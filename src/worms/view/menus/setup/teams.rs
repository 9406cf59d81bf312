//! The set-up screen's list of teams: each one's name, and who plays it.

use bevy::prelude::*;

use super::{Draft, ShowDraft};
use crate::shell::theme::{self, TextSize};
use crate::shell::typography::{capitalised, text};
use crate::shell::widgets::{Chosen, Edited, Widgets};
use crate::worms::sim::{Player, TeamId, TeamSetup};
use crate::worms::view::{team_colour, team_emblem};

/// In characters: what fits on a card of the HUD.
const LONGEST_NAME: usize = 20;
const TEAMS_A_COLUMN: u16 = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, list_teams.in_set(ShowDraft));
}

#[derive(Component)]
struct TeamList {
    listed: usize,
}

pub(super) fn list() -> impl Bundle {
    let grid = Node {
        display: Display::Grid,
        grid_auto_columns: GridTrack::flex(1.0),
        grid_template_rows: RepeatedGridTrack::px(TEAMS_A_COLUMN, 38.0),
        grid_auto_flow: GridAutoFlow::Column,
        column_gap: px(14),
        row_gap: theme::GAP,
        ..default()
    };
    (TeamList { listed: 0 }, grid)
}

fn list_teams(mut commands: Commands, draft: Res<Draft>, list: Single<(Entity, &mut TeamList)>) {
    let (entity, mut list) = list.into_inner();
    if list.listed == draft.teams.len() {
        return;
    }
    list.listed = draft.teams.len();
    commands.entity(entity).despawn_children().with_children(|grid| {
        for team in draft.team_ids() {
            let row = Node { column_gap: px(4), ..theme::row() };
            grid.spawn(row).with_children(|row| spawn_team(row, team, draft.team(team)));
        }
    });
}

fn spawn_team(row: &mut ChildSpawnerCommands, team: TeamId, setup: &TeamSetup) {
    row.spawn(badge(team));

    let rename = move |edited: On<Edited>, mut draft: ResMut<Draft>| {
        if let Some(setup) = draft.teams.get_mut(team.index()) {
            setup.name.clone_from(&edited.value);
        }
    };
    row.spawn(Node { overflow: Overflow::clip(), ..theme::equal_column() }).with_children(|name| {
        name.text_field("", &setup.name, LONGEST_NAME).observe(rename);
    });

    let players: Vec<_> = Player::all().collect();
    let names = players.iter().map(|player| capitalised(player.name()));
    let index = players.iter().position(|&player| player == setup.player).unwrap_or_default();
    row.chooser("", names, index).observe(move |chosen: On<Chosen>, mut draft: ResMut<Draft>| {
        if let Some(setup) = draft.teams.get_mut(team.index()) {
            setup.player = players[chosen.value];
        }
    });
}

fn badge(team: TeamId) -> impl Bundle {
    let layout = Node {
        width: px(26),
        height: px(34),
        border_radius: theme::CONTROL_CORNERS,
        justify_content: JustifyContent::Center,
        flex_shrink: 0.0,
        ..theme::row()
    };
    let emblem = text(team_emblem(team), TextSize::Small, theme::INK);
    (layout, BackgroundColor(team_colour(team)), children![emblem])
}
