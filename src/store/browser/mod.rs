//! The player's files in a browser. The page holds them all, and copies each change to IndexedDB.
//!
//! So a write never fails here. If its copy does, the page tells the player and tries again.

mod files;
mod journal;
mod page;

use std::path::PathBuf;

pub use files::{backdate, delete, list, lock, read_limited, set_aside, write_atomic, write_new};
pub use journal::Journal;

pub(super) fn data_folder() -> PathBuf {
    PathBuf::new()
}
