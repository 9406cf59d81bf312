//! All that differs between the levels.

use crate::worms::sim::Level;

#[derive(Clone, Copy)]
pub(super) struct Skill {
    /// Tries shots against the land, the wind and its friends. Otherwise it trusts the formula.
    pub(super) rehearses: bool,
    /// Searches for where to stand before it moves, and not only once it finds no shot.
    pub(super) seeks_vantage: bool,
    /// Counts on kills, barrels, falls and drownings, and retreats into cover.
    pub(super) sees_consequences: bool,
    /// How many of the nearest enemies it aims at, and from how many places.
    pub(super) targets: usize,
    pub(super) stands: usize,
    /// How many times it tries the neighbours of its best shot.
    pub(super) refinements: u8,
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
                rehearses: false,
                seeks_vantage: false,
                sees_consequences: false,
                targets: 1,
                stands: 0,
                refinements: 0,
                loyalty: 0.0,
                aim_error: 5.0,
                charge_error: 1.0,
            },
            Level::Veteran => Self {
                rehearses: true,
                seeks_vantage: false,
                sees_consequences: false,
                targets: 3,
                stands: 4,
                refinements: 1,
                loyalty: 2.0,
                aim_error: 6.0,
                charge_error: 2.0,
            },
            Level::Master => Self {
                rehearses: true,
                seeks_vantage: true,
                sees_consequences: true,
                targets: 4,
                stands: 6,
                refinements: 2,
                loyalty: 3.0,
                aim_error: 2.0,
                charge_error: 0.0,
            },
        }
    }
}
