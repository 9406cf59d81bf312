//! It leaves fire or gas where it bursts.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Behaviour;
use super::bundle::Effect;
use crate::basics::Checked;
use crate::bodies::HazardSpec;
use crate::weapons::projectile::Projectile;

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Lingering(HazardSpec);

impl Behaviour for Lingering {
    fn check(&self) -> Checked {
        self.0.check()
    }

    fn burst(&self, projectile: &Projectile, effects: &mut Vec<Effect>) {
        effects.push(Effect::Linger(self.0, projectile.position));
    }
}
