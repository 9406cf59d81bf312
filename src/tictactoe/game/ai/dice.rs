//! The AIs' seeded chance.

use rand::SeedableRng;

pub type Dice = rand_pcg::Pcg64Mcg;

/// Dice of its own for each of a series of games or moves, so that they can run in any order.
pub fn dice_for(seed: u64, index: u64) -> Dice {
    // An odd constant with well-mixed bits keeps the series of neighbouring seeds apart.
    Dice::seed_from_u64(seed.wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(index))
}
