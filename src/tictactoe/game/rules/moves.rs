//! Sides, pieces and moves.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// The side that moves once `placed` pieces are on the board.
    pub(crate) fn after(placed: usize) -> Self {
        Self::BOTH[placed % 2]
    }
}

/// A pair holds one of something for each side.
impl<T> Index<Side> for [T; 2] {
    type Output = T;
    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Mark(Side),
    /// From 1 to 9.
    Number(u8),
}

impl Piece {
    pub fn side(self) -> Side {
        match self {
            Self::Mark(side) => side,
            Self::Number(number) if number % 2 == 1 => Side::First,
            Self::Number(_) => Side::Second,
        }
    }

    pub fn number(self) -> Option<u8> {
        match self {
            Self::Mark(_) => None,
            Self::Number(number) => Some(number),
        }
    }

    pub fn symbol(self) -> char {
        match self {
            Self::Mark(Side::First) => 'x',
            Self::Mark(Side::Second) => 'o',
            Self::Number(number) => char::from(b'0' + number),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub cell: Cell,
    pub piece: Piece,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.piece {
            Piece::Mark(_) => write!(f, "cell {}", self.cell),
            Piece::Number(number) => write!(f, "{number} on cell {}", self.cell),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    Won(Side),
    Drawn,
}

impl Ending {
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Won(side) => Some(side),
            Self::Drawn => None,
        }
    }
}
