//! The player's files on a disk.

mod disk;
pub(super) mod faults;
mod files;
mod journal;

use std::path::PathBuf;

pub use disk::make_way_for;
pub use files::{backdate, delete, list, lock, read_limited, set_aside, write_atomic, write_new};
pub use journal::Journal;

/// The folder that `CRATERS_HOME` names, or the platform's usual one.
pub(super) fn data_folder() -> PathBuf {
    match std::env::var_os("CRATERS_HOME").filter(|home| !home.is_empty()) {
        Some(home) => home.into(),
        None => dirs::data_dir().unwrap_or_default().join("noughts-and-craters"),
    }
}
