//! Finds puzzles, by asking the master about the positions of random games.

use std::ops::RangeInclusive;

use futures_lite::future;
use rand::RngExt;

use super::Puzzle;
use crate::ai::{Dice, Master, dice_for, random_position};
use crate::rules::{Images, Position, Side, Variant};

/// A board, the pieces in its positions, and how many puzzles of two moves, of three, and so on.
/// The cube is so open that it has hardly more positions with only one win than these.
const KINDS: [(Variant, RangeInclusive<usize>, &[usize]); 3] = [
    (Variant::Numerical, 1..=6, &[20, 20]),
    (Variant::Cube, 3..=7, &[12, 4]),
    (Variant::Qubic, 10..=24, &[8, 14, 14, 12, 8, 8]),
];

pub fn number_wanted() -> usize {
    KINDS.iter().flat_map(|(_, _, counts)| *counts).sum()
}

/// From the easiest to the hardest. `report` hears of each as it is found.
pub async fn find(seed: u64, mut report: impl FnMut(&Puzzle)) -> Vec<Puzzle> {
    let (mut puzzles, mut master) = (Vec::<Puzzle>::new(), Master::default());
    for (variant, pieces, counts) in KINDS {
        let mut dice = dice_for(seed, variant as u64);
        let mut wanted: Vec<_> =
            counts.iter().zip(2..).flat_map(|(&count, moves)| vec![moves; count]).collect();
        while let Some(&longest) = wanted.last() {
            future::yield_now().await;
            let pieces = dice.random_range(pieces.clone());
            let Some(position) = without_threats(variant, pieces, &mut dice) else { continue };
            let is_image =
                |known: &Puzzle| Images::of(&known.position).key() == Images::of(&position).key();
            if let Some((key, moves)) = master.only_win(&position, longest).await
                && let Some(place) = wanted.iter().position(|&length| length == moves)
                && !puzzles.iter().any(is_image)
            {
                wanted.remove(place);
                puzzles.push(Puzzle { position, moves, key });
                report(&puzzles[puzzles.len() - 1]);
            }
        }
    }
    puzzles.sort_by_key(|puzzle| (puzzle.grade(), puzzle.position.variant() as u8, puzzle.moves));
    puzzles
}

/// From random play in which nobody gives a win away.
fn without_threats(variant: Variant, pieces: usize, dice: &mut Dice) -> Option<Position> {
    let is_safe = |after: Position| !after.is_over() && after.winning_moves().is_empty();
    let safe_moves =
        |from: &Position| from.moves().filter(|&next| is_safe(from.after(next))).collect();
    let position = random_position(variant, pieces, dice, safe_moves)?;
    Side::BOTH.iter().all(|&side| position.threats(side).is_empty()).then_some(position)
}
