//! The match's dice, which no player sees.

use bevy::ecs::prelude::*;
use rand::SeedableRng;
use rand_pcg::Pcg32;

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Dice(pub Pcg32);

impl Dice {
    pub(super) fn seeded(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }
}
