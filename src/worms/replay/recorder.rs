//! Writes a match to its file as it is played, one whole turn at a time.

use std::fs::{self, File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::{Fault, Replay, ReplayError, Tape, format};
use crate::storage::StorageError;
use crate::worms::sim::Snapshot;

/// Holds a lock on its file, so that no other copy of the game writes to it or prunes it.
pub(crate) struct Recorder {
    file: File,
    path: PathBuf,
    /// How many bytes of whole turns are on disk.
    saved: u64,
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
        let bytes = format::encode(replay);
        // Under a draft name, so that a replay's own name never holds half a beginning.
        let write_draft = || {
            fs::create_dir_all(folder)?;
            let open = |path: &Path| File::options().write(true).create_new(true).open(path);
            let mut draft = tempfile::Builder::new().make_in(folder, open)?;
            draft.as_file().lock()?;
            draft.write_all(&bytes)?;
            draft.as_file().sync_data()?;
            Ok(draft)
        };
        let mut draft = write_draft().map_err(StorageError::during("record in", folder))?;
        let (mut path, mut refusal) = (folder.to_owned(), io::ErrorKind::AlreadyExists.into());
        for name in names {
            path = folder.join(name);
            match draft.persist_noclobber(&path) {
                Ok(file) => return Ok(Self::continuing(file, path, bytes.len(), replay)),
                Err(failure) => (draft, refusal) = (failure.file, failure.error),
            }
        }
        Err(StorageError::during("record", &path)(refusal).into())
    }

    /// Opens an unfinished match to go on with it. Nothing changes until a turn is added.
    ///
    /// The inner error means that the match can be played but not saved.
    pub(crate) fn reopen(path: &Path) -> Result<(Replay, Result<Self, ReplayError>), ReplayError> {
        let file = File::options().read(true).write(true).open(path);
        if file.as_ref().is_ok_and(is_locked) {
            return Err(ReplayError::in_file(path)(Fault::InUse));
        }
        let bytes = crate::storage::read_limited(path, format::LARGEST_FILE)?;
        let (replay, whole) = format::decode(&bytes).map_err(ReplayError::in_file(path))?;
        if replay.outcome().is_some() {
            return Err(ReplayError::in_file(path)(Fault::Finished));
        }
        let recorder = file.map(|file| Self::continuing(file, path.to_owned(), whole, &replay));
        Ok((replay, recorder.map_err(|cause| StorageError::during("record", path)(cause).into())))
    }

    fn continuing(file: File, path: PathBuf, saved: usize, replay: &Replay) -> Self {
        Self { file, path, saved: saved as u64, unsaved: Vec::new(), craters: replay.craters.len() }
    }

    #[cfg(test)]
    pub(super) fn path(&self) -> &Path {
        &self.path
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
        self.flush().map_err(|cause| StorageError::during("record", &self.path)(cause).into())
    }

    fn flush(&mut self) -> io::Result<()> {
        // Drop any part of a turn that a crash or a full disk left behind.
        self.file.set_len(self.saved)?;
        self.file.seek(SeekFrom::Start(self.saved))?;
        self.file.write_all(&self.unsaved)?;
        self.file.sync_data()?;
        self.saved += std::mem::take(&mut self.unsaved).len() as u64;
        Ok(())
    }
}

/// Whether a recorder has the file. If not, `file` now holds the lock until it is closed.
pub(super) fn is_locked(file: &File) -> bool {
    matches!(file.try_lock(), Err(TryLockError::WouldBlock))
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
        let read_only = File::open(&recorder.path).unwrap();
        let writable = std::mem::replace(&mut recorder.file, read_only);
        assert!(recorder.add_turn(whole.controls(0), &whole.snapshot(1)).is_err());
        recorder.file = writable;
        recorder.add_turn(whole.controls(1), &whole.snapshot(2)).unwrap();
        assert_eq!(Replay::load(&recorder.path).unwrap().snapshot(2), whole.snapshot(2));
    }
}
