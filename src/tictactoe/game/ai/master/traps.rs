//! In a lost position on a solved board, the moves that make the win hardest to find.

use rustc_hash::FxHashMap;

use super::solver::Solver;
use crate::ai::all_best;
use crate::rules::{BoardKey, Move, Position};

/// How many of the rival's free choices are looked at.
const CHOICES_AHEAD: u8 = 2;

/// Those after which a careful rival that cannot look ahead is least likely to keep its win.
pub(super) async fn hardest_to_beat(position: &Position, solver: &mut Solver) -> Vec<Move> {
    let mut odds = Odds { solver, known: FxHashMap::default() };
    let mut chances = Vec::new();
    for next in position.moves() {
        chances.push((next, odds.of_keeping_win(&position.after(next), CHOICES_AHEAD).await));
    }
    all_best(chances, |&(_, chance)| -chance).into_iter().map(|(next, _)| next).collect()
}

struct Odds<'a> {
    solver: &'a mut Solver,
    known: FxHashMap<(BoardKey, u8), f32>,
}

impl Odds<'_> {
    /// The chance that the rival, who is to move and can win, gets its next `choices` right.
    async fn of_keeping_win(&mut self, position: &Position, choices: u8) -> f32 {
        if choices == 0 || !position.winning_moves().is_empty() {
            return 1.0;
        }
        if let Some(&known) = self.known.get(&(position.key(), choices)) {
            return known;
        }
        let replies = plausible_moves(position);
        // A forced block is no choice, so a threat gains nothing by delay alone.
        let choices_left = choices - u8::from(replies.len() > 1);
        let mut sum = 0.0;
        for after in replies.iter().map(|&reply| position.after(reply)) {
            if self.solver.is_lost(&after).await {
                let mut least = 1.0_f32;
                for next in after.moves().filter(|_| choices_left > 0) {
                    least = least
                        .min(Box::pin(self.of_keeping_win(&after.after(next), choices_left)).await);
                }
                sum += least;
            }
        }
        let chance = sum / replies.len() as f32;
        self.known.insert((position.key(), choices), chance);
        chance
    }
}

/// It leaves the master no win at once, and makes a fork if it can.
fn plausible_moves(position: &Position) -> Vec<Move> {
    all_best(position.moves(), |&next| {
        let after = position.after(next);
        (after.winning_moves().is_empty(), after.threats(position.turn()).has_several())
    })
}
