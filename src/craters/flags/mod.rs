//! The flags that say what to play. A command and a [link](crate::link) both take them.

mod board;
mod match_options;
mod mission;
mod names;
mod scheme;

pub(crate) use board::{BoardChoice, GameOptions, SeedChoice};
pub(crate) use match_options::{MatchOptions, PlayedMatch, ROYALE_TEAMS, USUAL_TEAMS, widen};
pub(crate) use mission::mission_named;
pub(crate) use scheme::{SchemeOption, built_in_scheme};

#[derive(Debug, thiserror::Error)]
pub(crate) enum FlagError {
    /// They make no sense.
    #[error("{0}")]
    Usage(String),
    /// They name a file that cannot be used.
    #[error("{0}")]
    File(String),
}
