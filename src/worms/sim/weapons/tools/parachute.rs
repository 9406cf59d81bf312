//! The parachute: a slow fall that the wind and the buttons steer.

use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use super::{Gear, Kind, Rider, Stretch, ToolTraits};
use crate::basics::{Checked, Ticks, within};
use crate::bodies::{Placed, Surroundings, Worm, is_footing};

/// Sideways, in m/s.
const STEERING: f32 = 3.6;
/// The drift in m/s for each m/s² of wind.
const DRIFT: f32 = 0.6;
/// In m/s²: how quickly the canopy bites.
const BRAKING: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spec {
    /// How fast it comes down, in m/s.
    sink: f32,
}

impl Kind for Spec {
    fn check(&self) -> Checked {
        within(self.sink, 2.0..=8.0, "speed")
    }

    fn traits(&self) -> ToolTraits {
        ToolTraits { verb: "Open it as you fall", glides: true, ..ToolTraits::default() }
    }

    fn gear(&self, worm: &Placed<Worm>, _: &Surroundings) -> Option<Gear> {
        (!worm.motion.is_grounded()).then_some(Gear::Parachute(Parachute { sink: self.sink }))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Parachute {
    /// In m/s.
    pub(super) sink: f32,
}

impl Parachute {
    pub(super) fn advance(&self, rider: &mut Rider, stick: Vec2, around: &Surroundings) -> Stretch {
        let steady = Vec2::new(stick.x * STEERING + around.wind * DRIFT, -self.sink);
        rider.velocity = rider.velocity.move_towards(steady, BRAKING * Ticks::STEP);
        let before = rider.position;
        let touch = rider.coast(0.0, around);
        let is_wedged = rider.position.distance(before) < 0.01 * self.sink * Ticks::STEP;
        let is_last = touch.is_some_and(|touch| is_footing(touch.normal) || is_wedged);
        if is_last {
            rider.velocity = Vec2::ZERO;
        }
        Stretch { is_last, ..Stretch::default() }
    }
}
