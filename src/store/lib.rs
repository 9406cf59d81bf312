//! The one way to the player's files: on a disk, or in a browser's storage. Nothing outside this
//! crate and the commands touches either.
//!
//! A file is either replaced whole, by [`write_atomic`], or grows, as a [`Journal`].

mod backup;
#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
pub mod edited_file;
mod error;
mod folder;
mod json_file;
mod kept;
mod text;

use std::path::{Path, PathBuf};

pub use backup::{Backup, BackupError};
#[cfg(target_arch = "wasm32")]
use browser as platform;
#[cfg(not(target_arch = "wasm32"))]
use desktop as platform;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::faults::with_fault_after;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::make_way_for;
pub use error::StorageError;
pub use folder::DataFolder;
pub use json_file::{JsonFile, JsonFileError};
pub use kept::Kept;
pub use platform::{
    Journal, backdate, delete, list, lock, read_limited, set_aside, write_atomic, write_new,
};
pub use text::{decode_text, printable, printable_path};

/// Keeps `bytes` at `path`, or at the first of `NAME 2`, `NAME 3`… that is free or holds the same.
/// Gives that place, and whether it is new.
pub fn write_beside(path: &Path, bytes: &[u8]) -> Result<(PathBuf, bool), StorageError> {
    let folder = path.parent().unwrap_or(path);
    let taken = Vec::from_iter(list(folder)?.into_iter().map(|(_, path)| path));
    // Some disks know no letter case.
    let is_taken = |path: &Path| taken.iter().any(|it| it.as_os_str().eq_ignore_ascii_case(path));
    let is_same =
        |path: &Path| read_limited(path, bytes.len() as u64).is_ok_and(|held| held == bytes);
    let mut paths = std::iter::once(path.to_owned()).chain(copies_of(path));
    let path = paths.find(|path| !is_taken(path) || is_same(path)).unwrap_or_default();
    if !is_taken(&path) {
        write_new(&path, bytes)?;
    }
    Ok((path.clone(), !is_taken(&path)))
}

fn copies_of(path: &Path) -> impl Iterator<Item = PathBuf> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let numbered = (2..).map(move |copy: usize| path.with_file_name(format!("{stem} {copy}")));
    numbered.map(|copy| copy.with_added_extension(path.extension().unwrap_or_default()))
}
