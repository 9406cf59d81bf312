//! `settings.toml` on disk.

mod lenient;
mod read;
#[cfg(test)]
mod tests;
mod write;

use std::path::{Path, PathBuf};

use super::Settings;
use crate::storage::{StorageError, decode_text, lock, read_limited, set_aside, write_atomic};

const VERSION: i64 = 1;
const SIZE_LIMIT: u64 = 64 * 1024;
const KEYS: &str = "keys";

/// Returns the settings, and a sentence for each thing that could not be used.
pub(super) fn load(path: &Path) -> (Settings, Vec<String>) {
    let problem = match read_limited(path, SIZE_LIMIT).map(|bytes| decode_text(&bytes)) {
        Ok(Some(text)) => return read::parse(&text),
        Ok(None) => Some("it is not UTF-8 text".to_owned()),
        Err(error) => (!error.is_missing_file()).then(|| error.to_string()),
    };
    (Settings::default(), Vec::from_iter(problem))
}

/// Writes what differs between `old` and `new` into the file, or a whole file where there is none.
/// A file too damaged to take the change is set aside, and its new path is returned.
pub(super) fn save(
    path: &Path,
    old: &Settings,
    new: &Settings,
) -> Result<Option<PathBuf>, StorageError> {
    if old == new && path.exists() {
        return Ok(None);
    }
    let _lock = lock(path)?;
    let (text, refuge) = match read_limited(path, SIZE_LIMIT) {
        Ok(bytes) => match decode_text(&bytes).map(|text| write::patch(&text, old, new)) {
            Some(Ok(patched)) => (patched, None),
            _ => (write::commented_file(new), Some(set_aside(path)?)),
        },
        Err(error) if error.is_missing_file() => (write::commented_file(new), None),
        Err(error) => return Err(error),
    };
    write_atomic(path, text.as_bytes())?;
    Ok(refuge)
}
