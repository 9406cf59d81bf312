//! Why a scheme could not be read or saved, worded for a player.

use std::path::PathBuf;

use store::{StorageError, printable, printable_path};

#[derive(Debug, thiserror::Error)]
pub enum SchemeError {
    #[error(transparent)]
    Storage(#[from] StorageError),
    #[error("{} is no scheme that can be played:\n  {}", printable_path(.0), .1.join("\n  "))]
    Mistakes(PathBuf, Vec<String>),
    #[error("There is already a scheme called “{}”. Give this one another name.", printable(.0))]
    NameTaken(String),
    #[error("A scheme's name is also its file's, so it cannot {0}.")]
    UnfitName(String),
}

impl SchemeError {
    /// On one line, with only the first mistake.
    pub fn brief(&self) -> String {
        match self {
            Self::Mistakes(path, mistakes) => {
                let file = printable(&path.file_name().unwrap_or_default().to_string_lossy());
                format!("{file}: {}", mistakes.first().map_or("", String::as_str))
            }
            other => other.to_string(),
        }
    }
}
