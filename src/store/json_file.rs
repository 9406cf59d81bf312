//! A small versioned JSON file in the data folder.

use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::error::{StorageError, over_limit};
use super::folder::DataFolder;
use super::platform::{lock, read_limited, set_aside, write_atomic};
use super::text::{decode_text, printable, printable_path};

const MAX_BYTES: u64 = 16 << 20;

#[derive(Debug, thiserror::Error)]
pub enum JsonFileError {
    #[error(transparent)]
    Storage(#[from] StorageError),
    #[error("{} is damaged ({})", printable_path(.0), printable(.1))]
    Damaged(PathBuf, String),
    #[error("{} is from a newer release, so it is left as it is", printable_path(.0))]
    Newer(PathBuf),
}

impl JsonFileError {
    /// The whole store is out of reach, and its page has said so.
    pub fn is_told_already(&self) -> bool {
        matches!(self, Self::Storage(error) if error.is_told_already())
    }
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    contents: T,
}

/// With no file, the contents are the default.
pub trait JsonFile: Default + Serialize + DeserializeOwned {
    const NAME: &str;
    const VERSION: u64;

    /// Adds what `other` has and this lacks. It takes nothing away, and a second time adds nothing.
    fn merge(&mut self, other: Self);

    /// Merges another copy of the file into the one in `folder`.
    fn take_in(folder: &DataFolder, bytes: &[u8]) -> Result<(), JsonFileError> {
        let other = decode(Path::new(Self::NAME), bytes)?;
        Self::update(folder, &mut Vec::new(), |own| own.merge(other)).map(drop)
    }

    /// Changes nothing on disk.
    fn read(folder: &DataFolder) -> Result<Self, JsonFileError> {
        let path = folder.join(Self::NAME);
        match read_limited(&path, MAX_BYTES) {
            Ok(bytes) => decode(&path, &bytes),
            Err(error) if error.is_missing_file() => Ok(Self::default()),
            Err(error) => Err(error.into()),
        }
    }

    /// As [`Self::read`], but a damaged file is set aside. A sound one needs no lock, and so loads
    /// from a read-only folder.
    fn load(folder: &DataFolder, notices: &mut Vec<String>) -> Result<Self, JsonFileError> {
        match Self::read(folder) {
            Err(JsonFileError::Damaged(..)) => Self::update(folder, notices, |_| {}),
            read => read,
        }
    }

    /// Reads, changes and writes the file while no other copy of the game can. A damaged file is
    /// set aside first, with a word to `notices`; any other that cannot be read is left alone.
    fn update(
        folder: &DataFolder,
        notices: &mut Vec<String>,
        change: impl FnOnce(&mut Self),
    ) -> Result<Self, JsonFileError> {
        let path = folder.join(Self::NAME);
        let _lock = lock(&path)?;
        let mut contents = match Self::read(folder) {
            Err(error @ JsonFileError::Damaged(..)) => {
                let refuge = set_aside(&path)?;
                notices.push(format!("{error}, and was set aside as {}", printable_path(&refuge)));
                Self::default()
            }
            read => read?,
        };
        change(&mut contents);
        let file = Versioned { version: Self::VERSION, contents: &contents };
        let json = serde_json::to_vec_pretty(&file).expect("its keys are all text");
        if json.len() as u64 > MAX_BYTES {
            // It could never be read again.
            return Err(StorageError::during("write", &path)(over_limit(MAX_BYTES)).into());
        }
        write_atomic(&path, &json)?;
        Ok(contents)
    }
}

fn decode<T: JsonFile>(path: &Path, bytes: &[u8]) -> Result<T, JsonFileError> {
    let damaged = |why: &dyn ToString| JsonFileError::Damaged(path.to_owned(), why.to_string());
    let text = decode_text(bytes).ok_or_else(|| damaged(&"it is not text"))?;
    let file: Versioned<serde_json::Value> =
        serde_json::from_str(&text).map_err(|why| damaged(&why))?;
    if file.version > T::VERSION {
        return Err(JsonFileError::Newer(path.to_owned()));
    }
    serde_json::from_value(file.contents).map_err(|why| damaged(&why))
}
