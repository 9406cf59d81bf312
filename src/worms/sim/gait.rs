//! How a worm gets about. These are plain functions of the land, so the AI plans with them too.

use bevy::math::Vec2;

use super::flight::{Ball, Flight, Touch};
use super::{Facing, Surroundings, Terrain, Ticks, Worm};

/// Metres along the ground in one tick: 2.7 m/s.
pub(crate) const WALK_STEP: f32 = 0.045;
/// The least upward part of the ground's normal that a worm can hold on to: about 68°.
const STEEPEST_FOOTING: f32 = 0.37;
/// Ground this near a body counts as under it, in metres.
pub(super) const GRIP: f32 = 0.04;
/// How exactly a step is fitted to the ground, in metres.
const FIT: f32 = 0.003;
/// In m/s, off the edge that a worm walks over.
const STEP_OFF_SPEED: f32 = 1.0;
/// In m/s. A worm still rising faster than this slides on up a slope.
const LANDING_CLIMB: f32 = 0.5;
/// In m/s. A thrown body that is this slow comes to rest.
const RESTING_SPEED: f32 = 1.2;
/// How thrown bodies meet the ground.
pub(super) const TUMBLE_BOUNCE: f32 = 0.3;
pub(super) const TUMBLE_FRICTION: f32 = 0.8;
const LONGEST_FORECAST: Ticks = Ticks::from_seconds(5.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Jump {
    /// About 3.5 m along and 1.3 m up.
    Forward,
    /// About 3.2 m up and 1.7 m back.
    BackFlip,
}

impl Jump {
    pub(crate) fn velocity(self, facing: Facing) -> Vec2 {
        match self {
            Self::Forward => Vec2::new(3.8 * facing.sign(), 5.6),
            Self::BackFlip => Vec2::new(-1.2 * facing.sign(), 8.8),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    To(Vec2),
    Blocked,
    Falls { from: Vec2, velocity: Vec2 },
}

/// One tick of walking.
pub(crate) fn step(terrain: &Terrain, from: Vec2, facing: Facing) -> Step {
    let ground_at = |centre| terrain.nearest(centre, Worm::RADIUS + GRIP);
    let footing = ground_at(from).map(|ground| ground.normal).filter(|&up| is_footing(up));
    let along = -footing.unwrap_or(Vec2::Y).perp() * facing.sign();
    let mut to = from + along * WALK_STEP;
    let falls = |from| Step::Falls { from, velocity: Vec2::X * STEP_OFF_SPEED * facing.sign() };
    // In a hollow, backing out of one slope may press the worm into the other.
    for _ in 0..4 {
        let Some(ground) = ground_at(to) else { return falls(to) };
        if !is_footing(ground.normal) {
            let is_behind = ground.normal.x * facing.sign() > 0.0;
            return if is_behind { falls(to) } else { Step::Blocked };
        }
        let gap = ground.distance - Worm::RADIUS;
        to -= ground.normal * gap;
        if gap > -FIT {
            let has_advanced = (to.x - from.x) * facing.sign() > 0.0;
            return if has_advanced { Step::To(to) } else { Step::Blocked };
        }
    }
    Step::Blocked
}

fn is_footing(normal: Vec2) -> bool {
    normal.y >= STEEPEST_FOOTING
}

/// Whether a body that touches ground with this `normal` stays there.
pub(super) fn comes_to_rest(thrown: bool, velocity: Vec2, normal: Vec2) -> bool {
    let is_slow = if thrown {
        velocity.length() < RESTING_SPEED
    } else {
        velocity.y < LANDING_CLIMB && velocity.dot(normal).abs() < RESTING_SPEED
    };
    is_slow && is_footing(normal)
}

/// Where a worm in the air is expected to end up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Landing {
    pub(crate) position: Vec2,
    pub(crate) after: Ticks,
    pub(crate) drowns: bool,
    /// In m/s.
    pub(crate) hardest_impact: f32,
}

/// Follows a worm that jumps, drops or is `thrown`. It is exact in the air; against the ground it
/// only estimates what Rapier will do.
pub(crate) fn forecast_landing(
    around: &Surroundings,
    position: Vec2,
    velocity: Vec2,
    thrown: bool,
) -> Landing {
    let (bounce, friction) = if thrown { (TUMBLE_BOUNCE, TUMBLE_FRICTION) } else { (0.0, 0.0) };
    let ball = Ball { radius: Worm::RADIUS, bounce, friction };
    let mut flight = Flight { position, velocity };
    let mut landing = Landing { position, after: Ticks(0), drowns: false, hardest_impact: 0.0 };
    while landing.after < LONGEST_FORECAST && !landing.drowns {
        let touch = flight.advance(ball, Vec2::NEG_Y * around.gravity, around.terrain, &[]);
        let is_wedged = flight.position.distance_squared(landing.position) < FIT * FIT / 4.0;
        landing.position = flight.position;
        landing.after.0 += 1;
        landing.drowns = flight.position.y < around.water;
        if let Some(Touch { normal, speed }) = touch {
            landing.hardest_impact = landing.hardest_impact.max(speed);
            if is_wedged || comes_to_rest(thrown, flight.velocity, normal) {
                break;
            }
        }
    }
    landing
}
