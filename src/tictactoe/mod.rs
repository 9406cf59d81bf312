//! Tic-tac-toe on five boards. Dependencies point one way: `view → puzzles → ai → rules`.

pub(crate) mod ai;
pub(crate) mod puzzles;
pub(crate) mod rules;
pub(crate) mod saved_games;
#[cfg(feature = "window")]
pub(crate) mod view;
