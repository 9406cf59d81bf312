//! Writes a match to its file as it is played.

use std::path::Path;
use std::sync::Arc;

use store::Journal;
use worms_sim::{RULES_VERSION, Rules, Snapshot, Ticks};

use super::records::{FORMAT_VERSION, FileRecords};
use super::v2::State;
use super::{Fault, RecordedTurn, Replay, ReplayError, Tape, read, write};

/// While it lives, no other copy of the game writes to its file or prunes it.
pub struct Recorder {
    journal: Journal,
    rules: Arc<Rules>,
    /// Records that could not be written, which are tried again with the next.
    unsaved: Vec<u8>,
    /// The file is of an older format, and `unsaved` is the whole of a new one.
    is_outdated: bool,
    edits_written: usize,
    /// Of the turn in progress.
    ticks_written: Ticks,
}

impl Recorder {
    /// Starts a file with `replay` in it, under the first of `names` that is free.
    pub fn create(
        folder: &Path,
        names: impl IntoIterator<Item = String>,
        replay: &Replay,
    ) -> Result<Self, ReplayError> {
        Ok(Self::continuing(Journal::create(folder, names, &write::encode(replay))?, replay))
    }

    /// Opens an unfinished match to go on with it. Nothing changes until more of it is played.
    ///
    /// The inner error means that the match can be played but not saved.
    pub fn reopen(path: &Path) -> Result<(Replay, Result<Self, ReplayError>), ReplayError> {
        let opened = Journal::open(path, read::LARGEST_FILE)?;
        let records = FileRecords::of(&opened.contents).map_err(ReplayError::in_file(path))?;
        let replay = read::decode(&opened.contents).map_err(ReplayError::in_file(path))?;
        if replay.outcome().is_some() {
            return Err(ReplayError::in_file(path)(Fault::Finished));
        }
        let recorder = opened.journal.map(|mut journal| {
            journal.disregard_after(records.whole_length);
            let is_outdated = records.format != FORMAT_VERSION;
            let unsaved = if is_outdated { write::encode(&replay) } else { Vec::new() };
            Self { unsaved, is_outdated, ..Self::continuing(journal, &replay) }
        });
        Ok((replay, recorder.map_err(ReplayError::from)))
    }

    fn continuing(journal: Journal, replay: &Replay) -> Self {
        Self {
            journal,
            rules: replay.setup.rules.clone(),
            unsaved: Vec::new(),
            is_outdated: false,
            edits_written: replay.edits.len(),
            ticks_written: replay.begun.len(),
        }
    }

    pub fn path(&self) -> &Path {
        self.journal.path()
    }

    /// Once this succeeds, the turn and all before it are safe on disk.
    pub(crate) fn add_turn(
        &mut self,
        controls: &Tape,
        after: &Snapshot,
    ) -> Result<(), ReplayError> {
        let turn = RecordedTurn { controls: controls.clone(), rules_version: RULES_VERSION };
        let news = State::of(after, self.edits_written, &self.rules);
        write::append_turn(&mut self.unsaved, &turn, news, &self.rules);
        (self.edits_written, self.ticks_written) = (after.edits.len(), Ticks(0));
        self.flush()
    }

    /// The same for a turn that has not ended.
    pub fn add_turn_so_far(&mut self, controls: &Tape) -> Result<(), ReplayError> {
        if controls.len() != self.ticks_written {
            write::append_begun(&mut self.unsaved, controls, &self.rules);
            self.ticks_written = controls.len();
        } else if self.is_outdated || self.unsaved.is_empty() {
            return Ok(());
        }
        self.flush()
    }

    #[cfg(target_arch = "wasm32")]
    pub fn add_on_parting(&mut self, controls: &Tape) -> Result<(), ReplayError> {
        if controls.len() != self.ticks_written {
            let mut records = self.unsaved.clone();
            write::append_begun(&mut records, controls, &self.rules);
            match self.is_outdated {
                true => self.journal.replace_on_parting(&records)?,
                false => self.journal.append_on_parting(&records)?,
            }
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<(), ReplayError> {
        match self.is_outdated {
            true => self.journal.replace(&self.unsaved)?,
            false => self.journal.append(&self.unsaved)?,
        }
        (self.unsaved, self.is_outdated) = (Vec::new(), false);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::tests::recorded;

    #[test]
    fn a_turn_that_could_not_be_written_is_saved_with_the_next() {
        let (whole, folder) = (recorded(), tempfile::tempdir().unwrap());
        let beginning = Replay::beginning(&whole.match_at(0), whole.origin());
        let mut recorder =
            Recorder::create(folder.path(), ["match".to_owned()], &beginning).unwrap();
        let first_turn = || recorder.add_turn(whole.controls(0), &whole.snapshot(1));
        assert!(store::with_fault_after(0, first_turn).0.is_err());
        recorder.add_turn(whole.controls(1), &whole.snapshot(2)).unwrap();
        drop(recorder);
        let saved = Replay::load(&folder.path().join("match")).unwrap();
        assert_eq!(saved.snapshot(2), whole.snapshot(2));
    }
}
