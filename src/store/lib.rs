//! The one way to the player's files: on a disk, or in a browser's storage. Nothing outside this
//! module and `cli` touches either.
//!
//! A file is either replaced whole, by [`write_atomic`], or grows, as a [`Journal`].

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
pub mod edited_file;
mod error;
mod folder;
mod json_file;
mod text;

#[cfg(target_arch = "wasm32")]
use browser as platform;
#[cfg(not(target_arch = "wasm32"))]
use desktop as platform;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::faults::with_fault_after;
pub use error::StorageError;
pub use folder::DataFolder;
pub use json_file::JsonFile;
pub use platform::{Journal, delete, list, lock, read_limited, set_aside, write_atomic, write_new};
pub use text::{decode_text, decode_typed_text, printable, printable_path};
