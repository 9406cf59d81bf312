//! All that is settled before a match begins.

mod character;
mod match_rules;
mod scheme_rules;
mod schemes;
mod setup;
mod shot;
mod variations;

pub use character::{Grave, Hat, Outfit, Temperament, Voice};
pub use match_rules::{MatchRules, RULES_VERSION};
pub use scheme_rules::Rules;
pub(crate) use scheme_rules::{Stalemate, WARNING_TURNS};
pub use schemes::Scheme;
pub use setup::{Contest, Level, MatchSetup, Player, TeamSetup};
pub use shot::Shot;
