//! `puzzles.json`: what the player has solved.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use store::JsonFile;

use super::{PUZZLES, Puzzle, index_for_day};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Solved {
    /// By position, so that they outlast a change to the set.
    puzzles: BTreeSet<String>,
    /// The days whose own puzzle was solved on the day.
    days: BTreeSet<String>,
}

impl JsonFile for Solved {
    const NAME: &str = "puzzles.json";
    const VERSION: u64 = 1;

    fn merge(&mut self, other: Self) {
        self.puzzles.extend(other.puzzles);
        self.days.extend(other.days);
    }
}

impl Solved {
    pub fn has(&self, puzzle: &Puzzle) -> bool {
        self.puzzles.contains(&puzzle.position.to_string())
    }

    #[cfg(test)]
    pub(super) fn count(&self) -> usize {
        PUZZLES.iter().filter(|puzzle| self.has(puzzle)).count()
    }

    pub fn has_day(&self, day: Date) -> bool {
        self.days.contains(&day.to_string())
    }

    /// The days in a row, up to `today`, or to yesterday while today's puzzle waits.
    pub fn streak(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip(usize::from(!self.has_day(today))).take_while(|&day| self.has_day(day)).count()
    }

    pub fn add(&mut self, puzzle: &Puzzle, today: Date) {
        self.puzzles.insert(puzzle.position.to_string());
        if PUZZLES[index_for_day(today)] == *puzzle {
            self.days.insert(today.to_string());
        }
    }
}
