//! Whole matches: the sim, the AI and replays together.

mod determinism;
mod missions;
pub(super) mod referee;
mod schemes;
pub(crate) mod soak;
mod solver;
