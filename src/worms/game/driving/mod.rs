//! Plays a match from its start to its end, with whoever sits at it.

pub mod arbiter;
pub mod mission_check;
pub mod next_match;
pub mod session;
