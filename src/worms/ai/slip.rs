//! The shot that comes out, which differs from the one intended by the unsteadiness of the hand.

use bevy::math::Vec2;
use rand::RngExt;
use worms_sim::{Edit, Match, Shape, Shot};

use super::estimate::{Depth, estimate};
use super::thinker::Thinker;

/// No error is larger than this many standard deviations, so a miss is never wild.
const WORST_ERROR: f32 = 2.0;
/// How far a pointer strays, in metres for each notch that a crosshair would.
const POINTING_ERROR: f32 = 0.17;
/// For one who finds the range: how its errors scale with each recent crater near the target.
const RANGING: [f32; 4] = [1.5, 1.1, 0.8, 0.55];
/// It takes more care over a target that is further than this, in metres, up to a point.
const OFFHAND_RANGE: f32 = 26.0;
const MOST_CARE: f32 = 0.55;
/// In metres.
const RANGING_RADIUS: f32 = 10.0;
/// A crater is recent if it is among the last so many for each team.
const RECENT_CRATERS: usize = 4;

pub(super) fn with_slip(intended: Shot, game: &Match, thinker: &mut Thinker) -> Shot {
    if game.weapon(intended.weapon).is_tool() {
        return intended;
    }
    let hand = thinker.skill.hand;
    let target = thinker.mind.target.and_then(|target| game.worm(target));
    let ranged = target.filter(|_| hand.finds_range);
    let scale = ranged.map_or(1.0, |target| {
        ranging_scale(game, target.position)
            * (OFFHAND_RANGE / target.position.distance(intended.from)).clamp(MOST_CARE, 1.0)
    });
    let mut error = |deviation: f32| {
        // Three even rolls add up to nearly a bell curve with a deviation of one.
        let bell: f32 = (0..3).map(|_| thinker.dice.random_range(-1.0..1.0_f32)).sum();
        (bell.clamp(-WORST_ERROR, WORST_ERROR) * deviation * scale).round()
    };
    let (notches, ticks) = (error(hand.notches), error(hand.ticks_of_charge));
    let target = intended.target.map(|target| target + Vec2::X * notches * POINTING_ERROR);
    let slipped = Shot { target, ..intended.nudged(notches as i16, ticks as i8) };
    let is_close_to_home =
        |shot| estimate(game, &thinker.look(game), shot, Depth::Full, &mut 0).is_close_to_home;
    let takes_care =
        thinker.skill.is_seasoned && [intended, slipped].into_iter().any(is_close_to_home);
    if takes_care { intended } else { slipped }
}

/// The AI remembers nothing between turns, but the land does.
pub(super) fn ranging_scale(game: &Match, target: Vec2) -> f32 {
    let mut last = Vec2::NAN;
    // The bites of one tunnel count as one crater.
    let craters = game.terrain().edits().iter().rev().filter_map(|edit| {
        let (Edit::Dig(shape), place) = (edit, edit.shape().bounds().center()) else { return None };
        let goes_on = std::mem::replace(&mut last, place).distance(place) < 1.0;
        (matches!(shape, Shape::Disc { .. }) || !goes_on).then_some(place)
    });
    let recent = craters.take(RECENT_CRATERS * game.setup().teams.len());
    let near = recent.filter(|centre| centre.distance(target) < RANGING_RADIUS).count();
    RANGING[near.min(RANGING.len() - 1)]
}
