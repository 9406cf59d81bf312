//! Whole matches: the sim, the AI and replays together.

mod determinism;
mod missions;
pub(super) mod referee;
pub(crate) mod soak;
mod solver;
