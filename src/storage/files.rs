//! Reads with a limit, writes that are all or nothing, and locks between copies of the game.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::printable;

/// A file operation that failed, worded for a player.
#[derive(Debug, thiserror::Error)]
#[error("cannot {action} {}: {cause}", printable(&path.to_string_lossy()))]
pub(crate) struct StorageError {
    action: &'static str,
    path: PathBuf,
    cause: io::Error,
}

impl StorageError {
    /// For `map_err`: `action` completes "cannot …".
    pub(crate) fn during(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        let path = path.to_owned();
        move |cause| Self { action, path, cause }
    }

    pub(crate) fn is_missing_file(&self) -> bool {
        matches!(self.cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
    }
}

/// Reads a whole file, refusing one of more than `limit` bytes.
pub(crate) fn read_limited(path: &Path, limit: u64) -> Result<Vec<u8>, StorageError> {
    let read = || {
        let file = File::open(path)?;
        let mut bytes = Vec::new();
        // Pipes and devices claim no length, so the read is capped as well.
        let too_large = file.metadata()?.len() > limit
            || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit;
        if too_large {
            return Err(io::Error::other(format!("it is over the limit of {limit} bytes")));
        }
        Ok(bytes)
    };
    read().map_err(StorageError::during("read", path))
}

/// Replaces a file so that a crash or a full disk leaves either the old contents or the new.
pub(crate) fn write_atomic(path: &Path, bytes: &[u8]) -> Result<(), StorageError> {
    let write = || {
        // Follow a link, so that a file kept elsewhere stays where its owner put it.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let mut draft = tempfile::NamedTempFile::new_in(make_parent(&target)?)?;
        if let Ok(old) = fs::metadata(&target) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(&target)?;
        Ok(())
    };
    // Only the kind, since the draft's random name means nothing to a player.
    let plain = |error: io::Error| io::Error::from(error.kind());
    write().map_err(plain).map_err(StorageError::during("write", path))
}

/// Renames a damaged file to the first free `NAME.damaged-N`, and returns that path.
pub(crate) fn set_aside(path: &Path) -> Result<PathBuf, StorageError> {
    let mut attempt = 1;
    let refuge = loop {
        let candidate = with_suffix(path, &format!(".damaged-{attempt}"));
        if !candidate.exists() {
            break candidate;
        }
        attempt += 1;
    };
    fs::rename(path, &refuge).map_err(StorageError::during("set aside", path))?;
    Ok(refuge)
}

/// Held while a file is read, changed and written back. Released on drop, or when the process dies.
#[must_use]
pub(crate) struct FileLock {
    _handle: File,
}

/// Waits until no other copy of the game is changing `path`.
pub(crate) fn lock(path: &Path) -> Result<FileLock, StorageError> {
    let acquire = || {
        make_parent(path)?;
        // The file itself is replaced on each write, so the lock needs a file of its own.
        let handle = File::options().create(true).append(true).open(with_suffix(path, ".lock"))?;
        handle.lock()?;
        Ok(FileLock { _handle: handle })
    };
    acquire().map_err(StorageError::during("write", path))
}

fn make_parent(path: &Path) -> io::Result<&Path> {
    let parent = path.parent().filter(|parent| !parent.as_os_str().is_empty());
    let parent = parent.unwrap_or(Path::new("."));
    fs::create_dir_all(parent)?;
    Ok(parent)
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = OsString::from(path);
    name.push(suffix);
    name.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_past_the_limit_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/file");
        write_atomic(&path, b"12345").unwrap();
        assert_eq!(read_limited(&path, 5).unwrap(), b"12345");
        assert!(read_limited(&path, 4).unwrap_err().to_string().contains("limit of 4 bytes"));
    }

    #[test]
    fn a_write_that_fails_twice_says_the_same_thing_and_leaves_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("taken");
        fs::create_dir(&path).unwrap();
        let message = format!("cannot write {}: is a directory", path.display());
        for _ in 0..2 {
            assert_eq!(write_atomic(&path, b"new").unwrap_err().to_string(), message);
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn each_damaged_file_gets_a_refuge_of_its_own() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        let refuges = ["first", "second"].map(|contents| {
            write_atomic(&path, contents.as_bytes()).unwrap();
            set_aside(&path).unwrap()
        });
        assert_eq!(refuges.map(|path| fs::read_to_string(path).unwrap()), ["first", "second"]);
        assert!(read_limited(&path, 10).unwrap_err().is_missing_file());
    }
}
