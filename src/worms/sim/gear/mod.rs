//! The tools that carry a worm: a rope, a parachute, a jetpack, and those that bore.
//!
//! A [`Ride`] is plain data with one step function, which the match runs on the active worm and the
//! AI runs in its head.

mod bore;
mod jetpack;
mod mantle;
mod parachute;
mod riding;
mod rope;

use bevy::math::Vec2;
use bore::Bore;
use jetpack::Jetpack;
use parachute::Parachute;
pub(super) use riding::{Riding, plugin};
pub use rope::Rope;

use super::flight::{Ball, Flight, Touch};
use super::{Controls, Facing, Placed, Shape, Surroundings, Tool, Worm};

#[derive(Clone, Debug)]
pub enum Gear {
    Rope(Rope),
    Parachute(Parachute),
    Jetpack(Jetpack),
    Bore(Bore),
}

#[derive(Clone, Debug)]
pub struct Ride {
    pub gear: Gear,
    pub rider: Rider,
}

#[derive(Clone, Copy, Debug)]
pub struct Rider {
    pub position: Vec2,
    pub velocity: Vec2,
    pub facing: Facing,
}

/// What one tick of a ride came to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stretch {
    /// The worm is on its own from here.
    pub is_last: bool,
    /// The speed at which it ran into the land, in m/s.
    pub(super) knock: f32,
    pub(super) dug: Option<Shape>,
}

impl Gear {
    pub fn is_of(&self, tool: Tool) -> bool {
        matches!(
            (self, tool),
            (Self::Rope(_), Tool::Rope { .. })
                | (Self::Parachute(_), Tool::Parachute { .. })
                | (Self::Jetpack(_), Tool::Jetpack { .. })
                | (Self::Bore(_), Tool::Bore { .. })
        )
    }
}

impl Ride {
    /// `None` where the tool is of no use, as a rope is with nothing to catch on.
    pub fn begin(tool: Tool, worm: &Placed<Worm>, around: &Surroundings) -> Option<Self> {
        let is_grounded = worm.motion.is_grounded();
        let velocity = if is_grounded { Vec2::ZERO } else { worm.velocity };
        let rider = Rider { position: worm.position, velocity, facing: worm.facing };
        let gear = match tool {
            Tool::Rope { length } => {
                Gear::Rope(Rope::cast(rider, worm.aim, length, around.terrain)?)
            }
            Tool::Parachute { sink } if !is_grounded => Gear::Parachute(Parachute { sink }),
            Tool::Jetpack { seconds } => Gear::Jetpack(Jetpack::full(seconds)),
            Tool::Bore { length, degrees } if is_grounded => {
                Gear::Bore(Bore::along(worm, length, degrees))
            }
            _ => return None,
        };
        Some(Self { gear, rider })
    }

    pub fn advance(&mut self, held: Controls, around: &Surroundings) -> Stretch {
        let stick = Vec2::new(
            held.axis(Controls::LEFT, Controls::RIGHT).into(),
            held.axis(Controls::AIM_DOWN, Controls::AIM_UP).into(),
        );
        let rider = &mut self.rider;
        if stick.x != 0.0 && !matches!(self.gear, Gear::Bore(_)) {
            rider.facing = Facing::toward(stick.x);
        }
        match &mut self.gear {
            Gear::Rope(rope) => rope.advance(rider, stick, around),
            Gear::Parachute(parachute) => parachute.advance(rider, stick, around),
            Gear::Jetpack(jetpack) => jetpack.advance(rider, stick, around),
            Gear::Bore(bore) => bore.advance(rider, around),
        }
    }
}

impl Rider {
    /// Moves on at its velocity for one tick, or as far as the land.
    fn coast(&mut self, bounce: f32, around: &Surroundings) -> Option<Touch> {
        let ball = Ball { radius: Worm::RADIUS, bounce, friction: 0.0 };
        let mut flight = Flight { position: self.position, velocity: self.velocity };
        let touch = flight.advance(ball, Vec2::ZERO, around.terrain, [].iter());
        (self.position, self.velocity) = (flight.position, flight.velocity);
        touch
    }
}
