//! The `learner` opponent. It knows the legal moves and the games it has played, and nothing else:
//! it never asks the master or the rules of thumb, and nobody has told it what wins.

mod file;
mod format;
mod memory;
mod patterns;
#[cfg(test)]
mod tests;

pub use file::{Learner, MemoryFile};
pub use memory::{MAX_BOARDS, Memory, Recollection};
