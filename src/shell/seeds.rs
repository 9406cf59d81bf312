//! Where the window's games get their seeds, so that one seed repeats a whole sitting.

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

#[derive(Resource)]
pub struct Seeds(Pcg32);

impl Seeds {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// Short enough to read out to a friend.
    pub fn draw(&mut self) -> u64 {
        self.0.random_range(1..1_000_000)
    }
}
