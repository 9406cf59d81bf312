//! The set-up screen's list of teams: each one's name, who plays it, and whose side it is on.

use bevy::prelude::*;
use shell::canvas::{ByTouch, Canvas};
use shell::saved::Saved;
use shell::theme;
use shell::theme::TextSize;
use shell::toast::Toast;
use shell::typography::{capitalised, one_line, set_text, text};
use shell::widgets::{Activate, Chosen, Edited, TextField, WIDER_ARROWS, Widgets};
use worms_game::career::own_teams::OwnTeams;
use worms_sim::{Player, TeamId};
use worms_view::{team_colour, team_emblem};

use super::ShowDraft;
use super::draft::{Draft, LONGEST_NAME, Slot};
use crate::ALLIANCES;

const COLUMNS: u16 = 2;
/// In interface pixels.
const BADGE_WIDTH: f32 = 24.0;
const OWN_TEAM_WIDTH: f32 = 30.0;
const PLAYER_WIDTH: f32 = 142.0;
const ALLIANCE_WIDTH: f32 = 52.0;
const GAP: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (list_teams, show_names, show_alliances).chain().in_set(ShowDraft));
}

#[derive(Component)]
struct TeamList {
    listed: usize,
}

#[derive(Component)]
struct NameOf(TeamId);

#[derive(Component)]
struct AllianceOf(TeamId);

pub(super) fn list() -> impl Bundle {
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(COLUMNS, 1.0),
        column_gap: px(16),
        row_gap: px(GAP),
        margin: UiRect::bottom(px(6)),
        ..default()
    };
    (TeamList { listed: 0 }, grid)
}

fn list_teams(
    mut commands: Commands,
    (draft, own_teams): (Res<Draft>, Res<Saved<OwnTeams>>),
    list: Single<(Entity, &mut TeamList)>,
) {
    let (entity, mut list) = list.into_inner();
    if list.listed == draft.slots.len() {
        return;
    }
    list.listed = draft.slots.len();
    let has_own_teams = !own_teams.all().is_empty();
    let row = || Node { column_gap: px(GAP), ..theme::row() };
    commands.entity(entity).despawn_children().with_children(|grid| {
        for _ in 0..COLUMNS {
            grid.spawn(row()).with_children(|row| spawn_captions(row, has_own_teams));
        }
        for (team, slot) in (0..).map(TeamId).zip(&draft.slots) {
            grid.spawn(row()).with_children(|row| {
                row.spawn(badge(team));
                spawn_name(row, team, has_own_teams);
                spawn_player(row, team, slot);
                spawn_alliance(row, team);
            });
        }
    });
}

fn spawn_captions(row: &mut ChildSpawnerCommands, has_own_teams: bool) {
    let caption = |words| children![one_line(words, TextSize::Tiny, theme::FADED_INK)];
    let centred = |width| Node { align_items: AlignItems::Center, ..cell(width) };
    row.spawn(cell(BADGE_WIDTH));
    let team = if has_own_teams { "Team (↻ for one of yours)" } else { "Team" };
    row.spawn((theme::equal_column(), caption(team)));
    row.spawn((centred(PLAYER_WIDTH), ByTouch::any(widen_player), caption("Played by")));
    row.spawn((centred(ALLIANCE_WIDTH), caption("Alliance")));
}

fn cell(width: f32) -> Node {
    Node { width: px(width), flex_shrink: 0.0, ..theme::column() }
}

/// For a control whose usual padding would leave no room inside it.
fn narrow(control: &mut EntityCommands, width: f32) {
    control.entry::<Node>().and_modify(move |mut node| {
        (node.width, node.flex_shrink, node.padding) = (px(width), 0.0, UiRect::ZERO);
    });
}

fn spawn_name(row: &mut ChildSpawnerCommands, team: TeamId, has_own_teams: bool) {
    row.spawn(Node { overflow: Overflow::clip(), ..theme::equal_column() }).with_children(|name| {
        name.text_field("", "", LONGEST_NAME).insert(NameOf(team)).observe(rename(team));
    });
    if has_own_teams {
        narrow(row.button("↻").observe(field_next_own_team(team)), OWN_TEAM_WIDTH);
    }
}

fn rename(team: TeamId) -> impl Fn(On<Edited>, Commands, ResMut<Draft>, Res<Saved<OwnTeams>>) {
    move |edited, mut commands, mut draft, own_teams| {
        if !draft.rename(team, &edited.value, &own_teams) {
            let why = format!("{} is in the match already.", edited.value);
            commands.write_message(Toast::news("A team plays only once", why));
        }
    }
}

fn field_next_own_team(
    team: TeamId,
) -> impl Fn(On<Activate>, Commands, ResMut<Draft>, Res<Saved<OwnTeams>>) {
    move |_, mut commands, mut draft, own_teams| {
        if !draft.field_next_own_team(team, &own_teams) {
            let why = "All of your own teams are in the match already.";
            commands.write_message(Toast::news("A team plays only once", why));
        }
    }
}

fn spawn_player(row: &mut ChildSpawnerCommands, team: TeamId, slot: &Slot) {
    let players: Vec<_> = Player::all().collect();
    let names: Vec<_> = players.iter().map(|player| capitalised(player.name())).collect();
    let index = players.iter().position(|&player| player == slot.player).unwrap_or_default();
    let choose = move |chosen: On<Chosen>, mut draft: ResMut<Draft>| {
        if let Some(slot) = draft.slots.get_mut(team.index()) {
            slot.player = players[chosen.value];
        }
    };
    let mut chooser = row.chooser("", names, index);
    narrow(chooser.insert(ByTouch::any(widen_player)).observe(choose), PLAYER_WIDTH);
}

fn widen_player(cell: &mut Node, _: Canvas) {
    cell.width = px(PLAYER_WIDTH + WIDER_ARROWS);
}

fn spawn_alliance(row: &mut ChildSpawnerCommands, team: TeamId) {
    let join_next = move |_: On<Activate>, mut draft: ResMut<Draft>| {
        if let Some(slot) = draft.slots.get_mut(team.index()) {
            slot.alliance = (0..ALLIANCES.len() as u8).find(|&next| Some(next) > slot.alliance);
        }
    };
    let label = (AllianceOf(team), one_line("", TextSize::Small, theme::INK));
    narrow(row.blank_button().with_child(label).observe(join_next), ALLIANCE_WIDTH);
}

fn badge(team: TeamId) -> impl Bundle {
    let layout = Node {
        width: px(BADGE_WIDTH),
        height: px(34),
        border_radius: theme::CONTROL_CORNERS,
        justify_content: JustifyContent::Center,
        flex_shrink: 0.0,
        ..theme::row()
    };
    let emblem = text(team_emblem(team), TextSize::Small, theme::INK);
    (layout, BackgroundColor(team_colour(team)), children![emblem])
}

fn show_names(draft: Res<Draft>, mut fields: Query<(&NameOf, &mut TextField)>) {
    for (NameOf(team), mut field) in &mut fields {
        field.show(draft.slots[team.index()].name.clone());
    }
}

fn show_alliances(draft: Res<Draft>, mut labels: Query<(&AllianceOf, &mut Text, &mut TextColor)>) {
    for (AllianceOf(team), mut text, mut ink) in &mut labels {
        let alliance = draft.slots[team.index()].alliance;
        set_text(&mut text, alliance.map_or("None", |alliance| ALLIANCES[usize::from(alliance)]));
        ink.0 = if alliance.is_some() { theme::INK } else { theme::FADED_INK };
    }
}
