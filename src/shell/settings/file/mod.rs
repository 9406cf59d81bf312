//! `settings.toml` on disk.

mod read;
#[cfg(test)]
mod tests;
mod write;

use std::path::{Path, PathBuf};

use store::edited_file::EditedFile;
use store::{StorageError, lock, read_limited, write_atomic};

use super::{SETTINGS, Settings, Stored};
use crate::input::Bindings;

const VERSION: i64 = 1;
const SIZE_LIMIT: u64 = 64 * 1024;
const KEYS: &str = "keys";

/// Also returns a sentence for each thing that could not be used, or that had a side effect.
pub(super) fn load(path: &Path, usual_keys: Bindings) -> (Stored, Vec<String>) {
    try_load(path, usual_keys.clone()).unwrap_or_else(|error| {
        let problems = Vec::from_iter((!error.is_told_already()).then(|| error.to_string()));
        (decode(b"", usual_keys).0, problems)
    })
}

pub(super) fn try_load(
    path: &Path,
    usual_keys: Bindings,
) -> Result<(Stored, Vec<String>), StorageError> {
    match read_limited(path, SIZE_LIMIT) {
        Err(error) if error.is_missing_file() => Ok(decode(b"", usual_keys)),
        read => Ok(decode(&read?, usual_keys)),
    }
}

fn decode(bytes: &[u8], usual_keys: Bindings) -> (Stored, Vec<String>) {
    let mut stored = Stored { settings: Settings::default(), bindings: usual_keys };
    let problems = match parse(bytes) {
        Ok(file) => read::apply(&file, &mut stored),
        Err(what) => vec![format!("it is {what}")],
    };
    (stored, problems)
}

pub(super) fn take_in(path: &Path, other: &[u8], usual_keys: Bindings) -> Result<(), StorageError> {
    let (own, _) = try_load(path, usual_keys.clone())?;
    let (other, _) = decode(other, usual_keys.clone());
    let mut merged = own.clone();
    for setting in &SETTINGS {
        if setting.value(own.settings) == setting.value(Settings::default()) {
            let (options, index) = setting.options(other.settings);
            setting.choose(&mut merged.settings, options[index].1);
        }
    }
    // Keys come as a whole, since a mixture could clash.
    if own.bindings == usual_keys {
        merged.bindings = other.bindings;
    }
    save(path, &own, &merged).map(drop)
}

/// A setting that is added at the end of the file is under `[keys]`, and means what it says.
fn parse(bytes: &[u8]) -> Result<EditedFile, String> {
    EditedFile::parse(bytes).map(EditedFile::under_any_table)
}

/// Writes what differs between `old` and `new` into the file, or a whole file where there is none.
/// Where that would lose some of the file, a copy is kept, and its path is returned.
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
            Ok(patched) if !patched.contains(char::REPLACEMENT_CHARACTER) => (patched, None),
            patched => {
                let (refuge, _) =
                    store::write_beside(&path.with_added_extension("damaged-1"), &bytes)?;
                (patched.unwrap_or_else(|_| write::commented_file(new)), Some(refuge))
            }
        },
        Err(error) if error.is_missing_file() => (write::commented_file(new), None),
        Err(error) => return Err(error),
    };
    write_atomic(path, text.as_bytes())?;
    Ok(refuge)
}
