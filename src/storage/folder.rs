//! Where a player's files live.

use std::path::PathBuf;

/// The folder that `CRATERS_HOME` names, or the platform's usual one. It is made on first write.
#[derive(Clone, Debug)]
pub(crate) struct DataFolder(PathBuf);

impl DataFolder {
    pub(crate) fn locate() -> Self {
        match std::env::var_os("CRATERS_HOME").filter(|home| !home.is_empty()) {
            Some(home) => Self::at(home),
            None => Self::at(dirs::data_dir().unwrap_or_default().join("noughts-and-craters")),
        }
    }

    pub(crate) fn at(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    pub(crate) fn join(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }
}
