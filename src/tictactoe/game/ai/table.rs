//! A transposition table: what a search knows of the positions it has met, in fixed memory.

use crate::rules::BoardKey;

pub(super) trait TableKey: Copy + Eq {
    /// Different keys should seldom share these.
    fn words(self) -> [u64; 2];
}

impl TableKey for [u64; 2] {
    fn words(self) -> [u64; 2] {
        self
    }
}

impl TableKey for BoardKey {
    fn words(self) -> [u64; 2] {
        self.map(|bits| bits as u64 ^ ((bits >> 64) as u64).wrapping_mul(MIXERS[0]))
    }
}

/// Arbitrary, with well-mixed bits. The hash is our own because what a search on a budget finds
/// depends on it, and the usual ones differ with the width of a pointer.
const MIXERS: [u64; 2] = [0x9E37_79B9_7F4A_7C15, 0xD1B5_4A32_D192_ED03];

/// A newer entry takes the slot of an older one, which costs time but never truth.
pub(super) struct TranspositionTable<K, T>(Vec<Option<(K, T)>>);

impl<K: TableKey, T: Copy> TranspositionTable<K, T> {
    /// A table of 2 to the power of `bits` slots.
    pub(super) fn new(bits: u32) -> Self {
        Self(vec![None; 1 << bits])
    }

    #[inline]
    pub(super) fn get(&self, key: K) -> Option<T> {
        self.0[self.slot(key)].filter(|&(held, _)| held == key).map(|(_, value)| value)
    }

    #[inline]
    pub(super) fn set(&mut self, key: K, value: T) {
        let slot = self.slot(key);
        self.0[slot] = Some((key, value));
    }

    #[inline]
    fn slot(&self, key: K) -> usize {
        let [first, second] = key.words();
        let product = u128::from(first ^ MIXERS[0]) * u128::from(second ^ MIXERS[1]);
        (product ^ product >> 64) as usize & (self.0.len() - 1)
    }
}
