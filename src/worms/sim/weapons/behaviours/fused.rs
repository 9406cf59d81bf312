//! It bursts when its time is up.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Behaviour;
use super::parts::Traits;
use crate::basics::{Checked, Ticks, within};
use crate::bodies::Surroundings;
use crate::weapons::projectile::{Fate, Projectile};

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Fused {
    /// Without a figure, the player sets it.
    seconds: Option<f32>,
    #[serde(skip)]
    left: Ticks,
}

impl Behaviour for Fused {
    fn check(&self) -> Checked {
        self.seconds.map_or(Ok(()), |seconds| within(seconds, 0.0..=10.0, "fuse"))
    }

    fn describe(&self, traits: &mut Traits) {
        (traits.has_chosen_fuse, traits.fuse) = (self.seconds.is_none(), Some(self.left));
    }

    fn launch(&mut self, projectile: &Projectile) {
        self.left = Ticks::from_seconds(self.seconds.unwrap_or(projectile.fuse_seconds.into()));
    }

    fn advance(&mut self, projectile: &mut Projectile, _: &Surroundings) {
        if self.left.count_down() {
            projectile.end(Fate::Burst);
        }
    }
}
