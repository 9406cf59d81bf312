//! Finds the move that does best against fallible rivals, by playing many quick games with them.
//!
//! A rival is drawn afresh for each game. It counts open lines by weights of its own, and sees
//! chains of threats only up to some length.

use std::cmp::Reverse;

use rand::RngExt;

use super::board::{BitBoard, Spot, each, has_several};
use super::chains::Chains;
use super::estimate::{LineWeights, likeliest_first};
use crate::ai::{Dice, dice_for};

/// The threats in the longest chain that a rival sees; one of these is drawn.
const SIGHTS: [u8; 8] = [0, 0, 0, 0, 1, 2, 3, 6];
/// In a quick game the master tries this many moves for one that allows no chain.
const MOVES_TRIED: usize = 12;
/// What choosing a move costs, in nodes of a chain.
const CHOOSING_NODES: u64 = 50;

#[derive(Clone, Copy)]
enum TrialResult {
    Lost,
    Drawn,
    Won,
}

/// Plays all of `spots` against the same rivals, drops the worse half, and so on down to one.
pub(super) async fn best_of(
    board: &BitBoard,
    spots: &[Spot],
    chains: &mut Chains,
    budget: u64,
    seed: u64,
) -> Option<Spot> {
    let mut points: Vec<_> = spots.iter().map(|&spot| (spot, 0)).collect();
    let rounds = points.len().next_power_of_two().ilog2();
    let mut games = 0;
    for _ in 0..rounds {
        let last_node = chains.nodes() + budget / u64::from(rounds);
        while chains.nodes() < last_node {
            games += 1;
            for (spot, points) in &mut points {
                *points +=
                    play_out(board.after(*spot), chains, &mut dice_for(seed, games)).await as u32;
            }
        }
        points.sort_by_key(|&(_, points)| Reverse(points));
        points.truncate(points.len().div_ceil(2));
    }
    points.first().map(|&(spot, _)| spot)
}

/// How a quick game ends for the master, starting with the rival's move.
async fn play_out(mut board: BitBoard, chains: &mut Chains, dice: &mut Dice) -> TrialResult {
    let rival = Rival::draw(dice);
    loop {
        chains.charge(2 * CHOOSING_NODES);
        chains.pause_if_due().await;
        if chains.glance_within(&board, rival.sight).is_some() {
            return TrialResult::Lost;
        }
        let Some(spot) = rival.choose(&board, dice) else { return TrialResult::Drawn };
        board = board.after(spot);
        if chains.glance(&board).is_some() {
            return TrialResult::Won;
        }
        if has_several(board.spots_to_block()) {
            return TrialResult::Lost;
        }
        let Some(spot) = quick_move(&board, chains) else { return TrialResult::Drawn };
        board = board.after(spot);
    }
}

fn quick_move(board: &BitBoard, chains: &mut Chains) -> Option<Spot> {
    let spots = likeliest_first(board);
    let is_safe = |&spot: &Spot| chains.glance(&board.after(spot)).is_none();
    let tried = if spots.len() > 1 { MOVES_TRIED } else { 0 };
    spots.iter().copied().take(tried).find(is_safe).or(spots.first().copied())
}

struct Rival {
    weights: LineWeights,
    sight: u8,
}

impl Rival {
    fn draw(dice: &mut Dice) -> Self {
        // Up to 2 to the power of `doublings` times `base`.
        let mut above = |base: i32, doublings| {
            (base << dice.random_range(0..doublings)) * dice.random_range(8..16) / 8
        };
        let empty = 16;
        let [own, rivals] = [above(empty, 4), above(empty / 2, 4)];
        let weights = LineWeights {
            empty,
            own: [own, above(own / 2, 5)],
            rivals: [rivals, above(rivals, 4)],
        };
        Self { weights, sight: SIGHTS[dice.random_range(0..SIGHTS.len())] }
    }

    fn choose(&self, board: &BitBoard, dice: &mut Dice) -> Option<Spot> {
        let (worth, shuffle) = (self.weights.on(board), dice.random::<u64>() | 1);
        each(board.sensible_spots())
            .max_by_key(|&spot| (worth(spot), shuffle.wrapping_mul(u64::from(spot) + 1)))
    }
}
