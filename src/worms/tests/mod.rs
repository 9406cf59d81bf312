//! Whole matches: the sim, the AI and replays together.

mod determinism;
pub(super) mod referee;
pub(crate) mod soak;
