//! All that differs between the levels, but for their planners.

use rand::RngExt;
use rand_pcg::Pcg32;

use crate::worms::sim::{Level, Shot};

/// No error is larger than this many standard deviations, so a miss is never wild.
const WORST_ERROR: f32 = 2.0;

#[derive(Clone, Copy)]
pub(super) struct Skill {
    /// Searches for where to stand before it moves, and not only once it finds no shot.
    pub(super) seeks_vantage: bool,
    /// Counts on kills, barrels, falls and drownings, and retreats into cover.
    pub(super) sees_consequences: bool,
    /// How many of the nearest enemies it aims at, and from how many places.
    pub(super) targets: usize,
    pub(super) stands: usize,
    /// How many times it tries the neighbours of its best shot.
    pub(super) refinements: u8,
    /// How many of its best shots it plays in a fork of the match: at least, and at most.
    pub(super) finalists: [u8; 2],
    /// A point of damage to a friend is as bad as this many to an enemy are good.
    pub(super) loyalty: f32,
    /// The standard deviations of its hand: in notches of aim, and in ticks of charge.
    pub(super) aim_error: f32,
    pub(super) charge_error: f32,
}

impl Skill {
    pub(super) fn of(level: Level) -> Self {
        match level {
            Level::Rookie => Self {
                seeks_vantage: false,
                sees_consequences: false,
                targets: 1,
                stands: 0,
                refinements: 0,
                finalists: [0, 0],
                loyalty: 0.0,
                aim_error: 5.0,
                charge_error: 1.0,
            },
            Level::Soldier | Level::Veteran => Self {
                seeks_vantage: false,
                sees_consequences: false,
                targets: 3,
                stands: 4,
                refinements: 1,
                finalists: [0, 2],
                loyalty: 2.0,
                aim_error: 6.0,
                charge_error: 2.0,
            },
            Level::Master | Level::Legend => Self {
                seeks_vantage: true,
                sees_consequences: true,
                targets: 4,
                stands: 6,
                refinements: 2,
                finalists: [1, 2],
                loyalty: 3.0,
                aim_error: 2.0,
                charge_error: 0.0,
            },
        }
    }

    /// The shot that comes out, which differs from the one intended by the unsteadiness of the hand.
    pub(super) fn with_slip(self, intended: Shot, dice: &mut Pcg32) -> Shot {
        let mut error = |deviation: f32| {
            // Three even rolls add up to nearly a bell curve with a deviation of one.
            let bell: f32 = (0..3).map(|_| dice.random_range(-1.0..1.0_f32)).sum();
            (bell.clamp(-WORST_ERROR, WORST_ERROR) * deviation).round()
        };
        intended.nudged(error(self.aim_error) as i16, error(self.charge_error) as i8)
    }
}
