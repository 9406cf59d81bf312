//! The AI. It reads the match and presses `Controls`, as a person does.
//!
//! [`AiSeat`] runs the state machine in `states`, which asks one of the `planners` what to do. Slow
//! work takes a little of every tick: a `Survey` of where it can go, and a `Search` for a shot.
//! `docs/worms-ai.md` describes the levels.

mod appraisal;
mod ballistics;
mod candidates;
mod display;
mod estimate;
mod gunner;
mod mind;
mod planners;
mod prospects;
mod rehearsal;
mod retreat;
mod search;
mod seat;
mod situation;
mod skill;
mod states;
mod strategy;
mod survey;
#[cfg(test)]
mod tests;
mod thinker;
mod walker;

pub(crate) use mind::{Mind, State};
pub(crate) use seat::AiSeat;
