//! Boards, lines, legal moves and notation: one set of rules for the window, the terminal and the
//! commands. Nothing here knows Bevy.

mod cells;
mod game;
mod geometry;
mod moves;
mod notation;
mod places;
mod position;
mod symmetry;
mod tally;
#[cfg(test)]
mod tests;
mod ultimate;
mod variant;

pub(crate) use cells::{Cell, CellSet};
pub(crate) use game::Game;
pub(crate) use moves::{Ending, Move, Piece, Side};
pub(crate) use places::{Naming, column_letter};
pub(crate) use position::{BoardKey, Position};
pub(crate) use symmetry::Images;
pub(crate) use tally::Tally;
pub(crate) use ultimate::{LargeBoard, SmallBoard};
pub(crate) use variant::Variant;
