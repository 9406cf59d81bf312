//! What cells are called, so that a player can find them.

use super::{Cell, Move, Piece, Variant};

const PLACES_IN_A_SQUARE: [&str; 9] = [
    "top left",
    "top middle",
    "top right",
    "middle left",
    "centre",
    "middle right",
    "bottom left",
    "bottom middle",
    "bottom right",
];

/// How a sentence points to a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Naming {
    /// "cell 60": for the terminal, which shows the numbers and takes them as moves.
    Numbers,
    /// "D3 on layer 4": for the window, which letters the columns and numbers the rows.
    Places,
}

impl Naming {
    pub fn of(self, variant: Variant, Move { cell, piece }: Move) -> String {
        let place = match self {
            Self::Numbers => format!("cell {cell}"),
            Self::Places => variant.place_name(cell),
        };
        match piece {
            Piece::Mark(_) => place,
            Piece::Number(number) => format!("{number} on {place}"),
        }
    }
}

pub fn column_letter(column: usize) -> char {
    char::from(b'A' + column as u8)
}

impl Variant {
    /// Within its layer: "D3".
    pub fn square_name(self, cell: Cell) -> String {
        let [column, row, _] = self.geometry().coordinates(cell);
        format!("{}{}", column_letter(column), row + 1)
    }

    pub fn place_name(self, cell: Cell) -> String {
        let (square, [.., layer]) = (self.square_name(cell), self.geometry().coordinates(cell));
        match self {
            Self::Classic | Self::Numerical => format!("the {}", PLACES_IN_A_SQUARE[cell.index()]),
            Self::Cube | Self::Qubic => format!("{square} on layer {}", layer + 1),
            Self::Ultimate => square,
        }
    }
}
