//! A player's own scheme: changes to a built-in one, in a file that they typed or the editor wrote.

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

/// For a scheme that does not [arm anyone](worms_sim::Rules::arms_anyone).
pub const UNARMED: &str = "no weapon in this scheme has any ammunition to start with";
