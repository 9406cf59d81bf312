//! Ranks the moves of an open `qubic` position: alpha-beta to a growing depth, with a search for
//! chains of threats at every node and an estimate at the leaves.

use std::cmp::Reverse;

use super::OutOfBudget;
use super::chains::{Chains, mark};
use crate::tictactoe::ai::score::Score;
use crate::tictactoe::ai::{Verdict, all_best};
use crate::tictactoe::rules::{BoardKey, Cell, CellSet, Images, Move, Position, Side};

/// What a line that the rival has not touched is worth, with one mark in it and with more.
const LINE_WORTH: [i32; 2] = [2, 9];
/// A proved win is worth this, less the length of the game. No estimate comes near it.
const WIN: i32 = 1_000_000;
const PROVED: i32 = WIN - 100;
/// Deeper than any budget reaches, except where the board is nearly full.
const MAX_DEPTH: usize = 12;

/// A move, standing for all that lead to mirror images of the same position.
struct Candidate {
    key: BoardKey,
    after: Position,
    worth: i32,
}

/// Returns the most promising of the moves whose verdict is unknown, and fills in any verdict that
/// it proves on the way.
pub(super) async fn rank(
    position: &Position,
    moves: &mut [(Move, Verdict)],
    chains: &mut Chains,
    budget: u64,
) -> Vec<Move> {
    let images = Images::of(position);
    let mut candidates: Vec<Candidate> = Vec::new();
    for &(next, _) in moves.iter().filter(|(_, verdict)| *verdict == Verdict::Unknown) {
        let key = images.key_after(next);
        if candidates.iter().all(|known| known.key != key) {
            candidates.push(Candidate { key, after: position.after(next), worth: 0 });
        }
    }
    let last_node = chains.nodes() + budget;
    Lookahead { chains, last_node, refutations: [None; MAX_DEPTH] }.deepen(&mut candidates).await;

    let mut open = Vec::new();
    for (next, verdict) in moves.iter_mut().filter(|(_, verdict)| *verdict == Verdict::Unknown) {
        let key = images.key_after(*next);
        for Candidate { worth, .. } in candidates.iter().filter(|known| known.key == key) {
            match proved_score(*worth) {
                Some(score) => *verdict = Verdict::from_score(position, score, false),
                None => open.push((*next, *worth)),
            }
        }
    }
    all_best(open, |&(_, worth)| worth).into_iter().map(|(next, _)| next).collect()
}

struct Lookahead<'a> {
    /// Its count of nodes is also this search's, since every node asks it for a chain.
    chains: &'a mut Chains,
    last_node: u64,
    /// For each depth, the last cell that cut the search short. It is likely to do so again.
    refutations: [Option<Cell>; MAX_DEPTH],
}

impl Lookahead<'_> {
    async fn deepen(&mut self, candidates: &mut [Candidate]) {
        for depth in 0..MAX_DEPTH {
            let open = candidates.iter().filter(|candidate| candidate.worth > -PROVED).count();
            if open <= 1 || self.weigh(&mut candidates[..open], depth).await.is_err() {
                return;
            }
            candidates.sort_by_key(|candidate| Reverse(candidate.worth));
            if candidates[0].worth >= PROVED {
                return;
            }
        }
    }

    /// Weighs `candidates`, best first. If the budget ends, those not reached drop behind the rest.
    async fn weigh(
        &mut self,
        candidates: &mut [Candidate],
        depth: usize,
    ) -> Result<(), OutOfBudget> {
        let mut best = -WIN;
        for index in 0..candidates.len() {
            // One below the best, so that a move that is just as good gets its true worth.
            let Ok(worth) = self.search(&candidates[index].after, depth, -WIN, 1 - best).await
            else {
                if best > -PROVED {
                    candidates[index..].iter_mut().for_each(|late| late.worth = best - 1);
                }
                return Err(OutOfBudget);
            };
            candidates[index].worth = -worth;
            best = best.max(-worth);
            if best >= PROVED {
                break;
            }
        }
        Ok(())
    }

    async fn search(
        &mut self,
        position: &Position,
        depth: usize,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, OutOfBudget> {
        self.chains.pause_if_due().await;
        if self.chains.nodes() > self.last_node {
            return Err(OutOfBudget);
        }
        // A side that could win has stopped the search below, so only a full board gets here.
        if position.is_over() {
            return Ok(0);
        }
        if let Some(win) = self.chains.any_win(position) {
            return Ok(WIN - win.final_pieces() as i32);
        }
        if let Some(block) = position.threats(position.turn().other()).first() {
            let after = mark(position, block);
            let rest = self.search(&after, depth.saturating_sub(1), -beta, -alpha);
            return Ok(-Box::pin(rest).await?);
        }
        if depth == 0 {
            return Ok(estimate(position));
        }
        Box::pin(self.search_moves(position, depth, alpha, beta)).await
    }

    async fn search_moves(
        &mut self,
        position: &Position,
        depth: usize,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, OutOfBudget> {
        let mut best = -WIN;
        for cell in self.likeliest_first(position, depth) {
            let after = mark(position, cell);
            best = best.max(-self.search(&after, depth - 1, -beta, -alpha.max(best)).await?);
            if best >= beta {
                self.refutations[depth] = Some(cell);
                break;
            }
        }
        Ok(best)
    }

    fn likeliest_first(&self, position: &Position, depth: usize) -> Vec<Cell> {
        let mut cells: Vec<_> = position.free_cells().iter().collect();
        cells.sort_by_cached_key(|&cell| {
            Reverse((self.refutations[depth] == Some(cell), gain(position, cell)))
        });
        cells
    }
}

fn proved_score(worth: i32) -> Option<Score> {
    let win = (worth.abs() >= PROVED).then(|| Score::win_at((WIN - worth.abs()) as usize))?;
    Some(if worth > 0 { win } else { -win })
}

/// The open lines of the side to move, less those of its rival.
fn estimate(position: &Position) -> i32 {
    balance(position, position.turn(), &position.variant().geometry().lines)
}

/// How much a mark on `cell` raises the estimate.
fn gain(position: &Position, cell: Cell) -> i32 {
    let (me, lines) = (position.turn(), position.variant().geometry().lines_through(cell));
    balance(&mark(position, cell), me, lines) - balance(position, me, lines)
}

fn balance(position: &Position, side: Side, lines: &[CellSet]) -> i32 {
    let (mine, theirs) = (position.owned_by(side), position.owned_by(side.other()));
    let worth = |&line: &CellSet| match (line.touches(mine), line.touches(theirs)) {
        (true, false) => LINE_WORTH[usize::from((line & mine).has_several())],
        (false, true) => -LINE_WORTH[usize::from((line & theirs).has_several())],
        _ => 0,
    };
    lines.iter().map(worth).sum()
}
