//! Keeps a memory on disk, where another copy of the game may be adding to it too.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use store::{DataFolder, StorageError, printable_path};
use web_time::Instant;

use super::Memory;
use super::format::{self, FormatError, MAX_FILE_BYTES};
use crate::rules::{Game, Variant};

/// In training, the most work that a kill or a power cut can cost.
const SAVE_INTERVAL: Duration = Duration::from_secs(2);
/// While saving fails, at most this many games wait for it to work again.
const MAX_UNSAVED_GAMES: usize = 200_000;

#[derive(Debug, thiserror::Error)]
pub enum MemoryError {
    #[error(transparent)]
    Storage(#[from] StorageError),
    #[error("the learner's memory {} {problem}", printable_path(path))]
    Format { path: PathBuf, problem: FormatError },
}

impl MemoryError {
    fn is_damage(&self) -> bool {
        matches!(self, Self::Format { problem: FormatError::Damaged(_), .. })
    }
}

/// Where the memory of one board is kept.
pub struct MemoryFile {
    variant: Variant,
    path: PathBuf,
}

impl MemoryFile {
    pub fn new(folder: &DataFolder, variant: Variant) -> Self {
        Self { variant, path: folder.join(&format!("learner-{variant}.memory")) }
    }

    /// Changes nothing on disk. With no file, the memory is empty.
    pub fn read(&self) -> Result<Memory, MemoryError> {
        match store::read_limited(&self.path, MAX_FILE_BYTES) {
            Ok(bytes) => format::decode(self.variant, &bytes)
                .map_err(|problem| MemoryError::Format { path: self.path.clone(), problem }),
            Err(error) if error.is_missing_file() => Ok(Memory::new(self.variant)),
            Err(error) => Err(error.into()),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Two memories cannot be added, since they may hold the same games. So the one that has seen
    /// more is used, and the other is kept beside it.
    pub fn take_in(&self, other: &[u8]) -> Result<(), MemoryError> {
        let damaged = |problem| MemoryError::Format { path: self.path.clone(), problem };
        let theirs = format::decode(self.variant, other).map_err(damaged)?;
        let _lock = store::lock(&self.path)?;
        let mut memories = [theirs, self.read()?];
        memories.sort_by_key(|memory| memory.games);
        let [lesser, greater] = memories.each_ref().map(format::encode);
        if memories[0].games > 0 && lesser != greater {
            store::write_beside(&self.path.with_added_extension("spare"), &lesser)?;
        }
        Ok(store::write_atomic(&self.path, &greater)?)
    }

    /// Reads, changes and writes the memory while no other copy of the game can. A damaged file is
    /// set aside first, with a word to `notices`; any other that cannot be read is left alone.
    fn update(
        &self,
        notices: &mut Vec<String>,
        change: impl FnOnce(&mut Memory),
    ) -> Result<Memory, MemoryError> {
        let _lock = store::lock(&self.path)?;
        let mut memory = match self.read() {
            Err(error) if error.is_damage() => {
                let refuge = store::set_aside(&self.path)?;
                notices.push(format!("{error}, and was set aside as {}", printable_path(&refuge)));
                Memory::new(self.variant)
            }
            read => read?,
        };
        change(&mut memory);
        store::write_atomic(&self.path, &format::encode(&memory))?;
        Ok(memory)
    }
}

/// A memory that grows with each game, and the file behind it.
pub struct Learner {
    file: MemoryFile,
    /// Shared, so that a screen can show one moment of it while the learner goes on.
    memory: Arc<Memory>,
    /// Saving teaches these to whatever the file holds by then, so no copy's games are lost.
    unsaved: Vec<Game>,
    last_save: Instant,
    notices: Vec<String>,
}

impl Learner {
    /// Never fails: with no readable memory it starts from nothing, and leaves a notice.
    pub fn open(folder: &DataFolder, variant: Variant) -> Self {
        let file = MemoryFile::new(folder, variant);
        let mut notices = Vec::new();
        let read = match file.read() {
            Err(error) if error.is_damage() => file.update(&mut notices, |_| {}).or(Err(error)),
            read => read,
        };
        let memory = read.unwrap_or_else(|error| {
            notices.push(format!("{error}; it is left as it is"));
            Memory::new(variant)
        });
        Self {
            file,
            memory: Arc::new(memory),
            unsaved: Vec::new(),
            last_save: Instant::now(),
            notices,
        }
    }

    /// Takes in what other copies of the game have saved since.
    pub fn refresh(&mut self) {
        if self.unsaved.is_empty()
            && let Ok(memory) = self.file.read()
        {
            self.memory = Arc::new(memory);
        }
    }

    pub fn memory(&self) -> &Arc<Memory> {
        &self.memory
    }

    /// What the player should be told about the file, since last asked.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    pub fn learn(&mut self, game: Game) {
        Arc::make_mut(&mut self.memory).learn(&game);
        if self.unsaved.len() < MAX_UNSAVED_GAMES {
            self.unsaved.push(game);
        }
    }

    /// For training, which has too many games to save after each.
    pub fn is_due_a_save(&self) -> bool {
        self.last_save.elapsed() >= SAVE_INTERVAL || self.unsaved.len() == MAX_UNSAVED_GAMES / 2
    }

    /// On failure the learner still knows all it knew, and a later save can succeed.
    pub fn save(&mut self) -> Result<(), MemoryError> {
        let teach = |memory: &mut Memory| self.unsaved.iter().for_each(|game| memory.learn(game));
        let saved = self.file.update(&mut self.notices, teach);
        self.last_save = Instant::now();
        self.memory = Arc::new(saved?);
        self.unsaved.clear();
        Ok(())
    }

    /// Saves any new games, and turns a failure into a notice, for when play must go on.
    pub fn save_or_notify(&mut self) {
        if !self.unsaved.is_empty()
            && let Err(error) = self.save()
        {
            self.notices.push(format!("the learner's new games are not saved: {error}"));
        }
    }

    pub fn forget_everything(&mut self) -> Result<(), MemoryError> {
        let wipe = |memory: &mut Memory| *memory = Memory::new(memory.variant);
        self.memory = Arc::new(self.file.update(&mut self.notices, wipe)?);
        self.unsaved.clear();
        Ok(())
    }
}
