//! One puzzle: its grade, and how an attempt at it stands.

use crate::ai::Verdict;
use crate::rules::{Ending, Move, Position, Variant};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Puzzle {
    pub position: Position,
    /// The solver's own moves in the quickest win, against the longest defence.
    pub moves: usize,
    /// The only first move that wins at all.
    pub key: Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
    VeryHard,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::VeryHard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::VeryHard => "very hard",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleState {
    Open,
    Solved,
    Failed,
}

impl Puzzle {
    /// By its length, with one more for the largest board, and one for a key that threatens nothing.
    pub fn grade(&self) -> Grade {
        let is_quiet = self.position.after(self.key).threats(self.position.turn()).is_empty();
        let is_large = self.position.variant() == Variant::Qubic;
        match self.moves + usize::from(is_quiet) + usize::from(is_large) {
            ..=2 => Grade::Easy,
            3 => Grade::Medium,
            4 | 5 => Grade::Hard,
            _ => Grade::VeryHard,
        }
    }

    /// The solver's moves that are left, once the game has reached `position`.
    pub fn moves_left(&self, position: &Position) -> usize {
        self.last_piece().saturating_sub(position.placed()).div_ceil(2)
    }

    /// Whether `verdict`, for the defender in `position`, shows that the win cannot come in time.
    pub(crate) fn is_refuted(&self, position: &Position, verdict: Verdict) -> bool {
        match verdict {
            Verdict::Loss(length) => {
                length.exact && position.placed() + length.plies > self.last_piece()
            }
            Verdict::Win(_) | Verdict::Draw(_) => true,
            Verdict::Unknown => false,
        }
    }

    /// Going by the board alone.
    pub(crate) fn standing(&self, position: &Position) -> PuzzleState {
        match position.ending() {
            Some(Ending::Won(side)) if side == self.position.turn() => PuzzleState::Solved,
            None if self.moves_left(position) > 0 => PuzzleState::Open,
            _ => PuzzleState::Failed,
        }
    }

    fn last_piece(&self) -> usize {
        self.position.placed() + 2 * self.moves - 1
    }
}
