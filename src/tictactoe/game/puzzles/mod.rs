//! "Win in N" puzzles: the set that ships, how it is found, and what the player has solved.

mod finder;
mod progress;
mod puzzle;
mod set;
#[cfg(test)]
mod tests;

pub use finder::{find, number_wanted};
pub use progress::Solved;
pub use puzzle::{Grade, Puzzle, PuzzleState};
pub use set::{PUZZLES, as_text, index_for_day, today};
