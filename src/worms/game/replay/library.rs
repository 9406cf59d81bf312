//! The player's `replays/` folder.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use store::{DataFolder, Journal, JsonFile, JsonFileError, StorageError, read_limited};
use worms_sim::MatchSetup;

use super::ledger::Ledger;
use super::{Origin, Recorder, Replay, ReplayError, Summary, read};
use crate::career::contest::next_of_series;

const EXTENSION: &str = "craters";
/// How many matches can begin in the same second.
const NAMES_PER_SECOND: u32 = 1000;

#[derive(Clone, Debug)]
pub struct Library {
    data: DataFolder,
    folder: PathBuf,
}

pub struct LibraryEntry {
    pub path: PathBuf,
    pub modified: SystemTime,
    /// A file that cannot be used is listed too, with the reason.
    pub summary: Result<Summary, ReplayError>,
}

impl LibraryEntry {
    /// If it is a finished match of a best of three that is not yet decided.
    pub fn next_of_series(&self) -> Option<MatchSetup> {
        let summary = self.summary.as_ref().ok()?;
        next_of_series(&summary.setup, summary.outcome?)
    }
}

impl Library {
    pub const FOLDER: &str = "replays";
    /// Of the all-AI matches that it recorded, only this many of the newest are kept.
    pub const ROYALES_KEPT: usize = 20;

    pub fn in_folder(data: &DataFolder) -> Self {
        Self { data: data.clone(), folder: data.join(Self::FOLDER) }
    }

    /// Starts a new file, named for the time: from [`Replay::beginning`] or [`Replay::take_over`].
    pub fn save(&self, replay: &Replay) -> Result<Recorder, ReplayError> {
        let prefix = if replay.origin() == Origin::Spectated { "royale-" } else { "match-" };
        let time = jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S").to_string();
        let names = (1..=NAMES_PER_SECOND).map(|copy| match copy {
            1 => format!("{prefix}{time}.{EXTENSION}"),
            _ => format!("{prefix}{time}-{copy}.{EXTENSION}"),
        });
        let recorder = Recorder::create(&self.folder, names, replay)?;
        // If this fails, the file is kept for good.
        let _ = self.note(recorder.path(), |ledger, name| {
            ledger.played.get_or_insert_default().insert(name.clone());
            if replay.origin() == Origin::Spectated {
                ledger.unasked.insert(name);
                self.prune(&mut ledger.unasked);
            }
        });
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

    /// What "Continue" goes on with: the latest match or best of three that a person here has left
    /// unfinished. A royale is nearly always left so, which would make the button permanent.
    pub fn last_left(&self) -> Result<Option<LibraryEntry>, StorageError> {
        let played = Ledger::read(&self.data).unwrap_or_default().played;
        let is_own =
            |path: &Path| played.as_ref().is_none_or(|names| names.contains(&name_of(path)));
        let mut later = Vec::new();
        for (modified, path) in self.files()?.into_iter().filter(|(_, path)| is_own(path)) {
            let entry = LibraryEntry { summary: summarise(&path), path, modified };
            let Ok(summary) = &entry.summary else { continue };
            let is_left = match entry.next_of_series() {
                Some(next) => !later.contains(&(next.seed, next.contest)),
                None => is_unfinished(&entry) && summary.origin != Origin::Spectated,
            };
            later.push((summary.setup.seed, summary.setup.contest.clone()));
            if is_left {
                return Ok(Some(entry));
            }
        }
        Ok(None)
    }

    /// The same, or else any match that is unfinished.
    pub fn last_unfinished(&self) -> Result<Option<LibraryEntry>, StorageError> {
        match self.last_left()? {
            None => Ok(self.entries()?.find(is_unfinished)),
            left => Ok(left),
        }
    }

    /// It will be deleted to make room, unless the player [keeps](Self::keep) it.
    pub fn is_unasked(&self, path: &Path) -> bool {
        Ledger::read(&self.data).is_ok_and(|ledger| ledger.unasked.contains(&name_of(path)))
    }

    pub fn keep(&self, path: &Path) -> Result<(), JsonFileError> {
        self.note(path, |ledger, name| _ = ledger.unasked.remove(&name))
    }

    /// For a file that has just been brought in.
    pub(crate) fn note_imported(&self, path: &Path) -> Result<(), JsonFileError> {
        self.note(path, |ledger, name| {
            ledger.unasked.remove(&name);
            ledger.played.get_or_insert_default().remove(&name);
        })
    }

    pub fn note_played(&self, path: &Path) -> Result<(), JsonFileError> {
        let is_known =
            Ledger::read(&self.data)?.played.is_none_or(|it| it.contains(&name_of(path)));
        if is_known || path.parent() != Some(&self.folder) {
            return Ok(());
        }
        self.note(path, |ledger, name| _ = ledger.played.get_or_insert_default().insert(name))
    }

    /// The first note takes the files that are there for the player's own, and each forgets those
    /// that have gone.
    fn note(
        &self,
        path: &Path,
        change: impl FnOnce(&mut Ledger, String),
    ) -> Result<(), JsonFileError> {
        let update = |ledger: &mut Ledger| {
            if let Ok(files) = self.files() {
                let present = BTreeSet::from_iter(files.iter().map(|(_, path)| name_of(path)));
                ledger
                    .played
                    .get_or_insert_with(|| present.clone())
                    .retain(|it| present.contains(it));
                ledger.unasked.retain(|name| present.contains(name));
                change(ledger, name_of(path));
            }
        };
        Ledger::update(&self.data, &mut Vec::new(), update).map(drop)
    }

    /// For when the player asks. A match that may be being played is refused.
    pub fn delete(path: &Path) -> Result<(), StorageError> {
        Journal::delete(path)
    }

    fn prune(&self, unasked: &mut BTreeSet<String>) {
        let paths = self.files().into_iter().flatten().map(|(_, path)| path);
        let royales = Vec::from_iter(paths.filter(|path| unasked.contains(&name_of(path))));
        for path in royales.iter().skip(Self::ROYALES_KEPT) {
            if Self::delete(path).is_ok() {
                unasked.remove(&name_of(path));
            }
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

/// And not being played elsewhere.
fn is_unfinished(entry: &LibraryEntry) -> bool {
    matches!(entry.summary, Ok(Summary { outcome: None, .. })) && !Journal::is_open(&entry.path)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
