//! It bursts on the first thing that it touches.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Behaviour;
use super::parts::Traits;
use crate::basics::Checked;
use crate::bodies::Surroundings;
use crate::weapons::projectile::{Fate, Projectile};

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct ImpactFused {}

impl Behaviour for ImpactFused {
    fn check(&self) -> Checked {
        Ok(())
    }

    fn describe(&self, traits: &mut Traits) {
        traits.bursts_on_impact = true;
    }

    fn advance(&mut self, projectile: &mut Projectile, _: &Surroundings) {
        if projectile.touch.is_some() {
            projectile.end(Fate::Burst);
        }
    }
}
