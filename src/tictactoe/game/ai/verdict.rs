//! What has been proved about a position or a move. A guess is never a verdict.

use std::cmp::Ordering;
use std::fmt;

use super::score::Score;
use crate::rules::{Position, Variant};

/// For the side to move. `plies` counts the moves of both sides, from this one to the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win(Length),
    Draw(Length),
    Loss(Length),
    Unknown,
}

/// How long a game lasts, with the winner hurrying and the loser delaying.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length {
    pub plies: usize,
    /// If not, the result is still certain, but there may be a quicker way to it.
    pub exact: bool,
}

impl Verdict {
    pub(super) fn from_score(position: &Position, score: Score, exact: bool) -> Self {
        let length = || Length { plies: score.final_pieces() - position.placed(), exact };
        match score.cmp(&Score::DRAW) {
            Ordering::Greater => Self::Win(length()),
            Ordering::Equal => Self::Draw(Length {
                plies: position.free_cells().len(),
                // Winning a small board takes its empty cells out of the game.
                exact: position.variant() != Variant::Ultimate,
            }),
            Ordering::Less => Self::Loss(length()),
        }
    }

    /// What this verdict on a position makes of the move that led to it, for the side that moved.
    pub(super) fn for_the_move_before(self) -> Self {
        let longer = |length: Length| Length { plies: length.plies + 1, ..length };
        match self {
            Self::Win(length) => Self::Loss(longer(length)),
            Self::Draw(length) => Self::Draw(longer(length)),
            Self::Loss(length) => Self::Win(longer(length)),
            Self::Unknown => Self::Unknown,
        }
    }

    /// Orders verdicts from the worst to the best. An open game is worth more than a sure draw.
    pub fn merit(self) -> (u8, isize) {
        match self {
            Self::Loss(length) => (0, length.plies as isize),
            Self::Draw { .. } => (1, 0),
            Self::Unknown => (2, 0),
            Self::Win(length) => (3, -(length.plies as isize)),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Win(_) => "win",
            Self::Draw { .. } => "draw",
            Self::Loss(_) => "loss",
            Self::Unknown => "unknown",
        }
    }

    pub fn length(self) -> Option<Length> {
        match self {
            Self::Win(length) | Self::Draw(length) | Self::Loss(length) => Some(length),
            Self::Unknown => None,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Win(Length { plies, exact }) | Self::Loss(Length { plies, exact }) => {
                write!(f, "{} {} {plies}", self.name(), if exact { "in" } else { "within" })
            }
            Self::Draw { .. } => f.write_str("draw"),
            Self::Unknown => f.write_str("not proved"),
        }
    }
}
