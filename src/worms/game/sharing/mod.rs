//! What passes between players: links, and files.

pub mod challenge;
pub mod import;
