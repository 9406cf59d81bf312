//! The searches that only `qubic` needs, and the proof that its first player wins.

mod board;
mod book;
mod chains;
mod checker;
mod estimate;
mod judge;
mod lookahead;
mod proof_search;
mod prover;
mod replies;
mod symmetry;
#[cfg(test)]
mod tests;
mod trials;

pub use book::{BadBook, Book};
pub use checker::{Checked, check};
pub(super) use judge::Judge;
pub use prover::{Progress, prove};
