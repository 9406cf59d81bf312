//! Whole matches: the sim, the AI and replays together.

mod determinism;
pub(crate) mod mangled_files;
mod missions;
mod schemes;
mod seats;
mod soak;
mod solver;
mod temperaments;
