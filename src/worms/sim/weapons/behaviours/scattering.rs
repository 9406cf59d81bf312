//! It throws up fragments when it bursts. They fan out the same way every time.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use super::bundle::Effect;
use super::parts::Traits;
use super::{Behaviour, Parts};
use crate::basics::{Checked, within};
use crate::weapons::projectile::Projectile;

/// The angle between the outermost fragments and the vertical, in radians.
const FAN: f32 = 0.42;
/// Every other fragment is this much slower, so that they do not all land together.
const LAG: f32 = 0.85;

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Scattering {
    count: u8,
    /// In m/s.
    speed: f32,
    spawns: Box<Parts>,
}

impl Behaviour for Scattering {
    fn check(&self) -> Checked {
        within(self.count, 1..=16, "number of fragments")?;
        within(self.speed, 0.1..=30.0, "speed")?;
        self.spawns.check()
    }

    fn describe(&self, traits: &mut Traits) {
        traits.add_fragments(self.count, &self.spawns);
    }

    fn burst(&self, projectile: &Projectile, effects: &mut Vec<Effect>) {
        effects.extend((0..self.count).map(|index| {
            let across = (2.0 * f32::from(index) + 1.0) / f32::from(self.count) - 1.0;
            let (sin, cos) = libm::sincosf(across * FAN);
            let speed = self.speed * if index % 2 == 0 { 1.0 } else { LAG };
            projectile.fragment(&self.spawns, Vec2::new(sin, cos) * speed)
        }));
    }
}
