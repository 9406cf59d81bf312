//! The AI. It reads the match and presses `Controls`, as a person does.
//!
//! [`AiSeat`] runs the state machine in `states`, which asks one of the `planners` what to do. Slow
//! work takes a little of every tick: a `Survey` of where it can go, and a `Search` for a shot.
//! `docs/worms-ai.md` describes the levels.

mod appraisal;
mod ballistics;
mod candidates;
mod deadlines;
mod display;
mod estimate;
mod flinch;
mod gunner;
mod inclination;
mod mind;
mod planners;
mod prospects;
mod rehearsal;
mod retreat;
mod search;
mod seat;
mod shelter;
mod situation;
mod skill;
mod slip;
mod states;
mod stock;
mod strategy;
#[cfg(test)]
mod tests;
mod thinker;
mod threats;
mod travel;
mod works;

pub use mind::{Mind, State};
pub use seat::AiSeat;
