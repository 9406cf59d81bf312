//! The sim's only measure of time, and its only source of chance: dice that no player sees.

use std::ops::{Add, Sub};

use bevy::ecs::prelude::*;
use rand::SeedableRng;
use rand_pcg::Pcg32;

/// A number of sim ticks: a duration, or the time since the match began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub struct Ticks(pub u32);

impl Ticks {
    pub const PER_SECOND: u32 = 60;
    /// The length of one tick, in seconds.
    pub const STEP: f32 = 1.0 / Self::PER_SECOND as f32;

    pub const fn from_seconds(seconds: f32) -> Self {
        Self((seconds * Self::PER_SECOND as f32 + 0.5) as u32)
    }

    pub fn seconds(self) -> f32 {
        self.0 as f32 / Self::PER_SECOND as f32
    }

    /// Takes one tick off, and tells whether the time is up.
    pub(crate) fn count_down(&mut self) -> bool {
        self.0 = self.0.saturating_sub(1);
        self.0 == 0
    }
}

/// Ticks played since the match began.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock(pub Ticks);

impl Clock {
    pub(crate) fn advance(&mut self) {
        self.0.0 += 1;
    }
}

impl Add for Ticks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

/// Stops at zero.
impl Sub for Ticks {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Dice(pub Pcg32);

impl Dice {
    pub(crate) fn seeded(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }
}
