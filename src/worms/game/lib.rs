//! All of worms that lies round a match and needs no window.

pub mod career;
pub mod commentary;
pub mod driving;
pub mod missions;
pub mod picture_map;
pub mod replay;
pub mod scheme_file;
pub mod sharing;
#[cfg(test)]
mod tests;
