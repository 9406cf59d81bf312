//! All that differs between the levels, but for their planners.

use worms_sim::Level;

#[derive(Clone, Copy)]
pub(super) struct Skill {
    /// Uses tools, knows its own hand, and takes care over a shot that could hurt it.
    pub(super) is_seasoned: bool,
    /// Searches for where to stand before it moves, and not only once it finds no shot.
    pub(super) seeks_vantage: bool,
    /// Counts on kills, barrels, falls and drownings, and retreats into cover.
    pub(super) sees_consequences: bool,
    /// Weighs what the next enemy could do to it, and rides to a better shot than a decent one.
    pub(super) thinks_ahead: bool,
    /// How many of the nearest enemies it aims at, and from how many places.
    pub(super) targets: usize,
    pub(super) stands: usize,
    /// How many scarce thrown weapons it thinks of at first. The rest come to mind if it is stuck.
    pub(super) repertoire: usize,
    /// How many times it tries the neighbours of its best shot.
    pub(super) refinements: u8,
    /// How many of its best shots it plays in a fork of the match: at least, and at most.
    pub(super) finalists: [u8; 2],
    /// A point of damage to a friend is as bad as this many to an enemy are good.
    pub(super) loyalty: f32,
    /// The share of the wind that it allows for.
    pub(super) wind_sense: f32,
    pub(super) hand: Hand,
}

/// The standard deviations of its errors.
#[derive(Clone, Copy)]
pub(super) struct Hand {
    pub(super) notches: f32,
    pub(super) ticks_of_charge: f32,
    /// They are larger at a new target, and shrink with each shell that has fallen near it.
    pub(super) finds_range: bool,
}

impl Skill {
    const ROOKIE: Self = Self {
        is_seasoned: false,
        seeks_vantage: false,
        sees_consequences: false,
        thinks_ahead: false,
        targets: 1,
        stands: 2,
        repertoire: 1,
        refinements: 0,
        finalists: [0, 0],
        loyalty: 1.0,
        wind_sense: 0.0,
        hand: Hand { notches: 5.0, ticks_of_charge: 1.0, finds_range: false },
    };
    const SOLDIER: Self = Self {
        stands: 3,
        finalists: [0, 1],
        loyalty: 2.0,
        wind_sense: 0.75,
        hand: Hand { notches: 20.0, ticks_of_charge: 11.0, finds_range: true },
        ..Self::ROOKIE
    };
    const VETERAN: Self = Self {
        is_seasoned: true,
        targets: 2,
        stands: 3,
        repertoire: 2,
        refinements: 1,
        finalists: [0, 2],
        wind_sense: 1.0,
        hand: Hand { notches: 7.0, ticks_of_charge: 2.0, finds_range: false },
        ..Self::SOLDIER
    };
    const MASTER: Self = Self {
        seeks_vantage: true,
        sees_consequences: true,
        targets: 4,
        stands: 6,
        repertoire: 4,
        refinements: 2,
        finalists: [1, 2],
        loyalty: 3.0,
        hand: Hand { notches: 2.0, ticks_of_charge: 0.0, finds_range: false },
        ..Self::VETERAN
    };
    const LEGEND: Self = Self {
        thinks_ahead: true,
        targets: 5,
        stands: 7,
        repertoire: usize::MAX,
        finalists: [5, 7],
        loyalty: 1.6,
        hand: Hand { notches: 0.0, ticks_of_charge: 0.0, finds_range: false },
        ..Self::MASTER
    };

    pub(super) fn of(level: Level) -> Self {
        match level {
            Level::Rookie => Self::ROOKIE,
            Level::Soldier => Self::SOLDIER,
            Level::Veteran => Self::VETERAN,
            Level::Master => Self::MASTER,
            Level::Legend => Self::LEGEND,
        }
    }
}
