//! Where a match is played: the kind of land, and the theme that it is dressed in.

use std::sync::Arc;

use super::Field;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Map {
    Hills,
    Islands,
    Caverns,
    Arches,
    Towers,
    Tunnels,
}

impl Map {
    pub const ALL: [Self; 6] =
        [Self::Hills, Self::Islands, Self::Caverns, Self::Arches, Self::Towers, Self::Tunnels];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn usual_theme(self) -> Theme {
        match self {
            Self::Hills => Theme::Meadow,
            Self::Islands => Theme::Lagoon,
            Self::Caverns => Theme::Grotto,
            Self::Arches => Theme::Canyon,
            Self::Towers => Theme::Glacier,
            Self::Tunnels => Theme::Volcano,
        }
    }
}

/// How a map looks and sounds. The sim itself never looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    Meadow,
    Lagoon,
    Grotto,
    Canyon,
    Glacier,
    Volcano,
}

impl Theme {
    pub const ALL: [Self; 6] =
        [Self::Meadow, Self::Lagoon, Self::Grotto, Self::Canyon, Self::Glacier, Self::Volcano];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name() == name)
    }
}

/// Land that was made from a picture, and takes the place of a [`Map`]'s.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnMap {
    pub name: String,
    pub land: Arc<Field>,
}
