//! It becomes one of the map's mines when it bursts.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use super::Behaviour;
use crate::worms::sim::limits::Checked;
use crate::worms::sim::{Effect, Projectile, PropKind};

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Laying {}

impl Behaviour for Laying {
    fn check(&self) -> Checked {
        Ok(())
    }

    fn burst(&self, projectile: &Projectile, effects: &mut Vec<Effect>) {
        // A mine is larger than a projectile, and must not begin in the ground.
        let growth = PropKind::Mine.radius() - Projectile::RADIUS;
        effects.push(Effect::Mine(projectile.position + Vec2::Y * growth));
    }
}
