//! It goes straight to the first thing in its way, at once, and bursts there.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use super::Behaviour;
use super::parts::Traits;
use crate::basics::{Checked, within};
use crate::bodies::Surroundings;
use crate::weapons::projectile::{Fate, Projectile, Streak};

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Bullet {
    /// In metres.
    range: f32,
}

impl Behaviour for Bullet {
    fn check(&self) -> Checked {
        within(self.range, 0.5..=200.0, "range")
    }

    fn describe(&self, traits: &mut Traits) {
        traits.instant_range = Some(self.range);
    }

    fn advance(&mut self, projectile: &mut Projectile, around: &Surroundings) {
        // Normalising what is a unit already would still change its last bits.
        let Projectile { position, velocity, .. } = *projectile;
        let ray = (
            position,
            if velocity.is_normalized() { velocity } else { velocity.normalize_or(Vec2::NEG_Y) },
        );
        let line = around.line_of_fire(projectile.shooter, ray, self.range);
        projectile.streak =
            Some(Streak { from: projectile.position, connected: line.obstacle.is_some() });
        projectile.position = line.end;
        projectile.end(if line.hits { Fate::Burst } else { Fate::Spent });
    }
}
