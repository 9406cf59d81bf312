//! It becomes one of the map's mines when it bursts.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use super::Behaviour;
use super::bundle::Effect;
use super::parts::Traits;
use crate::basics::Checked;
use crate::weapons::projectile::Projectile;

/// In metres. Only a mine that is moving notices a worm that is not.
const HOP: f32 = 0.2;

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Laying {}

impl Behaviour for Laying {
    fn check(&self) -> Checked {
        Ok(())
    }

    fn describe(&self, traits: &mut Traits) {
        traits.lays_mine = true;
    }

    fn burst(&self, projectile: &Projectile, effects: &mut Vec<Effect>) {
        effects.push(Effect::Mine(projectile.position + Vec2::Y * HOP));
    }
}
