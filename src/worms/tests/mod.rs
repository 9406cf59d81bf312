//! Whole matches: the sim, the AI and replays together.

mod determinism;
mod referee;
mod soak;
