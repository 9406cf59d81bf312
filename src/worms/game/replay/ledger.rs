//! `replays.json`: what the library knows of its files that they cannot say themselves.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use store::JsonFile;

/// Both hold names of files in `replays/`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ledger {
    /// Those that were played here, and not only brought in. With no list, all count.
    pub(super) played: Option<BTreeSet<String>>,
    /// Royales that the game recorded unasked, which are all that it ever deletes.
    pub(super) unasked: BTreeSet<String>,
}

impl JsonFile for Ledger {
    const NAME: &str = "replays.json";
    const VERSION: u64 = 1;

    /// A royale that is restored has been asked for.
    fn merge(&mut self, other: Self) {
        if let Some((own, other)) = self.played.as_mut().zip(other.played) {
            own.extend(other);
        }
    }
}
