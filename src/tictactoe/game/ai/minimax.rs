//! A plain memoised minimax: the yardstick for the master in tests and benchmarks.

use rustc_hash::FxHashMap;

use super::Verdict;
use super::score::Score;
use crate::rules::{BoardKey, Ending, Position};

/// Tries every move of every position, with no pruning and no symmetry. Use one for each board.
#[derive(Default)]
pub struct Minimax(FxHashMap<BoardKey, Score>);

impl Minimax {
    pub fn verdict(&mut self, position: &Position) -> Verdict {
        Verdict::from_score(position, self.score(position), true)
    }

    #[cfg(test)]
    pub(crate) fn verdict_on(&mut self, position: &Position, next: crate::rules::Move) -> Verdict {
        Verdict::from_score(position, -self.score(&position.after(next)), true)
    }

    fn score(&mut self, position: &Position) -> Score {
        if let Some(Ending::Won(_)) = position.ending() {
            return -Score::win_at(position.placed());
        }
        if let Some(&known) = self.0.get(&position.key()) {
            return known;
        }
        let scores = position.moves().map(|next| -self.score(&position.after(next)));
        let best = scores.max().unwrap_or(Score::DRAW);
        self.0.insert(position.key(), best);
        best
    }
}
