//! It scorches whatever is near, again and again.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Behaviour;
use super::bundle::Effect;
use super::parts::Traits;
use crate::basics::{Checked, Ticks, within};
use crate::bodies::Surroundings;
use crate::weapons::forces::Scorch;
use crate::weapons::projectile::Projectile;

const INTERVAL: Ticks = Ticks::from_seconds(0.5);

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Burning {
    /// In metres.
    reach: f32,
    /// Twice a second.
    damage: u8,
    #[serde(skip)]
    age: Ticks,
}

impl Behaviour for Burning {
    fn check(&self) -> Checked {
        within(self.reach, 0.1..=5.0, "reach")
    }

    fn describe(&self, traits: &mut Traits) {
        traits.burns = true;
    }

    fn advance(&mut self, projectile: &mut Projectile, _: &Surroundings) {
        self.age.0 += 1;
        projectile.pulses |= self.is_due();
    }

    fn pulse(&self, projectile: &Projectile, effects: &mut Vec<Effect>) {
        let Self { reach, damage, .. } = *self;
        if self.is_due() {
            effects.push(Effect::Scorch(Scorch { centre: projectile.position, reach, damage }));
        }
    }
}

impl Burning {
    fn is_due(&self) -> bool {
        self.age.0.is_multiple_of(INTERVAL.0)
    }
}
