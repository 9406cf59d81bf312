//! Writes a match to its file as it is played, one whole turn at a time.

use std::path::Path;

use super::{Fault, Replay, ReplayError, Tape, format};
use crate::storage::Journal;
use crate::worms::sim::Snapshot;

/// While it lives, no other copy of the game writes to its file or prunes it.
pub(crate) struct Recorder {
    journal: Journal,
    /// Turns that could not be written, which are tried again with the next.
    unsaved: Vec<u8>,
    craters: usize,
}

impl Recorder {
    /// Starts a file with `replay` in it, under the first of `names` that is free.
    pub(crate) fn create(
        folder: &Path,
        names: impl IntoIterator<Item = String>,
        replay: &Replay,
    ) -> Result<Self, ReplayError> {
        Ok(Self::continuing(Journal::create(folder, names, &format::encode(replay))?, replay))
    }

    /// Opens an unfinished match to go on with it. Nothing changes until a turn is added.
    ///
    /// The inner error means that the match can be played but not saved.
    pub(crate) fn reopen(path: &Path) -> Result<(Replay, Result<Self, ReplayError>), ReplayError> {
        let opened = Journal::open(path, format::LARGEST_FILE)?;
        let (replay, whole) =
            format::decode(&opened.contents).map_err(ReplayError::in_file(path))?;
        if replay.outcome().is_some() {
            return Err(ReplayError::in_file(path)(Fault::Finished));
        }
        let recorder = opened.journal.map(|mut journal| {
            journal.disregard_after(whole);
            Self::continuing(journal, &replay)
        });
        Ok((replay, recorder.map_err(ReplayError::from)))
    }

    fn continuing(journal: Journal, replay: &Replay) -> Self {
        Self { journal, unsaved: Vec::new(), craters: replay.craters.len() }
    }

    #[cfg(test)]
    pub(super) fn path(&self) -> &Path {
        self.journal.path()
    }

    /// Once this succeeds, the turn and all before it are safe on disk.
    pub(crate) fn add_turn(
        &mut self,
        controls: &Tape,
        after: &Snapshot,
    ) -> Result<(), ReplayError> {
        let news = after.with_craters(&after.craters()[self.craters..]);
        self.craters = after.craters().len();
        format::append_turn(&mut self.unsaved, controls, &news);
        self.journal.append(&self.unsaved)?;
        self.unsaved.clear();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::worms::replay::tests::recorded;

    #[test]
    fn a_turn_that_could_not_be_written_is_saved_with_the_next() {
        let (whole, folder) = (recorded(), tempfile::tempdir().unwrap());
        let beginning = Replay::beginning(&whole.match_at(0), whole.origin());
        let mut recorder =
            Recorder::create(folder.path(), ["match".to_owned()], &beginning).unwrap();
        let failed = Journal::unwritable(folder.path());
        let working = std::mem::replace(&mut recorder.journal, failed);
        assert!(recorder.add_turn(whole.controls(0), &whole.snapshot(1)).is_err());
        recorder.journal = working;
        recorder.add_turn(whole.controls(1), &whole.snapshot(2)).unwrap();
        drop(recorder);
        let saved = Replay::load(&folder.path().join("match")).unwrap();
        assert_eq!(saved.snapshot(2), whole.snapshot(2));
    }
}
