//! The four opponents and the coach. Nothing here knows Bevy.

pub(crate) mod coach;
pub(crate) mod learner;
mod master;
#[cfg(any(test, feature = "benchmarks"))]
pub(crate) mod minimax;
mod pace;
mod players;
mod rules_of_thumb;
mod score;
pub(crate) mod training;
mod verdict;

pub(crate) use master::{Analysis, Master};
pub(crate) use players::{Dice, Opponent, Player, Setup, dice_for};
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
