//! Whole files, as `desktop/files.rs` describes them.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::page;
use crate::error::{StorageError, over_limit};

/// What the page knows a file by.
pub(super) fn key(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

pub(super) fn exists(path: &Path) -> bool {
    page::file_time(&key(path)).is_some()
}

/// Until the page has read its storage, no file is known to be missing, and none may be replaced.
pub(super) fn reach(action: &'static str, path: &Path) -> Result<(), StorageError> {
    let out_of_reach =
        io::Error::new(ErrorKind::NotConnected, "the browser's storage does not answer");
    if page::are_files_known() {
        Ok(())
    } else {
        Err(StorageError::during(action, path)(out_of_reach))
    }
}

pub fn read_limited(path: &Path, limit: u64) -> Result<Vec<u8>, StorageError> {
    reach("read", path)?;
    let read = match page::read_file(&key(path)) {
        Some(bytes) if bytes.len() as u64 > limit => Err(over_limit(limit)),
        Some(bytes) => Ok(bytes),
        None => Err(ErrorKind::NotFound.into()),
    };
    read.map_err(StorageError::during("read", path))
}

pub fn write_atomic(path: &Path, bytes: &[u8]) -> Result<(), StorageError> {
    reach("write", path)?;
    page::write_file(&key(path), 0, bytes);
    Ok(())
}

pub fn write_new(path: &Path, bytes: &[u8]) -> Result<(), StorageError> {
    if exists(path) {
        return Err(StorageError::during("write", path)(ErrorKind::AlreadyExists.into()));
    }
    write_atomic(path, bytes)
}

pub fn backdate(path: &Path, time: SystemTime) -> Result<(), StorageError> {
    let age = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    reach("write", path).map(|()| page::backdate_file(&key(path), age.as_millis() as f64))
}

pub fn delete(path: &Path) -> Result<(), StorageError> {
    if !exists(path) {
        return Err(StorageError::during("delete", path)(ErrorKind::NotFound.into()));
    }
    page::delete_file(&key(path));
    Ok(())
}

pub fn set_aside(path: &Path) -> Result<PathBuf, StorageError> {
    let mut refuges =
        (1..).map(|number: u64| path.with_added_extension(format!("damaged-{number}")));
    let refuge = refuges.find(|refuge| !exists(refuge)).unwrap_or_default();
    write_new(&refuge, &read_limited(path, u64::MAX)?)?;
    delete(path).map(|()| refuge)
}

pub fn list(folder: &Path) -> Result<Vec<(SystemTime, PathBuf)>, StorageError> {
    reach("read", folder)?;
    let dated = |key: String| {
        let age = Duration::from_millis(page::file_time(&key)? as u64);
        Some((SystemTime::UNIX_EPOCH + age, PathBuf::from(key)))
    };
    let files = page::list_files().into_iter().filter_map(dated);
    Ok(files.filter(|(_, path)| path.parent() == Some(folder)).collect())
}

/// Only one tab plays at a time, and it has the files to itself: see `web/tabs.js`.
pub struct FileLock;

pub fn lock(_: &Path) -> Result<FileLock, StorageError> {
    Ok(FileLock)
}
