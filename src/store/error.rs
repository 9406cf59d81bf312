//! A file operation that failed, worded for a player.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::printable_path;

#[derive(Debug, thiserror::Error)]
#[error("cannot {action} {}: {cause}", printable_path(path))]
pub struct StorageError {
    action: &'static str,
    path: PathBuf,
    cause: io::Error,
}

impl StorageError {
    /// For `map_err`: `action` completes "cannot …".
    pub fn during(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        let path = path.to_owned();
        move |cause| Self { action, cause: name_any_file_in_the_way(&path, cause), path }
    }

    /// The whole store is out of reach, and its page has said so.
    pub fn is_told_already(&self) -> bool {
        cfg!(target_arch = "wasm32") && self.cause.kind() == ErrorKind::NotConnected
    }

    pub fn is_missing_file(&self) -> bool {
        matches!(self.cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
    }
}

/// Where a folder on the way is really a file, the system says "File exists" or names no file.
fn name_any_file_in_the_way(path: &Path, cause: io::Error) -> io::Error {
    let might_be = [ErrorKind::AlreadyExists, ErrorKind::NotADirectory, ErrorKind::NotFound];
    let blocker = path.ancestors().skip(1).find(|folder| folder.is_file());
    match blocker.filter(|_| might_be.contains(&cause.kind())) {
        Some(file) => not_a_folder(file),
        None => cause,
    }
}

pub(super) fn not_a_folder(file: &Path) -> io::Error {
    let words = format!("{} is a file, where a folder is needed", printable_path(file));
    io::Error::new(ErrorKind::NotADirectory, words)
}

pub(super) fn over_limit(limit: u64) -> io::Error {
    io::Error::other(format!("it is over the limit of {limit} bytes"))
}
