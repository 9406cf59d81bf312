//! Boot camp, the campaign and the daily challenge: matches with a goal of their own.
//!
//! A [`Mission`] is data, and an [`Attempt`] at one listens to the sim's events. The sim knows of
//! neither. `docs/missions.md` describes the files.

mod attempt;
mod catalogue;
mod daily;
mod deeds;
mod design;
mod goal;
mod merit;
mod mission;
mod solution;

pub use attempt::{Attempt, Defeat, Verdict};
pub use catalogue::Course;
#[cfg(test)]
pub(crate) use deeds::PLAYER;
pub use goal::{Key, Objective};
pub use mission::{Mission, Occasion};
#[cfg(test)]
pub use solution::Solution;
