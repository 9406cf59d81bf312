//! The player's `replays/` folder.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use store::{DataFolder, Journal, StorageError, read_limited};

use super::{Origin, Recorder, Replay, ReplayError, Summary, read};

const EXTENSION: &str = "craters";
/// Only files that the library itself named as royales are ever pruned: renaming one keeps it.
const ROYALE_PREFIX: &str = "royale-";
/// How many matches can begin in the same second.
const NAMES_PER_SECOND: u32 = 1000;

#[derive(Clone, Debug)]
pub struct Library {
    folder: PathBuf,
}

pub struct LibraryEntry {
    pub path: PathBuf,
    pub modified: SystemTime,
    /// A file that cannot be used is listed too, with the reason.
    pub summary: Result<Summary, ReplayError>,
}

impl Library {
    pub const FOLDER: &str = "replays";
    /// Of all-AI matches, only this many of the newest are kept.
    pub(super) const ROYALES_KEPT: usize = 20;

    pub fn in_folder(data: &DataFolder) -> Self {
        Self { folder: data.join(Self::FOLDER) }
    }

    /// Starts a new file, named for the time: from [`Replay::beginning`] or [`Replay::take_over`].
    pub fn save(&self, replay: &Replay) -> Result<Recorder, ReplayError> {
        let prefix = if replay.origin() == Origin::Spectated { ROYALE_PREFIX } else { "match-" };
        let time = jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S").to_string();
        let names = (1..=NAMES_PER_SECOND).map(|copy| match copy {
            1 => format!("{prefix}{time}.{EXTENSION}"),
            _ => format!("{prefix}{time}-{copy}.{EXTENSION}"),
        });
        let recorder = Recorder::create(&self.folder, names, replay)?;
        if replay.origin() == Origin::Spectated {
            self.prune_royales();
        }
        Ok(recorder)
    }

    /// Most recently played first. Each file is read only as the iterator reaches it.
    pub fn entries(&self) -> Result<impl Iterator<Item = LibraryEntry> + use<>, StorageError> {
        let entry = |(modified, path): (_, PathBuf)| LibraryEntry {
            summary: summarise(&path),
            path,
            modified,
        };
        Ok(self.files()?.into_iter().map(entry))
    }

    /// What "Continue" goes on with: the latest unfinished match that is not open elsewhere.
    /// A person's own match comes before any royale.
    pub fn last_unfinished(&self) -> Result<Option<LibraryEntry>, StorageError> {
        let mut royale = None;
        for entry in self.entries()? {
            let Ok(Summary { outcome: None, origin, .. }) = entry.summary else { continue };
            if Journal::is_open(&entry.path) {
                continue;
            }
            if origin != Origin::Spectated {
                return Ok(Some(entry));
            }
            royale.get_or_insert(entry);
        }
        Ok(royale)
    }

    /// For when the player asks. A match that may be being played is refused.
    pub fn delete(path: &Path) -> Result<(), StorageError> {
        Journal::delete(path)
    }

    fn prune_royales(&self) {
        // Windows cannot read a file that is being recorded, which counts all the same.
        let is_royale = |path: &PathBuf| {
            path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(ROYALE_PREFIX))
                && (Journal::is_open(path)
                    || summarise(path).is_ok_and(|summary| summary.origin == Origin::Spectated))
        };
        let royales = self.files().into_iter().flatten().map(|(_, path)| path).filter(is_royale);
        for path in royales.skip(Self::ROYALES_KEPT) {
            let _stays_until_next_time = Self::delete(&path);
        }
    }

    fn files(&self) -> Result<Vec<(SystemTime, PathBuf)>, StorageError> {
        let mut files = store::list(&self.folder)?;
        files.retain(|(_, path)| {
            path.extension().is_some_and(|end| end.eq_ignore_ascii_case(EXTENSION))
        });
        files.sort_by_key(|file| Reverse(file.clone()));
        Ok(files)
    }
}

fn summarise(path: &Path) -> Result<Summary, ReplayError> {
    read::summarise(&read_limited(path, read::LARGEST_FILE)?).map_err(ReplayError::in_file(path))
}
