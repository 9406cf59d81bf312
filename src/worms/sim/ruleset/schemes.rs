//! The rulesets that are built in.

use std::sync::{Arc, OnceLock};

use super::Ruleset;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scheme {
    /// One missile, no wind, nothing on the map but worms.
    Classic,
    /// Six weapons. It never changes.
    Basic,
    /// Every weapon and tool.
    Standard,
}

impl Scheme {
    pub(crate) const ALL: [Self; 3] = [Self::Classic, Self::Basic, Self::Standard];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Basic => "basic",
            Self::Standard => "standard",
        }
    }

    pub(crate) fn source(self) -> &'static str {
        match self {
            Self::Classic => include_str!("../../../../assets/schemes/classic.toml"),
            Self::Basic => include_str!("../../../../assets/schemes/basic.toml"),
            Self::Standard => include_str!("../../../../assets/schemes/standard.toml"),
        }
    }

    pub(crate) fn ruleset(self) -> Arc<Ruleset> {
        static READ: [OnceLock<Arc<Ruleset>>; Scheme::ALL.len()] = [const { OnceLock::new() }; _];
        let read = || match Ruleset::from_toml(self.source()) {
            Ok(ruleset) => Arc::new(ruleset),
            Err(fault) => panic!("the scheme {}: {fault}", self.name()),
        };
        READ[self as usize].get_or_init(read).clone()
    }
}
