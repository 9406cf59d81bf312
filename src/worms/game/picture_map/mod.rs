//! Maps made from PNG pictures, and the player's `maps/` folder of them.

mod reading;
mod silhouette;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use silhouette::{Flaw, Silhouette};
use store::{DataFolder, StorageError, printable};
use worms_sim::{MatchSetup, OwnMap, has_room_for, usual_width};

pub const FOLDER: &str = "maps";
const LARGEST_FILE: u64 = 64 << 20;
/// Against the area of a usual map. A picture with few ledges is made larger until it has enough.
const ENLARGEMENTS: [f32; 3] = [1.0, 2.0, 4.0];
/// With the usual width, it gives that area. In metres.
const USUAL_HEIGHT: f32 = 32.0;

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error(transparent)]
    Storage(#[from] StorageError),
    #[error("{file} cannot be a map: {flaw}")]
    Unfit { file: String, flaw: Flaw },
}

pub struct PictureMap {
    path: PathBuf,
    silhouette: Silhouette,
}

impl PictureMap {
    pub fn load(path: &Path) -> Result<Self, PictureError> {
        let silhouette = Silhouette::decode(&store::read_limited(path, LARGEST_FILE)?);
        Ok(Self { path: path.to_owned(), silhouette: silhouette.map_err(|it| unfit(path, it))? })
    }

    /// Land and sky may well be the other way round.
    pub fn is_doubtful(&self) -> bool {
        self.silhouette.is_doubtful
    }

    pub fn swap_land_and_sky(&mut self) {
        self.silhouette.swap_land_and_sky();
    }

    pub fn scaled_for(&self, worms: usize) -> Result<OwnMap, PictureError> {
        let areas = ENLARGEMENTS.into_iter().map(|times| times * usual_width(worms) * USUAL_HEIGHT);
        let mut lands = areas.map(|area| Arc::new(self.silhouette.land(area)));
        match lands.find(|land| has_room_for(worms, land)) {
            Some(land) => Ok(OwnMap { name: name_of(&self.path), land }),
            None => Err(unfit(&self.path, Flaw::NowhereToStand { worms })),
        }
    }
}

fn unfit(path: &Path, flaw: Flaw) -> PictureError {
    let file = printable(&path.file_name().unwrap_or_default().to_string_lossy());
    PictureError::Unfit { file, flaw }
}

pub fn is_png(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("png"))
}

/// As a match and its replay call it.
pub fn name_of(path: &Path) -> String {
    let stem = printable(&path.file_stem().unwrap_or_default().to_string_lossy());
    let name: String = stem.trim().chars().take(MatchSetup::LONGEST_NAME).collect();
    if name.is_empty() { "picture".to_owned() } else { name }
}

/// In the order of their names.
pub fn pictures_in(data: &DataFolder) -> Result<Vec<PathBuf>, StorageError> {
    let paths = store::list(&data.join(FOLDER))?.into_iter().map(|(_, path)| path);
    let mut pictures = Vec::from_iter(paths.filter(|path| is_png(path)));
    pictures.sort_by_cached_key(|path| (name_of(path).to_lowercase(), path.clone()));
    Ok(pictures)
}
