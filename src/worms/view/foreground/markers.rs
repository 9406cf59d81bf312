//! A mission's flag, and an arrow over whatever its step is about.

use bevy::prelude::*;
use shell::diorama::tint;
use shell::theme;
use worms_game::missions::Objective;
use worms_sim::Worm;

use super::ForegroundSet;
use super::sketch::{Sketch, sized};
use crate::models::Signs;
use crate::on_screen::{MatchOnScreen, Presentation};

/// In metres: behind the worms, and over a worm's label.
const FLAG_DEPTH: f32 = -0.4;
const ARROW_HEIGHT: f32 = 2.3;
/// In radians a second.
const FLUTTER_RATE: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_markers.in_set(ForegroundSet::Sketch));
}

fn draw_markers(
    game: MatchOnScreen,
    presentation: Res<Presentation>,
    signs: Res<Signs>,
    mut sketch: Sketch,
) {
    let Some(attempt) = game.session().attempt() else { return };
    let steps = &attempt.mission().steps;
    let wave = (game.now().seconds() * FLUTTER_RATE).sin();
    let shown = if presentation.is_still { steps.len() } else { attempt.steps_done() + 1 };
    for (index, step) in steps.iter().enumerate().take(shown) {
        let Some(flag) = step.until.flag(&game) else { continue };
        let colour = if index < attempt.steps_done() { theme::LEAF } else { theme::GOLD };
        let foot = (flag - Vec2::Y * Worm::RADIUS).extend(FLAG_DEPTH);
        let place =
            sized(foot, sketch.guide_size()).with_rotation(Quat::from_rotation_y(0.3 * wave));
        sketch.solid(&signs.flag, place, tint(colour, 0.5));
    }
    let wanted = attempt.step().map(|step| &step.until);
    for objective in wanted.filter(|objective| !matches!(objective, Objective::Reach(_))).iter() {
        for place in objective.places(&game) {
            let size = sketch.guide_size();
            let tip = sketch.in_front(place + Vec2::Y * (ARROW_HEIGHT + 0.15 * wave) * size);
            sketch.solid(&signs.arrow, sized(tip, size), tint(theme::GOLD, 0.7));
        }
    }
}
