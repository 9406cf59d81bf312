//! The `learner` opponent. It knows the legal moves and the games it has played, and nothing else:
//! it never asks the master or the rules of thumb, and does not even see a win that it has not met.

mod format;
mod memory;
mod store;
#[cfg(test)]
mod tests;

pub(crate) use memory::{MAX_BOARDS, Memory, Recollection};
pub(crate) use store::{Learner, MemoryFile};
