//! Guesses the best moves of an open `qubic` position: alpha-beta to a growing depth, with a search
//! for chains of threats at every node and an estimate at the leaves.

use std::cmp::Reverse;

use super::board::{BitBoard, Spot, each};
use super::chains::Chains;
use super::estimate::{estimate, likeliest_first};
use crate::ai::all_best;

/// A win is worth this, less the length of the game. No estimate comes near it.
const WIN: i32 = 1_000_000;
const DECIDED: i32 = WIN - 100;
/// Deeper than any budget reaches, except where the board is nearly full.
const MAX_DEPTH: usize = 12;
/// What a position costs to estimate, and its moves to sort, in nodes of a chain.
const ESTIMATE_NODES: u64 = 2;
const SORTING_NODES: u64 = 50;

struct OutOfBudget;

/// The most promising of `spots`.
pub(super) async fn best_of(
    board: &BitBoard,
    spots: &[Spot],
    chains: &mut Chains,
    budget: u64,
) -> Vec<Spot> {
    let mut worths: Vec<_> = spots.iter().map(|&spot| (spot, 0)).collect();
    let last_node = chains.nodes() + budget;
    Lookahead { chains, last_node, refutations: [None; MAX_DEPTH] }
        .deepen(board, &mut worths)
        .await;
    all_best(worths, |&(_, worth)| worth).into_iter().map(|(spot, _)| spot).collect()
}

struct Lookahead<'a> {
    chains: &'a mut Chains,
    last_node: u64,
    /// For each depth, the last cell that cut the search short. It is likely to do so again.
    refutations: [Option<Spot>; MAX_DEPTH],
}

impl Lookahead<'_> {
    async fn deepen(&mut self, board: &BitBoard, worths: &mut [(Spot, i32)]) {
        for depth in 0..MAX_DEPTH {
            let open = worths.iter().filter(|&&(_, worth)| worth > -DECIDED).count();
            if open <= 1 || self.weigh(board, &mut worths[..open], depth).await.is_err() {
                return;
            }
            worths.sort_by_key(|&(_, worth)| Reverse(worth));
            if worths[0].1 >= DECIDED {
                return;
            }
        }
    }

    /// Weighs the moves, best first. If the budget ends, those not reached drop behind the rest.
    async fn weigh(
        &mut self,
        board: &BitBoard,
        worths: &mut [(Spot, i32)],
        depth: usize,
    ) -> Result<(), OutOfBudget> {
        let mut best = -WIN;
        for index in 0..worths.len() {
            // One below the best, so that a move that is just as good gets its true worth.
            let Ok(worth) = self.search(&board.after(worths[index].0), depth, -WIN, 1 - best).await
            else {
                if best > -DECIDED {
                    worths[index..].iter_mut().for_each(|(_, late)| *late = best - 1);
                }
                return Err(OutOfBudget);
            };
            worths[index].1 = -worth;
            best = best.max(-worth);
            if best >= DECIDED {
                break;
            }
        }
        Ok(())
    }

    async fn search(
        &mut self,
        board: &BitBoard,
        depth: usize,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, OutOfBudget> {
        self.chains.pause_if_due().await;
        if self.chains.nodes() > self.last_node {
            return Err(OutOfBudget);
        }
        if board.free() == 0 {
            return Ok(0);
        }
        if let Some(chain) = self.chains.glance(board) {
            return Ok(WIN - (board.placed() + chain.plies()) as i32);
        }
        if let Some(block) = each(board.spots_to_block()).next() {
            let after = board.after(block);
            let rest = self.search(&after, depth.saturating_sub(1), -beta, -alpha);
            return Ok(-Box::pin(rest).await?);
        }
        if depth == 0 {
            self.chains.charge(ESTIMATE_NODES);
            return Ok(estimate(board));
        }
        Box::pin(self.search_moves(board, depth, alpha, beta)).await
    }

    async fn search_moves(
        &mut self,
        board: &BitBoard,
        depth: usize,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, OutOfBudget> {
        self.chains.charge(SORTING_NODES);
        let mut spots = likeliest_first(board);
        if let Some(index) = spots.iter().position(|&spot| self.refutations[depth] == Some(spot)) {
            spots[..=index].rotate_right(1);
        }
        let mut best = -WIN;
        for spot in spots {
            best = best
                .max(-self.search(&board.after(spot), depth - 1, -beta, -alpha.max(best)).await?);
            if best >= beta {
                self.refutations[depth] = Some(spot);
                break;
            }
        }
        Ok(best)
    }
}
