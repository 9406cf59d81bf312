//! The one way to the player's files: on a disk, or in a browser's storage. Nothing outside this
//! module and `cli` touches either.
//!
//! A file is either replaced whole, by [`write_atomic`], or grows, as a [`Journal`].

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod error;
mod folder;
mod json_file;
mod text;

#[cfg(target_arch = "wasm32")]
use browser as platform;
#[cfg(not(target_arch = "wasm32"))]
use desktop as platform;
pub(crate) use error::StorageError;
pub(crate) use folder::DataFolder;
pub(crate) use json_file::JsonFile;
pub(crate) use platform::{
    Journal, delete, list, lock, read_limited, set_aside, write_atomic, write_new,
};
pub(crate) use text::{decode_text, decode_typed_text, printable, printable_path};
