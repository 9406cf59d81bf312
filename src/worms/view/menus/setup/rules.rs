//! The set-up screen's choices of size, rules and land.

use bevy::prelude::*;

use super::{Draft, ShowDraft, USUAL_AI};
use crate::shell::seeds::Seeds;
use crate::shell::theme;
use crate::shell::toast::Toast;
use crate::shell::typography::capitalised;
use crate::shell::widgets::{Activate, Chooser, Chosen, Edited, TextField, Widgets};
use crate::worms::sim::{Map, MatchSetup, Scheme, TeamId, TeamSetup};

const FEWEST_TEAMS: usize = *MatchSetup::TEAMS.start() as usize;
const TURN_SECONDS: [u16; 9] = [5, 10, 15, 20, 30, 45, 60, 90, 120];
/// In digits.
const LONGEST_SEED: usize = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_side_effects.in_set(ShowDraft));
}

#[derive(Component)]
struct TurnTime;

#[derive(Component)]
struct Seed;

pub(super) fn spawn_choosers(column: &mut ChildSpawnerCommands, draft: &MatchSetup) {
    let squads = MatchSetup::WORMS_PER_TEAM.map(|count| format!("{count} each"));
    let schemes = Scheme::ALL.map(|scheme| capitalised(scheme.name()));
    let scheme = Scheme::ALL.iter().position(|scheme| scheme.name() == draft.ruleset.name);
    let turns = TURN_SECONDS.map(|seconds| format!("{seconds} s"));
    let maps = Map::ALL.map(|map| capitalised(map.name()));
    column
        .chooser("Teams", MatchSetup::TEAMS, draft.teams.len() - FEWEST_TEAMS)
        .observe(edit(|draft, index| set_team_count(draft, index + FEWEST_TEAMS)));
    column
        .chooser("Worms", squads, usize::from(draft.worms_per_team) - 1)
        .observe(edit(|draft, index| draft.worms_per_team = index as u8 + 1));
    column.chooser("Scheme", schemes, scheme.unwrap_or_default()).observe(edit(|draft, index| {
        *draft = draft.clone().with_ruleset(Scheme::ALL[index].ruleset())
    }));
    column
        .chooser("Turn", turns, 0)
        .insert(TurnTime)
        .observe(edit(|draft, index| draft.turn_seconds = TURN_SECONDS[index]));
    column
        .chooser("Map", maps, draft.map as usize)
        .observe(edit(|draft, index| draft.map = Map::ALL[index]));
}

/// An observer that applies a chooser's new index to the draft.
fn edit(change: fn(&mut MatchSetup, usize)) -> impl Fn(On<Chosen>, ResMut<Draft>) {
    move |chosen, mut draft| change(&mut draft, chosen.value)
}

fn set_team_count(draft: &mut MatchSetup, count: usize) {
    let newcomer = |team| TeamSetup::usual(TeamId(team as u8), USUAL_AI);
    draft.teams.extend((draft.teams.len()..count).map(newcomer));
    draft.teams.truncate(count);
}

pub(super) fn spawn_seed(row: &mut ChildSpawnerCommands) {
    row.button("↻ Another map").observe(draw_seed);
    row.spawn(theme::equal_column()).with_children(|rest| {
        rest.text_field("Seed", "", LONGEST_SEED).insert(Seed).observe(type_seed);
    });
}

fn draw_seed(_: On<Activate>, mut draft: ResMut<Draft>, mut seeds: ResMut<Seeds>) {
    draft.seed = seeds.draw();
}

fn type_seed(edited: On<Edited>, mut draft: ResMut<Draft>, mut toasts: MessageWriter<Toast>) {
    draft.seed = edited.value.parse().unwrap_or_else(|_| {
        toasts.write(Toast::news(
            "That is not a seed",
            "A seed is a whole number of up to 19 digits, such as 42.",
        ));
        draft.seed
    });
}

/// A scheme brings its own turn time, and the seed changes by other means than typing.
fn show_side_effects(
    draft: Res<Draft>,
    mut turn_time: Single<&mut Chooser, With<TurnTime>>,
    mut seed: Single<&mut TextField, With<Seed>>,
) {
    turn_time.show(TURN_SECONDS.partition_point(|seconds| *seconds < draft.turn_seconds));
    seed.show(draft.seed.to_string());
}
