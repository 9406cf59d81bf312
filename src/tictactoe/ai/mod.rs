//! The four opponents and the coach. Nothing here knows Bevy.

pub(crate) mod coach;
mod dice;
pub(crate) mod learner;
#[cfg(any(test, feature = "benchmarks"))]
pub(crate) mod line_counter;
mod master;
#[cfg(any(test, feature = "benchmarks"))]
pub(crate) mod minimax;
mod monte_carlo;
mod pace;
mod players;
pub(crate) mod qubic;
mod rules_of_thumb;
#[cfg(test)]
mod samples;
mod score;
mod table;
pub(crate) mod training;
mod verdict;

pub(crate) use dice::{Dice, dice_for};
pub(crate) use master::{Analysis, Master};
pub(crate) use players::{Opponent, Player, Setup};
pub(crate) use verdict::Verdict;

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
