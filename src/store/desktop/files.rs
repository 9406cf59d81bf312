//! Reads with a limit, writes that are all or nothing, and locks between copies of the game.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::disk::{self, folder_of, follow_links};
use crate::error::StorageError;

/// Reads a whole file, refusing one of more than `limit` bytes.
pub fn read_limited(path: &Path, limit: u64) -> Result<Vec<u8>, StorageError> {
    let read = File::open(path).and_then(|file| disk::read_up_to(&file, limit));
    read.map_err(StorageError::during("read", path))
}

/// Replaces a file so that a crash or a full disk leaves either the old contents or the new.
pub fn write_atomic(path: &Path, bytes: &[u8]) -> Result<(), StorageError> {
    let target = follow_links(path);
    let draft = disk::write_draft(folder_of(&target), bytes);
    let written = draft.and_then(|draft| disk::replace_with(draft, &target));
    written.map(drop).map_err(StorageError::during("write", path))
}

/// As [`write_atomic`], but it fails if anything has that name already.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<(), StorageError> {
    let write = || {
        disk::write_draft(folder_of(path), bytes)?.persist_noclobber(path)?;
        disk::sync_folder(folder_of(path))
    };
    write().map_err(StorageError::during("write", path))
}

/// Of a link, only the link goes.
pub fn delete(path: &Path) -> Result<(), StorageError> {
    fs::remove_file(path).map_err(StorageError::during("delete", path))
}

/// Renames a damaged file to the first free `NAME.damaged-N`, and returns that path.
pub fn set_aside(path: &Path) -> Result<PathBuf, StorageError> {
    let target = follow_links(path);
    let mut refuges = (1..).map(|number: u64| with_suffix(&target, &format!(".damaged-{number}")));
    let refuge = refuges.find(|refuge| refuge.symlink_metadata().is_err()).unwrap_or_default();
    let renamed = fs::rename(&target, &refuge).and_then(|()| disk::sync_folder(folder_of(&target)));
    renamed.map(|()| refuge).map_err(StorageError::during("set aside", path))
}

/// The files in a folder, each with when it last changed. A folder yet to be made has none.
pub fn list(folder: &Path) -> Result<Vec<(SystemTime, PathBuf)>, StorageError> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.map_err(StorageError::during("read", folder))?,
    };
    let dated = |path: PathBuf| {
        let facts = path.metadata().ok().filter(fs::Metadata::is_file)?;
        Some((facts.modified().ok()?, path))
    };
    Ok(entries.flatten().filter_map(|entry| dated(entry.path())).collect())
}

/// Held while a file is read, changed and written back. Released on drop, or when the process dies.
#[must_use]
pub struct FileLock {
    _handle: File,
}

/// Waits until no other copy of the game is changing `path`.
pub fn lock(path: &Path) -> Result<FileLock, StorageError> {
    let acquire = || {
        disk::make_folder(folder_of(path))?;
        // The file itself is replaced on each write, so the lock needs a file of its own. Windows
        // locks no file that is open only for appending.
        let mut options = File::options();
        options.read(true).write(true).create(true).truncate(false);
        let handle = options.open(with_suffix(path, ".lock"))?;
        handle.lock()?;
        Ok(FileLock { _handle: handle })
    };
    acquire().map_err(StorageError::during("write", path))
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
    fn a_failed_write_gives_the_systems_own_words_each_time_and_leaves_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("taken");
        fs::create_dir(&path).unwrap();
        let system = fs::rename(tempfile::NamedTempFile::new().unwrap(), &path).unwrap_err();
        let message = format!("cannot write {}: {system}", path.display());
        for _ in 0..2 {
            assert_eq!(write_atomic(&path, b"new").unwrap_err().to_string(), message);
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_new_file_never_takes_the_place_of_another() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/file");
        write_new(&path, b"first").unwrap();
        assert!(write_new(&path, b"second").is_err());
        assert_eq!(fs::read(&path).unwrap(), b"first");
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

    #[test]
    fn a_file_that_stands_where_a_folder_should_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path().join("home");
        fs::write(&home, "").unwrap();
        for path in [home.join("file"), home.join("deeper/file")] {
            for error in [write_atomic(&path, b"").err(), lock(&path).err(), list(&path).err()] {
                let cause = format!("{} is a file, where a folder is needed", home.display());
                assert!(error.as_ref().unwrap().to_string().ends_with(&cause), "{error:?}");
            }
        }
    }

    #[test]
    fn a_new_file_has_the_usual_permissions_and_an_old_one_keeps_its_own() {
        let folder = tempfile::tempdir().unwrap();
        let [ours, usual] = ["ours", "usual"].map(|name| folder.path().join(name));
        let permissions = |path| fs::metadata(path).unwrap().permissions();
        write_atomic(&ours, b"").unwrap();
        fs::write(&usual, b"").unwrap();
        assert_eq!(permissions(&ours), permissions(&usual));
        #[cfg(unix)]
        {
            use std::os::unix::fs::PermissionsExt;
            fs::set_permissions(&ours, fs::Permissions::from_mode(0o640)).unwrap();
            write_atomic(&ours, b"new").unwrap();
            assert_eq!(permissions(&ours).mode() & 0o777, 0o640);
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_linked_file_is_set_aside_and_written_again_where_its_owner_keeps_it() {
        let folder = tempfile::tempdir().unwrap();
        let [link, target] = ["link", "elsewhere/file"].map(|name| folder.path().join(name));
        write_atomic(&target, b"damaged").unwrap();
        std::os::unix::fs::symlink("elsewhere/file", &link).unwrap();
        assert_eq!(set_aside(&link).unwrap(), folder.path().join("elsewhere/file.damaged-1"));
        write_atomic(&link, b"fresh").unwrap();
        assert!(link.is_symlink() && fs::read(target).unwrap() == b"fresh");
    }
}
