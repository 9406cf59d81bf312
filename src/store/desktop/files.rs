//! Reads with a limit, writes that are all or nothing, and locks between copies of the game.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::disk::{self, folder_of, follow_links, unless_missing};
use super::faults;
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
        disk::sync_folder(folder_of(path));
        Ok(())
    };
    write().map_err(StorageError::during("write", path))
}

/// Says when a file that has just been made was last changed, wherever it came from.
pub fn backdate(path: &Path, time: SystemTime) -> Result<(), StorageError> {
    let dated = File::options().write(true).open(path).and_then(|file| file.set_modified(time));
    dated.map_err(StorageError::during("write", path))
}

/// Of a link, only the link goes.
pub fn delete(path: &Path) -> Result<(), StorageError> {
    fs::remove_file(path).map_err(StorageError::during("delete", path))
}

/// Renames a damaged file to the first free `NAME.damaged-N`, and returns that path.
pub fn set_aside(path: &Path) -> Result<PathBuf, StorageError> {
    let target = follow_links(path);
    let rename = || {
        for number in 1_u64.. {
            let refuge = target.with_added_extension(format!("damaged-{number}"));
            if unless_missing(refuge.symlink_metadata())?.is_none() {
                fs::rename(&target, &refuge)?;
                disk::sync_folder(folder_of(&target));
                return Ok(refuge);
            }
        }
        Err(io::ErrorKind::AlreadyExists.into())
    };
    rename().map_err(StorageError::during("set aside", path))
}

/// The files in a folder, each with when it last changed. A folder yet to be made has none.
pub fn list(folder: &Path) -> Result<Vec<(SystemTime, PathBuf)>, StorageError> {
    let read = || {
        let mut files = Vec::new();
        for entry in unless_missing(fs::read_dir(folder))?.into_iter().flatten() {
            let path = entry?.path();
            if let Some(facts) = unless_missing(path.metadata())?.filter(fs::Metadata::is_file) {
                files.push((facts.modified()?, path));
            }
        }
        Ok(files)
    };
    read().map_err(StorageError::during("read", folder))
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
        let handle = options.open(path.with_added_extension("lock"))?;
        faults::step()?;
        handle.lock()?;
        Ok(FileLock { _handle: handle })
    };
    acquire().map_err(StorageError::during("write", path))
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
    fn the_next_write_removes_a_draft_that_a_kill_left_and_none_that_is_being_written() {
        let folder = tempfile::tempdir().unwrap();
        let [dead, alive] =
            ["dead", "alive"].map(|name| folder.path().join(format!(".craters-draft-{name}")));
        [&dead, &alive].into_iter().for_each(|path| fs::write(path, "half").unwrap());
        let writer = File::open(&alive).unwrap();
        writer.lock().unwrap();
        write_atomic(&folder.path().join("file"), b"").unwrap();
        assert_eq!([dead.exists(), alive.exists()], [false, true]);
    }

    #[test]
    fn a_listing_is_whole_or_an_error_and_a_refuge_is_never_overwritten() {
        for steps in 0..4 {
            let folder = tempfile::tempdir().unwrap();
            let [path, refuge] = ["file", "file.damaged-1"].map(|name| folder.path().join(name));
            fs::write(&path, "new").and(fs::write(&refuge, "old")).unwrap();
            let (listed, has_failed) = faults::with_fault_after(steps, || list(folder.path()));
            assert_eq!(listed.ok().map(|files| files.len()), (!has_failed).then_some(2));
            _ = faults::with_fault_after(steps, || set_aside(&path));
            assert_eq!(fs::read_to_string(refuge).unwrap(), "old");
        }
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
