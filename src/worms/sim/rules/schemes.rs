//! The rulesets that are built in.

use std::sync::{Arc, OnceLock};

use super::scheme_rules::Rules;
use super::variations;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Scheme {
    Classic,
    /// It never changes.
    Basic,
    Standard,
    Artillery,
    Ropes,
    Unlimited,
}

impl Scheme {
    pub const ALL: [Self; 6] =
        [Self::Classic, Self::Basic, Self::Standard, Self::Artillery, Self::Ropes, Self::Unlimited];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::Classic => "One missile, no wind, and nothing on the map but worms",
            Self::Basic => "Six weapons, with wind, mines, barrels and crates",
            Self::Standard => "Every weapon and tool, the strongest of them scarce",
            Self::Artillery => "Worms are rooted, and shell each other through a strong wind",
            Self::Ropes => "Swing over to an enemy, drop something on it, and swing away",
            Self::Unlimited => {
                "Nothing runs out, and all but the comet is ready from the first turn"
            }
        }
    }

    /// The file that it is read from, before any variation.
    pub(super) fn source(self) -> &'static str {
        match self {
            Self::Classic => assets::schemes::CLASSIC,
            Self::Basic => assets::schemes::BASIC,
            Self::Standard | Self::Artillery | Self::Ropes | Self::Unlimited => {
                assets::schemes::STANDARD
            }
        }
    }

    pub fn rules(self) -> Arc<Rules> {
        static READ: [OnceLock<Arc<Rules>>; Scheme::ALL.len()] = [const { OnceLock::new() }; _];
        READ[self as usize].get_or_init(|| Arc::new(self.read())).clone()
    }

    fn read(self) -> Rules {
        let rules = match Rules::from_toml(self.source()) {
            Ok(rules) => Rules { name: self.name().to_owned(), ..rules },
            Err(fault) => panic!("the scheme {}: {fault}", self.name()),
        };
        match self {
            Self::Classic | Self::Basic | Self::Standard => rules,
            Self::Artillery => variations::artillery(rules),
            Self::Ropes => variations::ropes(rules),
            Self::Unlimited => variations::unlimited(rules),
        }
    }
}
