//! The `learner` opponent. It knows the legal moves and the games it has played, and nothing else:
//! it never asks the master or the rules of thumb, and nobody has told it what wins.

mod format;
mod memory;
mod patterns;
mod store;
#[cfg(test)]
mod tests;

pub(crate) use memory::{MAX_BOARDS, Memory, Recollection};
pub(crate) use store::{Learner, MemoryFile};
