//! The four opponents and the coach. Nothing here knows Bevy.

pub mod coach;
mod dice;
pub mod learner;
pub mod line_counter;
mod master;
pub mod minimax;
mod monte_carlo;
mod pace;
mod players;
pub mod qubic;
mod rules_of_thumb;
#[cfg(test)]
mod samples;
mod score;
mod table;
pub mod training;
mod verdict;

pub use dice::{Dice, dice_for};
pub use master::{Analysis, Master};
pub use players::{Opponent, Player, Setup};
pub use verdict::Verdict;

/// The items that share the greatest `merit`.
fn all_best<T, M: PartialOrd>(
    items: impl IntoIterator<Item = T>,
    merit: impl Fn(&T) -> M,
) -> Vec<T> {
    let mut best = Vec::new();
    let mut top = None;
    for item in items {
        let merit = Some(merit(&item));
        if merit > top {
            best = vec![item];
            top = merit;
        } else if merit == top {
            best.push(item);
        }
    }
    best
}
pub(crate) use dice::random_position;
