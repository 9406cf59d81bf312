//! The aiming buttons turn it in flight, and the player's time to retreat waits until it is gone.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use super::Behaviour;
use crate::basics::{Checked, Ticks, within};
use crate::bodies::Surroundings;
use crate::weapons::projectile::Projectile;

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Steered {
    degrees_per_second: f32,
    /// For how much longer it answers.
    seconds: f32,
}

impl Behaviour for Steered {
    fn check(&self) -> Checked {
        within(self.degrees_per_second, 0.0..=720.0, "rate of turn")?;
        within(self.seconds, 0.0..=10.0, "time")
    }

    fn advance(&mut self, _: &mut Projectile, _: &Surroundings) {
        self.seconds -= Ticks::STEP;
    }
}

impl Steered {
    /// `way` is 1 for up and -1 for down. Tells whether it still answers.
    pub(crate) fn turn(&self, projectile: &mut Projectile, way: f32) -> bool {
        if self.seconds > 0.0 {
            let rate = way * projectile.facing.sign() * self.degrees_per_second.to_radians();
            let (sin, cos) = libm::sincosf(rate * Ticks::STEP);
            projectile.velocity = Vec2::new(cos, sin).rotate(projectile.velocity);
        }
        self.seconds > 0.0
    }
}
