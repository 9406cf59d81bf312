//! The `master` opponent, which also gives the coach its verdicts.
//!
//! The [`Solver`] settles the three smaller boards outright. On the others it gets a budget, and what
//! it leaves open goes to the [`Judge`] of `qubic`, or in `ultimate` to a Monte Carlo search.
//! Budgets count nodes, never time, so every machine gives the same answers.

mod only_win;
mod solver;
#[cfg(test)]
mod tests;
mod traps;

use futures_lite::future;
use rand::RngExt;
use solver::Solver;

use super::qubic::{Book, Judge};
use super::{Dice, Verdict, all_best, monte_carlo};
use crate::rules::{Move, Position, Variant};

/// The nodes that each search may visit in one position.
#[derive(Clone, Copy)]
struct Budget {
    /// Enough for short wins and endgames.
    solver: u64,
    qubic_win: u64,
    qubic_losses: u64,
    /// For choosing among the moves that are not proved.
    qubic_guess: u64,
    monte_carlo: u64,
}

/// Two or three seconds where nothing can be proved.
const TO_ANALYSE: Budget = Budget {
    solver: 1_000_000,
    qubic_win: 30_000_000,
    qubic_losses: 20_000_000,
    qubic_guess: 10_000_000,
    monte_carlo: 10_000_000,
};
/// Under a second.
const TO_PLAY: Budget = Budget {
    solver: 300_000,
    qubic_win: 10_000_000,
    qubic_losses: 4_000_000,
    qubic_guess: 10_000_000,
    monte_carlo: 2_000_000,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// Every legal move, in the order of the cells.
    pub moves: Vec<(Move, Verdict)>,
    /// The quickest wins, the draws, or the slowest losses. A guess if `verdict` is unknown.
    pub best: Vec<Move>,
    /// Unknown for a finished game, in which nobody is to move.
    pub verdict: Verdict,
    /// The positions visited on the way.
    nodes: u64,
}

/// Keeps what it has solved, so that later questions about the same board are quicker.
#[derive(Default)]
pub struct Master {
    solver: Option<(Variant, Solver)>,
}

impl Master {
    pub fn analyse(&mut self, position: &Position) -> Analysis {
        future::block_on(self.analysing(position))
    }

    /// [`Self::analyse`] as a job.
    pub async fn analysing(&mut self, position: &Position) -> Analysis {
        self.analyse_within(position, TO_ANALYSE).await
    }

    /// The same verdict as an analysis gives, with no time spent on a guess.
    pub(super) async fn judging(&mut self, position: &Position) -> Verdict {
        self.analyse_within(position, Budget { qubic_guess: 0, monte_carlo: 0, ..TO_ANALYSE })
            .await
            .verdict
    }

    async fn analyse_within(&mut self, position: &Position, budget: Budget) -> Analysis {
        match position.variant() {
            Variant::Qubic => analyse_qubic(position, Book::built_in(), budget).await,
            Variant::Ultimate => analyse_ultimate(position, budget).await,
            variant => {
                let solver = self.solver_for(variant);
                Analysis::of(solver.judge_moves(position, u64::MAX).await, solver.nodes())
            }
        }
    }

    /// The moves that it picks from in play. Where it is lost they are not the slowest, but those
    /// that make the win hardest to find.
    pub(super) async fn favourites(&mut self, position: &Position, dice: &mut Dice) -> Vec<Move> {
        match position.variant() {
            Variant::Qubic => play_qubic(position, dice.random()).await,
            Variant::Ultimate => play_ultimate(position).await,
            variant => {
                let analysis = self.analysing(position).await;
                if !matches!(analysis.verdict, Verdict::Loss(_)) {
                    return analysis.best;
                }
                let hardest = traps::hardest_to_beat(position, self.solver_for(variant)).await;
                let moves = analysis.moves.into_iter().filter(|(next, _)| hardest.contains(next));
                Analysis::of(moves.collect(), 0).best
            }
        }
    }

    fn solver_for(&mut self, variant: Variant) -> &mut Solver {
        self.solver.take_if(|(solved, _)| *solved != variant);
        &mut self.solver.get_or_insert_with(|| (variant, Solver::new(variant))).1
    }
}

// These start from empty tables, so that an answer does not depend on earlier questions.

async fn analyse_qubic(position: &Position, book: &Book, budget: Budget) -> Analysis {
    let mut solver = Solver::new(Variant::Qubic);
    let mut moves = solver.judge_moves(position, budget.solver).await;
    let mut judge = Judge::new(position, &mut moves, solver.earliest_open_ending(), book);
    judge.apply_chains_and_book().await;
    judge.seek_win(budget.qubic_win).await;
    if judge.is_open() {
        judge.seek_losses(budget.qubic_losses).await;
    }
    let guesses = if judge.is_open() { judge.guess(budget.qubic_guess).await } else { Vec::new() };
    let nodes = solver.nodes() + judge.nodes();
    Analysis::of(moves, nodes).guessing(guesses)
}

async fn play_qubic(position: &Position, seed: u64) -> Vec<Move> {
    let mut solver = Solver::new(Variant::Qubic);
    let mut moves = solver.judge_moves(position, TO_PLAY.solver).await;
    let mut judge =
        Judge::new(position, &mut moves, solver.earliest_open_ending(), Book::built_in());
    judge.apply_chains_and_book().await;
    judge.seek_win(TO_PLAY.qubic_win).await;
    if judge.is_won() {
        return Analysis::of(moves, 0).best;
    }
    judge.seek_losses(TO_PLAY.qubic_losses).await;
    judge.most_testing(TO_PLAY.qubic_guess, seed).await
}

async fn analyse_ultimate(position: &Position, budget: Budget) -> Analysis {
    let mut solver = Solver::new(Variant::Ultimate);
    let mut analysis =
        Analysis::of(solver.judge_moves(position, budget.solver).await, solver.nodes());
    if analysis.verdict == Verdict::Unknown {
        let (guesses, nodes) =
            monte_carlo::best_of(position, &analysis.best, budget.monte_carlo).await;
        analysis.nodes += nodes;
        analysis.best = guesses;
    }
    analysis
}

async fn play_ultimate(position: &Position) -> Vec<Move> {
    let analysis = analyse_ultimate(position, TO_PLAY).await;
    if !matches!(analysis.verdict, Verdict::Loss(_)) {
        return analysis.best;
    }
    // The search's games are between fallible players, so it finds where those go wrong.
    let moves: Vec<_> = position.moves().collect();
    monte_carlo::best_of(position, &moves, TO_PLAY.monte_carlo).await.0
}

impl Analysis {
    fn of(moves: Vec<(Move, Verdict)>, nodes: u64) -> Self {
        let best = all_best(&moves, |(_, verdict)| verdict.merit());
        let best = best.into_iter().map(|&(next, _)| next).collect();
        Self { verdict: overall_verdict(&moves), moves, best, nodes }
    }

    fn guessing(self, guesses: Vec<Move>) -> Self {
        if guesses.is_empty() { self } else { Self { best: guesses, ..self } }
    }
}

/// A position is worth its best move. Of moves that tie, one of exact length speaks for all.
fn overall_verdict(moves: &[(Move, Verdict)]) -> Verdict {
    let verdicts = moves.iter().map(|&(_, verdict)| verdict);
    let is_exact = |verdict: Verdict| verdict.length().is_some_and(|length| length.exact);
    verdicts.max_by_key(|&verdict| (verdict.merit(), is_exact(verdict))).unwrap_or(Verdict::Unknown)
}
