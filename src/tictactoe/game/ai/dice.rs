//! Seeded dice, and the positions that are rolled with them.

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::rules::{Move, Position, Variant};

pub type Dice = rand_pcg::Pcg64Mcg;

/// Dice of its own for each of a series of games or moves, so that they can run in any order.
pub fn dice_for(seed: u64, index: u64) -> Dice {
    // An odd constant with well-mixed bits keeps the series of neighbouring seeds apart.
    Dice::seed_from_u64(seed.wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(index))
}

/// Where `pieces` moves lead, each one of the `candidates`. `None` if those run out first.
pub(crate) fn random_position(
    variant: Variant,
    pieces: usize,
    dice: &mut Dice,
    candidates: impl Fn(&Position) -> Vec<Move>,
) -> Option<Position> {
    (0..pieces).try_fold(Position::empty(variant), |position, _| {
        Some(position.after(*candidates(&position).choose(dice)?))
    })
}
