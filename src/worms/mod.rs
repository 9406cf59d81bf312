//! The artillery game. Dependencies point one way: `view → replay, ai → sim`.

pub(crate) mod ai;
pub(crate) mod challenge;
pub(crate) mod commentary;
pub(crate) mod contest;
pub(crate) mod import;
pub(crate) mod league;
pub(crate) mod mission_check;
pub(crate) mod missions;
pub(crate) mod next_match;
pub(crate) mod own_teams;
pub(crate) mod picture_map;
pub(crate) mod progress;
pub(crate) mod replay;
pub(crate) mod scheme_file;
pub(crate) mod seat;
pub(crate) mod session;
pub(crate) mod sim;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod unlocks;
#[cfg(feature = "window")]
pub(crate) mod view;
