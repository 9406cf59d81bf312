//! A file that grows by whole entries, and that only one copy of the game has at a time.

use std::fs::{self, File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::disk::{self, folder_of, follow_links};
use super::faults;
use crate::error::StorageError;

/// Holds a lock on its file. On Windows that also keeps other handles from reading it.
pub struct Journal {
    file: File,
    path: PathBuf,
    /// How many bytes of whole entries are on disk.
    length: u64,
}

/// A file that was there already.
pub struct Opened {
    pub contents: Vec<u8>,
    /// An error here means that it could be read, but cannot be added to.
    pub journal: Result<Journal, StorageError>,
}

impl Journal {
    /// Starts a file under the first of `names` that is free. No name ever holds half of `bytes`.
    pub fn create(
        folder: &Path,
        names: impl IntoIterator<Item = String>,
        bytes: &[u8],
    ) -> Result<Self, StorageError> {
        let mut draft =
            disk::write_draft(folder, bytes).map_err(StorageError::during("record in", folder))?;
        let (mut path, mut refusal) = (folder.to_owned(), io::ErrorKind::AlreadyExists.into());
        for name in names {
            path = folder.join(name);
            match draft.persist_noclobber(&path) {
                Ok(file) => {
                    disk::sync_folder(folder);
                    return Ok(Self { file, path, length: bytes.len() as u64 });
                }
                Err(failure) => (draft, refusal) = (failure.file, failure.error),
            }
        }
        Err(StorageError::during("record", &path)(refusal))
    }

    /// Reads a file of at most `limit` bytes, and changes nothing in it.
    pub fn open(path: &Path, limit: u64) -> Result<Opened, StorageError> {
        let (contents, journal) = match open_and_lock(path) {
            Ok(file) => {
                let contents = disk::read_up_to(&file, limit);
                let contents = contents.map_err(StorageError::during("read", path))?;
                let length = contents.len() as u64;
                (contents, Ok(Self { file, path: path.to_owned(), length }))
            }
            Err(cause) if cause.kind() == io::ErrorKind::WouldBlock => {
                return Err(StorageError::during("open", path)(cause));
            }
            Err(cause) => {
                let cause = StorageError::during("record", path)(cause);
                (super::files::read_limited(path, limit)?, Err(cause))
            }
        };
        Ok(Opened { contents, journal })
    }

    /// Whether some copy of the game is known to be adding to a file.
    pub fn is_open(path: &Path) -> bool {
        exclude_writers(path).is_err_and(|cause| cause.kind() == io::ErrorKind::WouldBlock)
    }

    /// Deletes a file only if it is certain that no copy of the game is adding to it.
    pub fn delete(path: &Path) -> Result<(), StorageError> {
        let deleted = exclude_writers(path).and_then(|_held| fs::remove_file(path));
        deleted.map_err(StorageError::during("delete", path))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What lies past `length` is part of an entry, and the next one will take its place.
    pub fn disregard_after(&mut self, length: usize) {
        self.length = length as u64;
    }

    /// Once this succeeds, `bytes` are safe on disk. After a failure it can be tried again.
    pub fn append(&mut self, bytes: &[u8]) -> Result<(), StorageError> {
        let mut write = || {
            // Drop any part of an entry that a crash or a full disk left behind.
            self.file.set_len(self.length)?;
            self.file.seek(SeekFrom::Start(self.length))?;
            faults::step()?;
            self.file.write_all(bytes)?;
            faults::step()?;
            self.file.sync_data()
        };
        write().map_err(StorageError::during("record", &self.path))?;
        self.length += bytes.len() as u64;
        Ok(())
    }

    /// Replaces the whole file, or else leaves it as it was.
    pub fn replace(&mut self, bytes: &[u8]) -> Result<(), StorageError> {
        let target = follow_links(&self.path);
        let mut write = || {
            let draft = disk::write_draft(folder_of(&target), bytes)?;
            if cfg!(windows) {
                // Windows replaces no file that is open, so let go of the old one first.
                self.file = draft.as_file().try_clone()?;
            }
            disk::replace_with(draft, &target)
        };
        self.file = write().map_err(StorageError::during("record", &self.path))?;
        self.length = bytes.len() as u64;
        Ok(())
    }
}

fn open_and_lock(path: &Path) -> io::Result<File> {
    // Holding a pipe open for writing would keep its end from ever coming.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let file = File::options().read(true).write(true).open(path)?;
    file.try_lock().map_err(explain)?;
    Ok(file)
}

/// The lock is a shared one, since NFS gives no other to a handle that can only read.
fn exclude_writers(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    file.try_lock_shared().map_err(explain)?;
    Ok(file)
}

fn explain(refusal: TryLockError) -> io::Error {
    match refusal {
        TryLockError::WouldBlock => io::Error::new(
            io::ErrorKind::WouldBlock,
            "it is being played in another copy of the game",
        ),
        TryLockError::Error(cause) => io::Error::other(format!(
            "there is no telling whether another copy of the game has it: {cause}"
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn journal() -> (tempfile::TempDir, Journal) {
        let folder = tempfile::tempdir().unwrap();
        let journal = Journal::create(folder.path(), ["log".to_owned()], b"one ").unwrap();
        (folder, journal)
    }

    fn reopened(journal: Journal) -> Opened {
        let path = journal.path.clone();
        drop(journal);
        Journal::open(&path, 100).unwrap()
    }

    #[test]
    fn an_open_journal_is_neither_opened_again_nor_deleted_even_once_replaced() {
        let (_folder, mut journal) = journal();
        for _ in 0..2 {
            let path = journal.path();
            assert!(Journal::is_open(path));
            for refusal in [Journal::open(path, 100).err(), Journal::delete(path).err()] {
                assert!(refusal.unwrap().to_string().contains("another copy of the game"));
            }
            journal.replace(b"new ").unwrap();
        }
        journal.append(b"two").unwrap();
        assert_eq!(reopened(journal).contents, b"new two");
    }

    #[test]
    fn a_torn_entry_gives_way_to_the_next() {
        let (_folder, mut journal) = journal();
        journal.append(b"tor").unwrap();
        let mut journal = reopened(journal).journal.unwrap();
        journal.disregard_after(4);
        journal.append(b"2").unwrap();
        assert_eq!(reopened(journal).contents, b"one 2");
    }

    #[test]
    fn a_lock_that_gives_an_error_is_a_refusal_of_its_own_kind_with_the_cause() {
        let refusal = explain(TryLockError::Error(io::Error::other("no locks available")));
        assert_ne!(refusal.kind(), io::ErrorKind::WouldBlock);
        assert!(refusal.to_string().ends_with("has it: no locks available"));
    }
}
