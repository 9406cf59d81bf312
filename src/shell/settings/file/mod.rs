//! `settings.toml` on disk.

mod read;
#[cfg(test)]
mod tests;
mod write;

use std::path::{Path, PathBuf};

use store::edited_file::EditedFile;
use store::{StorageError, lock, read_limited, set_aside, write_atomic};

use super::{Settings, Stored};
use crate::input::Bindings;

const VERSION: i64 = 1;
const SIZE_LIMIT: u64 = 64 * 1024;
const KEYS: &str = "keys";

/// Also returns a sentence for each thing that could not be used, or that had a side effect.
pub(super) fn load(path: &Path, usual_keys: Bindings) -> (Stored, Vec<String>) {
    let mut stored = Stored { settings: Settings::default(), bindings: usual_keys };
    let problems = match read_limited(path, SIZE_LIMIT).map(|bytes| parse(&bytes)) {
        Ok(Ok(file)) => read::apply(&file, &mut stored),
        Ok(Err(what)) => vec![format!("it is {what}")],
        Err(error) if error.is_missing_file() => Vec::new(),
        Err(error) => vec![error.to_string()],
    };
    (stored, problems)
}

/// A setting that is added at the end of the file is under `[keys]`, and means what it says.
fn parse(bytes: &[u8]) -> Result<EditedFile, String> {
    EditedFile::parse(bytes).map(EditedFile::under_any_table)
}

/// Writes what differs between `old` and `new` into the file, or a whole file where there is none.
/// A file too damaged to take the change is set aside, and its new path is returned.
pub(super) fn save(
    path: &Path,
    old: &Stored,
    new: &Stored,
) -> Result<Option<PathBuf>, StorageError> {
    let is_missing = read_limited(path, SIZE_LIMIT).is_err_and(|error| error.is_missing_file());
    if old == new && !is_missing {
        return Ok(None);
    }
    let _lock = lock(path)?;
    let (text, refuge) = match read_limited(path, SIZE_LIMIT) {
        Ok(bytes) => match parse(&bytes).and_then(|file| write::patch(file, old, new)) {
            Ok(patched) => (patched, None),
            Err(_) => (write::commented_file(new), Some(set_aside(path)?)),
        },
        Err(error) if error.is_missing_file() => (write::commented_file(new), None),
        Err(error) => return Err(error),
    };
    write_atomic(path, text.as_bytes())?;
    Ok(refuge)
}
