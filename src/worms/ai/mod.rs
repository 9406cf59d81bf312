//! The AI. It reads the match and presses `Controls`, as a person does.
//!
//! [`Pilot`] is the state machine. Its slow work is done by tasks that each take a little of every
//! tick: a `Survey` of where it can go, a `Search` for a shot, a `Walker` and a `Gunner`.
//! `docs/worms-ai.md` describes the levels.

mod appraisal;
mod ballistics;
mod candidates;
mod gunner;
mod mind;
mod pilot;
mod prospects;
mod retreat;
mod rookie;
mod search;
mod show;
mod situation;
mod skill;
mod strategy;
mod survey;
mod task;
#[cfg(test)]
mod tests;
mod walker;

pub(crate) use mind::{Mind, State, Strategy, Trajectory};
pub(crate) use pilot::Pilot;
