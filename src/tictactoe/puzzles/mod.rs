//! "Win in N" puzzles: the set that ships, how it is found, and what the player has solved.

mod finder;
mod progress;
mod puzzle;
mod set;
#[cfg(test)]
mod tests;

pub(crate) use finder::{find, number_wanted};
pub(crate) use progress::Solved;
pub(crate) use puzzle::{Grade, Puzzle, PuzzleState};
pub(crate) use set::{PUZZLES, as_text, index_for_day, today};
