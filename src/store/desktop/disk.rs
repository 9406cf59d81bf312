//! The steps on a disk that whole files and journals share.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::error::{not_a_folder, over_limit};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

pub(super) fn read_up_to(file: &File, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // Pipes and devices claim no length, so the read is capped as well.
    let too_large = file.metadata()?.len() > limit
        || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit;
    if too_large {
        return Err(over_limit(limit));
    }
    Ok(bytes)
}

/// `bytes`, safe on disk under a random name, which is deleted unless it is persisted.
///
/// `tempfile`'s own ways to open and write would make the file private to its owner, and would put
/// the random name into every error.
pub(super) fn write_draft(folder: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    make_folder(folder)?;
    let open = |path: &Path| File::options().read(true).write(true).create_new(true).open(path);
    let draft = tempfile::Builder::new().make_in(folder, open)?;
    draft.as_file().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// Puts a draft in the place of `target`, with the permissions that that had.
pub(super) fn replace_with(draft: NamedTempFile, target: &Path) -> io::Result<File> {
    if let Ok(old) = fs::metadata(target) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    let file = draft.persist(target)?;
    sync_folder(folder_of(target))?;
    Ok(file)
}

/// Until its folder is synced, a power cut can undo a rename.
pub(super) fn sync_folder(folder: &Path) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    match File::open(folder).and_then(|folder| folder.sync_all()) {
        // Windows opens no folder this way, and some file systems sync none.
        Err(error) if matches!(error.kind(), InvalidInput | PermissionDenied | Unsupported) => {
            Ok(())
        }
        outcome => outcome,
    }
}

pub(super) fn make_folder(folder: &Path) -> io::Result<()> {
    if folder.is_file() { Err(not_a_folder(folder)) } else { fs::create_dir_all(folder) }
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A file kept elsewhere stays where its owner put it, even while the link points at nothing.
pub(super) fn follow_links(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), next);
    chain.take(MOST_LINKS).last().unwrap_or_default()
}
