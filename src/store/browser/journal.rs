//! A file that grows, as `desktop/journal.rs` describes it. Only one tab has it at a time.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::files::{self, key};
use super::page;
use crate::error::StorageError;
use crate::write_beside;

pub struct Journal {
    path: PathBuf,
    /// How many bytes of whole entries it holds.
    length: usize,
}

pub struct Opened {
    pub contents: Vec<u8>,
    pub journal: Result<Journal, StorageError>,
}

impl Journal {
    pub fn create(
        folder: &Path,
        names: impl IntoIterator<Item = String>,
        bytes: &[u8],
    ) -> Result<Self, StorageError> {
        files::reach("record in", folder)?;
        let free = names.into_iter().map(|name| folder.join(name)).find(|it| !files::exists(it));
        let path = free.ok_or(ErrorKind::AlreadyExists.into());
        let mut journal =
            Self::holding(path.map_err(StorageError::during("record in", folder))?, 0);
        journal.append(bytes).map(|()| journal)
    }

    pub fn open(path: &Path, limit: u64) -> Result<Opened, StorageError> {
        refuse_if_open(path).map_err(StorageError::during("open", path))?;
        let contents = files::read_limited(path, limit)?;
        Ok(Opened { journal: Ok(Self::holding(path.to_owned(), contents.len())), contents })
    }

    fn holding(path: PathBuf, length: usize) -> Self {
        page::hold_file(&key(&path));
        Self { path, length }
    }

    pub fn is_open(path: &Path) -> bool {
        page::is_file_held(&key(path))
    }

    pub fn delete(path: &Path) -> Result<(), StorageError> {
        refuse_if_open(path).map_err(StorageError::during("delete", path))?;
        files::delete(path)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn disregard_after(&mut self, length: usize) {
        self.length = length;
    }

    pub fn append(&mut self, bytes: &[u8]) -> Result<(), StorageError> {
        self.step_aside_if_overtaken()?;
        page::write_file(&key(&self.path), self.length, bytes);
        self.length += bytes.len();
        Ok(())
    }

    /// A tab that is hidden or closed gets no frame, so the page is told beforehand what to add.
    pub fn append_on_parting(&mut self, bytes: &[u8]) -> Result<(), StorageError> {
        self.step_aside_if_overtaken()?;
        page::write_file_on_parting(&key(&self.path), self.length, bytes);
        Ok(())
    }

    pub fn replace_on_parting(&mut self, bytes: &[u8]) -> Result<(), StorageError> {
        self.step_aside_if_overtaken()?;
        page::write_file_on_parting(&key(&self.path), 0, bytes);
        Ok(())
    }

    /// Where tabs cannot lock a file, two may go on with it. Each then keeps its own.
    fn step_aside_if_overtaken(&mut self) -> Result<(), StorageError> {
        if let Some(own) = page::take_overtaken(&key(&self.path)) {
            let (path, _) = write_beside(&self.path, &own)?;
            *self = Self::holding(path, self.length);
        }
        Ok(())
    }

    pub fn replace(&mut self, bytes: &[u8]) -> Result<(), StorageError> {
        self.step_aside_if_overtaken()?;
        self.length = 0;
        self.append(bytes)
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        page::release_file(&key(&self.path));
    }
}

fn refuse_if_open(path: &Path) -> io::Result<()> {
    if Journal::is_open(path) {
        return Err(io::Error::new(ErrorKind::WouldBlock, "it is being played in another tab"));
    }
    Ok(())
}
