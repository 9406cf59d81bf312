//! The data folder, and the file handling that never loses what a player stored.

mod files;
mod folder;
mod text;

pub(crate) use files::{StorageError, lock, read_limited, set_aside, write_atomic};
pub(crate) use folder::DataFolder;
pub(crate) use text::{decode_text, printable};
