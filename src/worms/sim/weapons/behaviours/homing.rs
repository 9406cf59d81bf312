//! It is drawn toward the place that the player pointed at.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Behaviour;
use super::parts::Traits;
use crate::basics::{Checked, Ticks, within};
use crate::bodies::Surroundings;
use crate::weapons::projectile::Projectile;

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Homing {
    /// The speed that it settles at, in m/s.
    speed: f32,
    /// In m/s².
    thrust: f32,
    /// For how many more seconds it flies as it was fired.
    after: f32,
}

impl Behaviour for Homing {
    fn check(&self) -> Checked {
        within(self.speed, 1.0..=60.0, "speed")?;
        within(self.after, 0.0..=10.0, "time")?;
        within(self.thrust, 0.0..=100.0, "thrust")
    }

    fn describe(&self, traits: &mut Traits) {
        traits.seeks_target = true;
    }

    fn advance(&mut self, projectile: &mut Projectile, _: &Surroundings) {
        self.after -= Ticks::STEP;
        let Some(target) = projectile.target.filter(|_| self.after < 0.0) else { return };
        let wanted = (target - projectile.position).normalize_or_zero() * self.speed;
        projectile.velocity = projectile.velocity.move_towards(wanted, self.thrust * Ticks::STEP);
    }
}
