//! It goes off with a blast when it bursts.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Behaviour;
use super::bundle::Effect;
use super::parts::Traits;
use crate::basics::Checked;
use crate::weapons::forces::{Blast, Detonation};
use crate::weapons::projectile::Projectile;

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Exploding(Blast);

impl Behaviour for Exploding {
    fn check(&self) -> Checked {
        self.0.check()
    }

    fn describe(&self, traits: &mut Traits) {
        traits.blast = Some(self.0);
    }

    fn burst(&self, projectile: &Projectile, effects: &mut Vec<Effect>) {
        let (source, centre) = (projectile.explosive(), projectile.position);
        effects.push(Effect::Blast(Detonation { source, blast: self.0, centre }));
    }
}
