//! The buttons for each tick of a ride. The same pilot rides in the AI's head and in the match.

use bevy::math::Vec2;
use worms_sim::{Aim, Controls, Facing, Gear, Ride, Ticks};

/// A jetpack begins to come down this near to its goal, in metres, and moves along only once it is
/// this near to its cruising height.
const OVERHEAD: f32 = 1.5;
const NEARLY_UP: f32 = 2.0;
/// In m/s², less than it really has, so that it does not overshoot.
const BRAKING: f32 = 5.5;
/// The m/s of climb that it wants for each metre that it is too low.
const EAGERNESS: f32 = 2.0;
/// In metres. A parachute this near to its goal is left to itself.
const NEAR_ENOUGH: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Pilot {
    /// Fires a rope, leans the way that it faces, reels in at first, and lets go.
    Swing { aim: Aim, reels_for: Ticks, lets_go_at: Ticks },
    /// Climbs to a height, flies over the goal, and comes down.
    Fly { goal: Vec2, cruise: f32 },
    /// Jumps, opens a parachute at the top, and steers for the goal.
    Glide { goal: Vec2 },
}

impl Pilot {
    /// `tick` counts from the start of the ride, and `facing` is as it was then.
    pub(super) fn buttons(self, ride: &Ride, facing: Facing, tick: Ticks) -> Controls {
        let (position, velocity) = (ride.rider.position, ride.rider.velocity);
        match self {
            Self::Swing { lets_go_at, .. } if tick >= lets_go_at => Controls::JUMP,
            Self::Swing { reels_for, .. } => {
                facing.button() | Controls::AIM_UP.when(tick < reels_for)
            }
            Self::Fly { .. } if matches!(ride.gear, Gear::Jetpack(pack) if pack.is_parked) => {
                Controls::JUMP
            }
            Self::Fly { goal, cruise } => {
                let (gap, way) = ((goal.x - position.x).abs(), Facing::toward(goal.x - position.x));
                let height = if gap > OVERHEAD { cruise } else { goal.y - OVERHEAD };
                let is_too_slow = velocity.x * way.sign() < (2.0 * BRAKING * gap).sqrt() - 1.0;
                way.button().when(is_too_slow && position.y > height - NEARLY_UP)
                    | Controls::AIM_UP.when(velocity.y < (height - position.y) * EAGERNESS)
            }
            Self::Glide { goal } => {
                let offset = goal.x - position.x;
                Facing::toward(offset).button().when(offset.abs() > NEAR_ENOUGH)
            }
        }
    }
}
