//! What a player has won and made, and what follows from a result.

pub mod contest;
pub mod league;
pub mod own_teams;
pub mod progress;
