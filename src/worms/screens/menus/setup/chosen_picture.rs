//! A picture that has been chosen as the map, and its land at the size that the match needs.

use std::path::PathBuf;

use worms_game::picture_map::PictureMap;
use worms_sim::OwnMap;

pub(super) struct ChosenPicture {
    pub(super) path: PathBuf,
    picture: Result<PictureMap, String>,
    worms: usize,
    /// Or why it cannot be played.
    pub(super) map: Result<OwnMap, String>,
}

impl ChosenPicture {
    pub(super) fn load(path: PathBuf, worms: usize) -> Self {
        let picture = PictureMap::load(&path).map_err(|error| error.to_string());
        Self { map: scaled(&picture, worms), path, picture, worms }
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
