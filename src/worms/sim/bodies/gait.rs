//! How a worm gets about. These are plain functions of the land, so the AI plans with them too.

use bevy::math::Vec2;

use super::aim::Facing;
use super::flight::{Ball, Flight};
use super::obstacles::Surroundings;
use super::worm::Worm;
use crate::basics::Ticks;
use crate::terrain::Terrain;

/// Metres along the ground in one tick: 2.7 m/s.
pub const WALK_STEP: f32 = 0.045;
/// The least upward part of the ground's normal that a worm can hold on to: about 68°.
const STEEPEST_FOOTING: f32 = 0.37;
/// Ground this near a body counts as under it, in metres.
pub(crate) const GRIP: f32 = 0.04;
/// How exactly a step is fitted to the ground, in metres.
const FIT: f32 = 0.003;
/// In a hollow, backing out of one slope presses a body into the other, so it takes a few tries.
const FITTINGS: u8 = 4;
/// In m/s, off the edge that a worm walks over.
const STEP_OFF_SPEED: f32 = 1.0;
/// In m/s. A worm still rising faster than this slides on up a slope.
const LANDING_CLIMB: f32 = 0.5;
/// In m/s. A thrown body that is this slow comes to rest.
const RESTING_SPEED: f32 = 1.6;
/// How thrown bodies meet the ground.
pub(super) const TUMBLE_BOUNCE: f32 = 0.3;
pub(super) const TUMBLE_FRICTION: f32 = 1.1;
const LONGEST_FORECAST: Ticks = Ticks::from_seconds(5.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jump {
    /// About 3.5 m along and 1.3 m up.
    Forward,
    /// About 3.2 m up and 1.7 m back.
    BackFlip,
}

impl Jump {
    pub fn velocity(self, facing: Facing) -> Vec2 {
        match self {
            Self::Forward => Vec2::new(3.8 * facing.sign(), 5.6),
            Self::BackFlip => Vec2::new(-1.2 * facing.sign(), 8.8),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    To(Vec2),
    Blocked,
    Falls { from: Vec2, velocity: Vec2 },
}

/// One tick of walking.
pub fn step(terrain: &Terrain, from: Vec2, facing: Facing) -> Step {
    let ground_at = |centre| terrain.nearest(centre, Worm::RADIUS + GRIP);
    let footing = ground_at(from).map(|ground| ground.normal).filter(|&up| is_footing(up));
    let along = -footing.unwrap_or(Vec2::Y).perp() * facing.sign();
    let mut to = from + along * WALK_STEP;
    let falls = |from| Step::Falls { from, velocity: Vec2::X * STEP_OFF_SPEED * facing.sign() };
    for _ in 0..FITTINGS {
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

pub(crate) fn is_footing(normal: Vec2) -> bool {
    normal.y >= STEEPEST_FOOTING
}

/// Whether a body that touches ground with this `normal` stays there, given its velocity `before`
/// and `after` the touch. A worm that jumps lands on its feet; a thrown one has to slow down.
pub(crate) fn comes_to_rest(thrown: bool, [before, after]: [Vec2; 2], normal: Vec2) -> bool {
    is_footing(normal)
        && if thrown { after.length() < RESTING_SPEED } else { before.y < LANDING_CLIMB }
}

/// Moves a ball that has come to rest a little into the ground, or above it, exactly onto it.
pub(crate) fn seat(terrain: &Terrain, mut centre: Vec2, radius: f32) -> Vec2 {
    for _ in 0..FITTINGS {
        let Some(ground) = terrain.nearest(centre, radius + GRIP) else { break };
        centre += ground.normal * (radius - ground.distance);
    }
    centre
}

/// Where a worm in the air is expected to end up.
#[derive(Clone, Copy, Debug)]
pub struct Landing {
    pub position: Vec2,
    pub after: Ticks,
    pub drowns: bool,
    /// In m/s.
    pub hardest_impact: f32,
}

impl Landing {
    pub(crate) fn taking_off(position: Vec2) -> Self {
        Self { position, after: Ticks(0), drowns: false, hardest_impact: 0.0 }
    }

    pub(crate) fn is_awaited(&self) -> bool {
        self.after < LONGEST_FORECAST && !self.drowns
    }

    /// Adds one tick of the way there.
    pub(crate) fn pass(&mut self, position: Vec2, impact: f32, water: f32) {
        let (after, hardest_impact) = (self.after + Ticks(1), self.hardest_impact.max(impact));
        *self = Self { position, after, drowns: position.y < water, hardest_impact };
    }
}

/// Follows a worm that jumps, drops or is `thrown`. It is exact in the air; against the ground it
/// only estimates what Rapier will do.
pub fn forecast_landing(
    around: &Surroundings,
    position: Vec2,
    velocity: Vec2,
    thrown: bool,
) -> Landing {
    let (bounce, friction) = if thrown { (TUMBLE_BOUNCE, TUMBLE_FRICTION) } else { (0.0, 0.0) };
    let ball = Ball { radius: Worm::RADIUS, bounce, friction };
    let mut flight = Flight { position, velocity };
    let mut landing = Landing::taking_off(position);
    while landing.is_awaited() {
        let before = flight;
        let touch = flight.advance(ball, Vec2::NEG_Y * around.gravity, around.terrain, [].iter());
        landing.pass(flight.position, touch.map_or(0.0, |touch| touch.speed), around.water);
        let is_wedged = flight.position.distance(before.position) < FIT / 2.0;
        let velocities = [before.velocity, flight.velocity];
        if touch.is_some_and(|touch| is_wedged || comes_to_rest(thrown, velocities, touch.normal)) {
            break;
        }
    }
    landing
}
