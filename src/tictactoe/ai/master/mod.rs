//! The `master` opponent, which also gives the coach its verdicts.
//!
//! The [`Solver`] settles the three smaller boards outright. On `qubic` it gets a budget, and what
//! it leaves open goes to the search for [`Chains`] of threats, and then to the [`lookahead`].
//! Budgets count nodes, never time, so every machine gives the same answers.

mod chains;
mod lookahead;
mod solver;
mod table;
#[cfg(test)]
mod tests;

use super::{Verdict, all_best};
use crate::job;
use crate::tictactoe::rules::{Move, Position, Variant};
use chains::Chains;
use solver::Solver;

/// Nodes that the solver may visit in a `qubic` position: enough for short wins and endgames.
const QUBIC_SOLVER_NODES: u64 = 1_000_000;
/// Nodes for looking ahead in an open `qubic` position: with the solver's, about a second.
const QUBIC_LOOKAHEAD_NODES: u64 = 3_000_000;
/// A few milliseconds of any of the searches.
const NODES_PER_STEP: u64 = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Analysis {
    /// Every legal move, in the order of the cells.
    pub(crate) moves: Vec<(Move, Verdict)>,
    /// The moves that the master picks from. They are a guess if `verdict` is unknown.
    pub(crate) best: Vec<Move>,
    /// Unknown for a finished game, in which nobody is to move.
    pub(crate) verdict: Verdict,
    /// The positions visited on the way.
    pub(crate) nodes: u64,
}

/// Keeps what it has solved, so that later questions about the same board are quicker.
#[derive(Default)]
pub(crate) struct Master {
    solver: Option<(Variant, Solver)>,
}

/// A search ran out of nodes.
struct OutOfBudget;

impl Master {
    pub(crate) fn analyse(&mut self, position: &Position) -> Analysis {
        job::finish(self.analysing(position))
    }

    /// [`Self::analyse`] as a job.
    pub(crate) async fn analysing(&mut self, position: &Position) -> Analysis {
        let variant = position.variant();
        if variant == Variant::Qubic {
            return analyse_on_a_budget(position).await;
        }
        self.solver.take_if(|(solved, _)| *solved != variant);
        let (_, solver) = self.solver.get_or_insert_with(|| (variant, Solver::new(variant)));
        let moves = solver.judge_moves(position, u64::MAX).await;
        Analysis::of(moves, solver.nodes())
    }
}

/// Starts from empty tables, so that the answer does not depend on earlier questions.
async fn analyse_on_a_budget(position: &Position) -> Analysis {
    let mut solver = Solver::new(position.variant());
    let mut moves = solver.judge_moves(position, QUBIC_SOLVER_NODES).await;
    let mut chains = Chains::new();
    for (next, verdict) in moves.iter_mut().filter(|(_, verdict)| *verdict == Verdict::Unknown) {
        if let Some(score) = chains.score_move(position, *next).await {
            let exact = score.final_pieces() <= solver.earliest_open_ending() + 1;
            *verdict = Verdict::from_score(position, score, exact);
        }
    }

    let mut guesses = Vec::new();
    if overall_verdict(&moves) == Verdict::Unknown {
        guesses = lookahead::rank(position, &mut moves, &mut chains, QUBIC_LOOKAHEAD_NODES).await;
    }
    let mut analysis = Analysis::of(moves, solver.nodes() + chains.nodes());
    if analysis.verdict == Verdict::Unknown && !guesses.is_empty() {
        analysis.best = guesses;
    }
    analysis
}

impl Analysis {
    fn of(moves: Vec<(Move, Verdict)>, nodes: u64) -> Self {
        let best = all_best(&moves, |(_, verdict)| verdict.merit());
        let best = best.into_iter().map(|&(next, _)| next).collect();
        Self { verdict: overall_verdict(&moves), moves, best, nodes }
    }
}

/// A position is worth its best move. Of moves that tie, one of exact length speaks for all.
fn overall_verdict(moves: &[(Move, Verdict)]) -> Verdict {
    let verdicts = moves.iter().map(|&(_, verdict)| verdict);
    let is_exact = |verdict: Verdict| verdict.length().is_some_and(|length| length.exact);
    verdicts.max_by_key(|&verdict| (verdict.merit(), is_exact(verdict))).unwrap_or(Verdict::Unknown)
}
