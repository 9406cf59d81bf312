//! The value of a position under perfect play.

use std::ops::{Neg, RangeInclusive};

/// Higher is better for the side it is counted for: a quick win, a slow one, a draw, a slow loss.
///
/// It names the length of the whole game, not the moves left, so it is the same all along a line
/// of best play, and can be stored without regard to where it was found.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub(crate) struct Score(i8);

/// More pieces than any board holds.
const NEVER: i8 = 100;

impl Score {
    pub(super) const DRAW: Self = Self(0);

    /// A win that leaves `pieces` on the board.
    pub(super) fn win_at(pieces: usize) -> Self {
        Self(NEVER - pieces as i8)
    }

    /// The pieces on the board when a game that is not drawn ends.
    pub(super) fn final_pieces(self) -> usize {
        (NEVER - self.0.abs()) as usize
    }

    pub(super) fn just_below(self) -> Self {
        Self(self.0 - 1)
    }

    /// Whether a game that ends with a number of pieces in `lengths` can have this score.
    pub(super) fn is_possible(self, lengths: RangeInclusive<usize>) -> bool {
        let pieces = usize::try_from(NEVER - self.0.saturating_abs());
        self == Self::DRAW || pieces.is_ok_and(|pieces| lengths.contains(&pieces))
    }
}

impl Neg for Score {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}
