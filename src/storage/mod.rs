//! The one way to the player's files. Nothing outside this module and `cli` touches a disk, so a
//! platform with another kind of storage replaces only what is exported here.
//!
//! A file is either replaced whole, by [`write_atomic`], or grows, as a [`Journal`].

mod disk;
mod error;
mod files;
mod folder;
mod journal;
mod json_file;
mod text;

pub(crate) use error::StorageError;
pub(crate) use files::{delete, list, lock, read_limited, set_aside, write_atomic, write_new};
pub(crate) use folder::DataFolder;
pub(crate) use journal::Journal;
pub(crate) use json_file::JsonFile;
pub(crate) use text::{decode_text, decode_typed_text, printable, printable_path};
