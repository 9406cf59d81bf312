//! The scheme that is chosen: a built-in one, or a file that may turn out to be unusable.

use worms_game::scheme_file::{OwnScheme, SchemeFile};
use worms_sim::Scheme;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum SchemeSource {
    BuiltIn(Scheme),
    Own(SchemeFile),
}

pub(super) struct ChosenScheme {
    pub(super) source: SchemeSource,
    /// Or why it cannot be played.
    pub(super) contents: Result<OwnScheme, String>,
}

impl SchemeSource {
    pub(super) fn all(files: Vec<SchemeFile>) -> impl Iterator<Item = Self> {
        Scheme::ALL.map(Self::BuiltIn).into_iter().chain(files.into_iter().map(Self::Own))
    }

    pub(super) fn file(&self) -> Option<&SchemeFile> {
        match self {
            Self::BuiltIn(_) => None,
            Self::Own(file) => Some(file),
        }
    }

    pub(super) fn load(self) -> ChosenScheme {
        let contents = match &self {
            Self::BuiltIn(scheme) => Ok(OwnScheme::from(*scheme)),
            Self::Own(file) => file.load().map_err(|error| error.brief()),
        };
        ChosenScheme { source: self, contents }
    }
}

impl Default for SchemeSource {
    fn default() -> Self {
        Self::BuiltIn(Scheme::Standard)
    }
}
