//! It knocks away whatever is near and in front, at once.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Behaviour;
use super::bundle::Effect;
use super::parts::Traits;
use crate::basics::{Checked, within};
use crate::bodies::{Aim, Surroundings};
use crate::weapons::forces::Shove;
use crate::weapons::projectile::{Fate, Projectile};

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Swinging {
    /// In metres.
    range: f32,
    damage: u8,
    /// The elevation at which it throws, if not along the aim.
    degrees: Option<f32>,
}

impl Behaviour for Swinging {
    fn check(&self) -> Checked {
        within(self.degrees.unwrap_or(0.0), -90.0..=90.0, "angle")?;
        within(self.range, 0.5..=10.0, "range")
    }

    fn describe(&self, traits: &mut Traits) {
        (traits.instant_range, traits.shoves) = (Some(self.range), true);
        traits.bruise = self.damage;
    }

    fn advance(&mut self, projectile: &mut Projectile, _: &Surroundings) {
        projectile.end(Fate::Burst);
    }

    fn burst(&self, projectile: &Projectile, effects: &mut Vec<Effect>) {
        let Projectile { weapon, position: from, velocity, facing, .. } = *projectile;
        let Self { range, damage, degrees } = *self;
        let along = |degrees: f32| Aim::nearest(degrees.to_radians()).direction(facing);
        let velocity = degrees.map_or(velocity, |degrees| along(degrees) * velocity.length());
        effects.push(Effect::Shove(Shove { weapon, from, facing, range, damage, velocity }));
    }
}
