//! The steps on a disk that whole files and journals share.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tempfile::NamedTempFile;

use super::faults;
use crate::error::{not_a_folder, over_limit};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;
const DRAFT_PREFIX: &str = ".craters-draft-";
/// By now a living writer has locked its draft.
const TIME_TO_LOCK: Duration = Duration::from_secs(60);

pub(super) fn read_up_to(file: &File, limit: u64) -> io::Result<Vec<u8>> {
    faults::step()?;
    let mut bytes = Vec::new();
    // Pipes and devices claim no length, so the read is capped as well.
    let too_large = file.metadata()?.len() > limit
        || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit;
    if too_large {
        return Err(over_limit(limit));
    }
    Ok(bytes)
}

/// `bytes`, safe on disk under a random name, which is deleted unless it is persisted. The
/// file is locked, where the disk has locks.
///
/// `tempfile`'s own ways to open and write would make the file private to its owner, and would put
/// the random name into every error.
pub(super) fn write_draft(folder: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    make_folder(folder)?;
    let open = |path: &Path| File::options().read(true).write(true).create_new(true).open(path);
    sweep_once(folder);
    let draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder, open)?;
    let _nobody_sweeps_without_locks = draft.as_file().lock();
    faults::step()?;
    draft.as_file().write_all(bytes)?;
    faults::step()?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// Removes the drafts of copies of the game that were killed as they wrote.
fn sweep_once(folder: &Path) {
    static SWEPT: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    let mut swept = SWEPT.lock().unwrap_or_else(PoisonError::into_inner);
    if swept.iter().any(|done| done == folder) {
        return;
    }
    swept.push(folder.to_owned());
    let remove_if_dead = |path: PathBuf| {
        let draft = File::open(&path).ok()?;
        let facts = draft.metadata().ok()?;
        let was_locked = facts.len() > 0 || facts.modified().ok()?.elapsed().ok()? > TIME_TO_LOCK;
        (was_locked && draft.try_lock_shared().is_ok()).then(|| fs::remove_file(path))
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX) {
            let _or_else_next_time = remove_if_dead(entry.path());
        }
    }
}

/// `None` only if it is certain that nothing is there.
pub(super) fn unless_missing<T>(found: io::Result<T>) -> io::Result<Option<T>> {
    faults::step()?;
    match found {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        found => found.map(Some),
    }
}

/// Puts a draft in the place of `target`, with the permissions that that had.
pub(super) fn replace_with(draft: NamedTempFile, target: &Path) -> io::Result<File> {
    if let Some(old) = unless_missing(fs::metadata(target))? {
        draft.as_file().set_permissions(old.permissions())?;
    }
    let file = draft.persist(target)?;
    sync_folder(folder_of(target));
    Ok(file)
}

/// Until its folder is synced, a power cut can undo a rename. Windows and some file systems sync
/// none. Nor is any other failure reported: the rename stands, and its change must not be made twice.
pub(super) fn sync_folder(folder: &Path) {
    let _ = faults::step().and_then(|()| File::open(folder)?.sync_all());
}

pub(super) fn make_folder(folder: &Path) -> io::Result<()> {
    if folder.is_file() { Err(not_a_folder(folder)) } else { fs::create_dir_all(folder) }
}

/// Makes the folder of a file that another library is to create.
pub fn make_way_for(path: &Path) -> io::Result<()> {
    make_folder(folder_of(path))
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
