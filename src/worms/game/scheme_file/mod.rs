//! A player's own scheme: changes to a built-in one, in a file that they typed or the editor wrote.

mod error;
mod folder;
mod own_scheme;
mod parameters;
mod read;
mod scale;
#[cfg(test)]
mod tests;
mod write;

pub use folder::{SchemeEdit, SchemeFile, SchemeFolder};
pub use own_scheme::OwnScheme;
pub use parameters::{PARAMETERS, Parameter, TURN_TIME, WEAPON_PARAMETERS};
