//! All of a data folder as one file. `docs/settings.md` describes the bytes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::error::StorageError;
use super::folder::DataFolder;
use super::platform::{list, read_limited};
use super::text::printable;

const MAGIC: &[u8] = b"CRATERS BACKUP\n";
const VERSION: u32 = 1;

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error(transparent)]
    Storage(#[from] StorageError),
    #[error("it is not a Noughts & Craters backup")]
    NotABackup,
    #[error("the backup is damaged or cut short")]
    Damaged,
    #[error("the backup is from a newer release")]
    Newer,
    #[error("the backup holds “{}”, which is no place for a file of the game's", printable(.0))]
    StrayPath(String),
    #[error("your files come to more than a backup's limit of {} MiB", Backup::LARGEST >> 20)]
    TooLarge,
}

#[derive(Serialize, Deserialize)]
pub struct Backup {
    version: u32,
    /// By `name` or `folder/name`.
    #[serde(default)]
    files: BTreeMap<String, ByteBuf>,
    /// When each file in a folder last changed, in milliseconds since 1970.
    #[serde(default)]
    times: BTreeMap<String, u64>,
}

impl Backup {
    pub const EXTENSION: &str = "craters-backup";
    /// In bytes.
    pub const LARGEST: u64 = 256 << 20;

    /// Of the files in `home` and in these folders of it. It is whole, or it is an error.
    pub fn of(home: &DataFolder, folders: &[&str]) -> Result<Vec<u8>, BackupError> {
        let (mut files, mut times, mut total) = (BTreeMap::new(), BTreeMap::new(), 0);
        for (name, path, time) in Self::files_in(home, folders)? {
            let bytes = read_limited(&path, Self::LARGEST)?;
            total += bytes.len() as u64;
            if total > Self::LARGEST {
                return Err(BackupError::TooLarge);
            }
            if let Ok(age) = time.duration_since(SystemTime::UNIX_EPOCH)
                && name.contains('/')
            {
                times.insert(name.clone(), age.as_millis() as u64);
            }
            files.insert(name, bytes.into());
        }
        let mut file = MAGIC.to_vec();
        ciborium::into_writer(&Self { version: VERSION, files, times }, &mut file)
            .expect("it is plain data");
        file.extend(crc32fast::hash(&file).to_le_bytes());
        if file.len() as u64 > Self::LARGEST { Err(BackupError::TooLarge) } else { Ok(file) }
    }

    /// Each with the name that a backup gives it.
    pub fn files_in(
        home: &DataFolder,
        folders: &[&str],
    ) -> Result<Vec<(String, PathBuf, SystemTime)>, StorageError> {
        let mut files = Vec::new();
        for folder in [""].iter().chain(folders) {
            for (time, path) in list(&home.join(folder))? {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                if !name.starts_with('.') && !name.ends_with(".lock") && !Self::is_named(&path) {
                    let gap = if folder.is_empty() { "" } else { "/" };
                    files.push((format!("{folder}{gap}{name}"), path, time));
                }
            }
        }
        Ok(files)
    }

    pub fn is_named(path: &Path) -> bool {
        path.extension().is_some_and(|end| end.eq_ignore_ascii_case(Self::EXTENSION))
    }

    /// No file of it can lie outside the data folder and these folders of it.
    pub fn decode(file: &[u8], folders: &[&str]) -> Result<Self, BackupError> {
        if !file.starts_with(MAGIC) {
            return Err(BackupError::NotABackup);
        }
        let sealed = file.split_last_chunk().filter(|&(body, &sum)| {
            body.len() > MAGIC.len() && crc32fast::hash(body) == u32::from_le_bytes(sum)
        });
        let (body, _) = sealed.ok_or(BackupError::Damaged)?;
        let backup: Self =
            ciborium::from_reader(&body[MAGIC.len()..]).or(Err(BackupError::Damaged))?;
        if backup.version > VERSION {
            return Err(BackupError::Newer);
        }
        let is_stray = |path: &&String| {
            let in_folder = path.split_once('/').filter(|(folder, _)| folders.contains(folder));
            let name = in_folder.map_or(path.as_str(), |(_, name)| name);
            name.starts_with('.') || Path::new(name).file_name().is_none_or(|plain| plain != name)
        };
        match backup.files.keys().find(is_stray) {
            Some(path) => Err(BackupError::StrayPath(path.clone())),
            None => Ok(backup),
        }
    }

    pub fn time_of(&self, name: &str) -> Option<SystemTime> {
        SystemTime::UNIX_EPOCH.checked_add(Duration::from_millis(*self.times.get(name)?))
    }

    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(name, bytes)| (name.as_str(), &bytes[..]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sealed(version: u32, path: &str) -> Vec<u8> {
        let files = BTreeMap::from([(path.to_owned(), ByteBuf::from("x"))]);
        let mut file = MAGIC.to_vec();
        ciborium::into_writer(&Backup { version, files, times: BTreeMap::new() }, &mut file)
            .unwrap();
        file.extend(crc32fast::hash(&file).to_le_bytes());
        file
    }

    fn refusal(file: &[u8]) -> String {
        Backup::decode(file, &["maps"]).err().map(|why| why.to_string()).unwrap_or_default()
    }

    #[test]
    fn no_file_can_be_put_outside_the_games_folders() {
        for path in ["../x", "/etc/x", "maps/../../x", "other/x", "maps/", "", "..", ".profile"] {
            assert!(refusal(&sealed(1, path)).contains("no place for a file"), "{path}");
        }
        assert_eq!(["x.json", "maps/x.png"].map(|path| refusal(&sealed(1, path))), ["", ""]);
    }

    #[test]
    fn a_backup_that_is_cut_changed_or_newer_is_refused_whole() {
        let whole = sealed(1, "x");
        for at in MAGIC.len()..whole.len() {
            let mut changed = whole.clone();
            changed[at] ^= 1;
            assert!(
                refusal(&whole[..at]).contains("damaged") && refusal(&changed).contains("damaged")
            );
        }
        assert!(refusal(&sealed(2, "x")).contains("newer release"));
        assert!(refusal(b"PK").contains("not a Noughts & Craters backup"));
    }
}
