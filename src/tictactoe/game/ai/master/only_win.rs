//! Recognises a puzzle: a position with exactly one winning move, whose length is known exactly.

use super::{Master, Solver};
use crate::ai::Verdict;
use crate::ai::qubic::{Book, Judge};
use crate::rules::{Move, Position, Variant};

/// Small, since a position that is slow to prove can be passed over for another.
const QUBIC_PROOF_NODES: u64 = 100_000;
const QUBIC_LENGTH_NODES: u64 = 1_000_000;

impl Master {
    /// The move, and the winner's own moves in the quickest win, if they are at most `longest`.
    /// Every other move has been proved not to win. For every board but `ultimate`.
    pub(crate) async fn only_win(
        &mut self,
        position: &Position,
        longest: usize,
    ) -> Option<(Move, usize)> {
        let (key, budget) = match position.variant() {
            Variant::Qubic => (only_qubic_win(position).await?, QUBIC_LENGTH_NODES),
            variant => (only_solved_win(position, self.solver_for(variant)).await?, u64::MAX),
        };
        let (mut solver, after) = (Solver::new(position.variant()), position.after(key));
        for moves in 1..=longest {
            if solver.is_lost_by(&after, position.placed() + 2 * moves - 1, budget).await? {
                return Some((key, moves));
            }
        }
        None
    }
}

/// Most positions have two quick wins, so the quick ones are looked for first.
async fn only_solved_win(position: &Position, solver: &mut Solver) -> Option<Move> {
    let mut key = None;
    for pieces in (position.placed() + 1..=position.variant().geometry().cell_count()).step_by(2) {
        for next in position.moves() {
            let wins = key != Some(next)
                && solver.is_lost_by(&position.after(next), pieces, u64::MAX).await?;
            if wins && key.replace(next).is_some() {
                return None;
            }
        }
    }
    key
}

async fn only_qubic_win(position: &Position) -> Option<Move> {
    let mut moves: Vec<_> = position.moves().map(|next| (next, Verdict::Unknown)).collect();
    let mut judge = Judge::new(position, &mut moves, 0, Book::built_in());
    judge.apply_chains_and_book().await;
    judge.seek_win(QUBIC_PROOF_NODES).await;
    if judge.is_won() {
        judge.seek_losses(QUBIC_PROOF_NODES).await;
    }
    moves.retain(|(_, verdict)| !matches!(verdict, Verdict::Loss(_)));
    let [(key, Verdict::Win(_))] = moves[..] else { return None };
    Some(key)
}
