//! Where a player's files live.

use std::path::PathBuf;

/// It is made on first write.
#[derive(Clone, Debug)]
pub struct DataFolder(PathBuf);

impl DataFolder {
    pub fn locate() -> Self {
        Self::at(super::platform::data_folder())
    }

    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    pub fn join(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }
}
