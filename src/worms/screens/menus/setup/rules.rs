//! The set-up screen's choices of size, time and land.

use bevy::prelude::*;
use shell::seeds::Seeds;
use shell::toast::Toast;
use shell::widgets::{Activate, Chooser, Chosen, Edited, TextField, Widgets};
use shell::{Home, theme};
use worms_game::scheme_file::TURN_TIME;
use worms_sim::{MatchSetup, Scheme};

use super::draft::Draft;
use super::{ShowDraft, land};

const FEWEST_TEAMS: usize = *MatchSetup::TEAMS.start() as usize;
/// In digits.
const LONGEST_SEED: usize = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_side_effects.in_set(ShowDraft));
}

#[derive(Component)]
struct TurnTime;

#[derive(Component)]
struct Seed;

/// Of three equal columns.
pub(super) fn grid() -> Node {
    Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(3, 1.0),
        column_gap: theme::GAP,
        row_gap: theme::GAP,
        ..default()
    }
}

pub(super) fn spawn_choosers(grid: &mut ChildSpawnerCommands, draft: &Draft, home: &Home) {
    let squads = MatchSetup::WORMS_PER_TEAM.map(|count| format!("{count} each"));
    grid.chooser("Teams", MatchSetup::TEAMS, draft.slots.len() - FEWEST_TEAMS)
        .observe(edit(|draft, index| draft.set_team_count(index + FEWEST_TEAMS)));
    grid.chooser("Worms", squads, usize::from(draft.worms_per_team) - 1)
        .observe(edit(|draft, index| draft.worms_per_team = index as u8 + 1));
    grid.chooser("Turn", [""], 0).insert(TurnTime).observe(edit(|draft, index| {
        draft.turn_time = turn_times(draft).0.get(index).map(|&seconds| seconds as u16);
    }));
    land::spawn_map_chooser(grid, home);
    land::spawn_theme_chooser(grid, draft);
    grid.spawn(theme::row()).with_children(|cell| {
        cell.button("↻ Another").observe(draw_seed);
        cell.spawn(theme::equal_column()).with_children(|rest| {
            rest.text_field("Seed", "", LONGEST_SEED).insert(Seed).observe(type_seed);
        });
    });
}

pub(super) fn spawn_contest(grid: &mut ChildSpawnerCommands, draft: &Draft) {
    grid.chooser("Play", ["One match", "Best of three"], draft.is_best_of_three.into())
        .observe(edit(|draft, index| draft.is_best_of_three = index > 0));
}

/// An observer that applies a chooser's new index to the draft.
fn edit(change: fn(&mut Draft, usize)) -> impl Fn(On<Chosen>, ResMut<Draft>) {
    move |chosen, mut draft| {
        change(&mut draft, chosen.value);
        draft.rescale_picture();
    }
}

/// Those on offer, and which of them is in force.
fn turn_times(draft: &Draft) -> (Vec<f32>, usize) {
    let of_scheme = match &draft.scheme.contents {
        Ok(scheme) => scheme.rules.turn_time,
        Err(_) => Scheme::Standard.rules().turn_time,
    };
    TURN_TIME.scale.choices(draft.turn_time.unwrap_or(of_scheme).into())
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
    let (times, index) = turn_times(&draft);
    turn_time.offer(times.into_iter().map(|time| TURN_TIME.scale.show(time)).collect(), index);
    seed.show(draft.seed.to_string());
}
