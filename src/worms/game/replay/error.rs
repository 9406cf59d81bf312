//! Why a replay cannot be read or written, worded for a player.

use std::path::Path;

use store::{StorageError, printable_path};

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error(transparent)]
    Storage(#[from] StorageError),
    #[error("{file} {fault}")]
    Unusable { file: String, fault: Fault },
}

impl ReplayError {
    /// For `map_err`.
    pub(super) fn in_file(path: &Path) -> impl FnOnce(Fault) -> Self {
        |fault| Self::Unusable { file: printable_path(path), fault }
    }
}

/// Each completes a sentence that begins with the file's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("is not a Noughts & Craters replay")]
    NotAReplay,
    #[error("is from a newer release of the game ({what} version {version}); update to open it")]
    TooNew { what: &'static str, version: u16 },
    #[error("is cut short before the match begins")]
    NoBeginning,
    #[error("is damaged: the record at byte {offset} fails its checksum")]
    BadChecksum { offset: usize },
    #[error("is damaged: the record at byte {offset} cannot be read")]
    Unreadable { offset: usize },
    #[error("claims an absurd size: over the limit of {limit} {what}")]
    OverLimit { what: &'static str, limit: usize },
    #[error("is damaged: it holds an impossible {0}")]
    Impossible(&'static str),
    #[error("is a match that has already ended; `craters replay` will show it")]
    Finished,
}

impl Fault {
    pub(super) fn unless_within(
        count: usize,
        limit: usize,
        what: &'static str,
    ) -> Result<(), Self> {
        if count <= limit { Ok(()) } else { Err(Self::OverLimit { what, limit }) }
    }
}
