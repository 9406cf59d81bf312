//! A scheme or a picture that has been chosen, whose file may turn out to be unfit.

use std::path::PathBuf;

use worms_game::picture_map::PictureMap;
use worms_game::scheme_file::{OwnScheme, SchemeFile};
use worms_sim::{OwnMap, Scheme};

pub(super) struct ChosenPicture {
    pub(super) path: PathBuf,
    picture: Result<PictureMap, String>,
    worms: usize,
    pub(super) is_swapped: bool,
    /// Or why it cannot be played.
    pub(super) map: Result<OwnMap, String>,
}

impl ChosenPicture {
    pub(super) fn load(path: PathBuf, worms: usize) -> Self {
        let picture = PictureMap::load(&path).map_err(|error| error.to_string());
        Self { map: scaled(&picture, worms), path, picture, worms, is_swapped: false }
    }

    pub(super) fn is_doubtful(&self) -> bool {
        !self.is_swapped && self.picture.as_ref().is_ok_and(PictureMap::is_doubtful)
    }

    pub(super) fn swap_land_and_sky(&mut self) {
        self.picture.iter_mut().for_each(PictureMap::swap_land_and_sky);
        (self.is_swapped, self.map) = (!self.is_swapped, scaled(&self.picture, self.worms));
    }

    pub(super) fn scale_for(&mut self, worms: usize) {
        if worms != self.worms {
            (self.worms, self.map) = (worms, scaled(&self.picture, worms));
        }
    }
}

fn scaled(picture: &Result<PictureMap, String>, worms: usize) -> Result<OwnMap, String> {
    picture.as_ref().map_err(String::clone)?.scaled_for(worms).map_err(|error| error.to_string())
}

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
