//! Whole matches: the sim, the AI and replays together.

mod determinism;
pub(super) mod mangled_files;
mod missions;
pub(super) mod referee;
mod schemes;
pub(crate) mod soak;
mod solver;
