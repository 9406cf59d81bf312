//! Tic-tac-toe on five boards. Dependencies point one way: `puzzles → ai → rules`.

pub mod ai;
pub mod puzzles;
pub mod rules;
pub mod saved_games;
pub mod session;
