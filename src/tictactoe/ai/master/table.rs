//! A transposition table: what a search knows of the positions it has met, in fixed memory.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::tictactoe::rules::BoardKey;

/// A newer entry takes the slot of an older one, which costs time but never truth.
pub(super) struct Table<T>(Vec<Option<(BoardKey, T)>>);

impl<T: Copy> Table<T> {
    /// A table of 2 to the power of `bits` slots.
    pub(super) fn new(bits: u32) -> Self {
        Self(vec![None; 1 << bits])
    }

    pub(super) fn get(&self, key: BoardKey) -> Option<T> {
        self.0[self.slot(key)].filter(|&(held, _)| held == key).map(|(_, value)| value)
    }

    pub(super) fn set(&mut self, key: BoardKey, value: T) {
        let slot = self.slot(key);
        self.0[slot] = Some((key, value));
    }

    fn slot(&self, key: BoardKey) -> usize {
        FxBuildHasher.hash_one(key) as usize & (self.0.len() - 1)
    }
}
