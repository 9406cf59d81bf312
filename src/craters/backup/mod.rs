//! Backs up the player's files, and merges a backup into them. Only this crate knows every kind.

#[cfg(test)]
mod tests;

use std::error::Error;
use std::time::SystemTime;

use online_client::Visits;
use store::{Backup, BackupError, DataFolder, JsonFile, JsonFileError, printable};
use tictactoe_game::ai::learner::MemoryFile;
use tictactoe_game::puzzles::Solved;
use tictactoe_game::rules::Variant;
use tictactoe_game::saved_games::SavedGames;
use worms_game::career::league::League;
use worms_game::career::own_teams::OwnTeams;
use worms_game::career::progress::Progress;
use worms_game::picture_map;
use worms_game::replay::{Ledger, Library};
use worms_game::scheme_file::SchemeFolder;

const FOLDERS: &[&str] = &[Library::FOLDER, SchemeFolder::NAME, picture_map::FOLDER];
/// What a browser puts after the name of a file that two tabs changed at once.
const UNMERGED: &str = ".unmerged-";

type TakeIn = fn(&DataFolder, &[u8]) -> Result<(), JsonFileError>;

const fn json<T: JsonFile>() -> (&'static str, TakeIn) {
    (T::NAME, T::take_in)
}

const JSON_FILES: &[(&str, TakeIn)] = &[
    json::<League>(),
    json::<Ledger>(),
    json::<OwnTeams>(),
    json::<Progress>(),
    json::<SavedGames>(),
    json::<Solved>(),
    json::<Visits>(),
    #[cfg(feature = "window")]
    json::<shell::profile::Profile>(),
    #[cfg(feature = "window")]
    json::<worms_screens::LastMatch>(),
];

pub(crate) struct Restored {
    pub(crate) files: usize,
    /// One for each file that could not be taken in. The backup still has it.
    pub(crate) problems: Vec<String>,
}

pub(crate) fn make(home: &DataFolder) -> Result<Vec<u8>, BackupError> {
    Backup::of(home, FOLDERS)
}

pub(crate) fn todays_name() -> String {
    format!("noughts-and-craters-{}.{}", jiff::ZonedDateTime::now().date(), Backup::EXTENSION)
}

pub(crate) fn restore(home: &DataFolder, file: &[u8]) -> Result<Restored, BackupError> {
    let mut restored = Restored { files: 0, problems: Vec::new() };
    let backup = Backup::decode(file, FOLDERS)?;
    for (name, bytes) in backup.files() {
        match take_in(home, name, bytes, backup.time_of(name)) {
            Ok(()) => restored.files += 1,
            Err(cause) => restored.problems.push(format!("{}: {cause}", printable(name))),
        }
    }
    Ok(restored)
}

/// Merges what a tab could not store without overwriting another's work.
#[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code, reason = "a disk has locks"))]
pub(crate) fn take_in_unmerged(home: &DataFolder) -> Result<(), Box<dyn Error>> {
    for (name, path, time) in Backup::files_in(home, FOLDERS)? {
        if let Some((name, _)) = name.rsplit_once(UNMERGED) {
            take_in(home, name, &store::read_limited(&path, Backup::LARGEST)?, Some(time))?;
            store::delete(&path)?;
        }
    }
    Ok(())
}

/// A file that has no way to be merged is kept beside the player's own.
fn take_in(
    home: &DataFolder,
    name: &str,
    bytes: &[u8],
    time: Option<SystemTime>,
) -> Result<(), Box<dyn Error>> {
    let path = home.join(name);
    let mut memories = Variant::ALL.into_iter().map(|variant| MemoryFile::new(home, variant));
    #[cfg(feature = "window")]
    if name == shell::settings::FILE_NAME {
        return Ok(shell::settings::take_in(home, bytes, &crate::GAMES)?);
    }
    if let Some((_, take_in)) = JSON_FILES.iter().find(|(known, _)| *known == name) {
        take_in(home, bytes)?;
    } else if let Some(memory) = memories.find(|memory| memory.path() == path) {
        memory.take_in(bytes)?;
    } else if let ((path, true), Some(time)) = (store::write_beside(&path, bytes)?, time) {
        // Or an old match would pass for the latest, and be what "Continue" opens.
        store::backdate(&path, time)?;
    }
    Ok(())
}
