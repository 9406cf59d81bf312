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
#[cfg(test)]
mod tests;
mod ultimate;
mod variant;

pub use cells::{Cell, CellSet};
pub use game::{Game, Tally};
pub use moves::{Ending, Move, Piece, Side};
pub use places::{Naming, column_letter};
pub use position::{BoardKey, Position};
pub(crate) use symmetry::Images;
pub use ultimate::{LargeBoard, SmallBoard};
pub use variant::Variant;
