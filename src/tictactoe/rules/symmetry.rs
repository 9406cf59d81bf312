//! One name for a position and all its rotations and mirror images.

use super::{BoardKey, Cell, Move, Piece, Position};

/// A position as seen from every side. Kept, it names each next position for little more work.
pub(crate) struct Images(Vec<(&'static [Cell], BoardKey)>);

impl Images {
    pub(crate) fn of(position: &Position) -> Self {
        let symmetries = &position.variant().geometry().symmetries;
        let mut images: Vec<_> = symmetries.iter().map(|map| (map.as_slice(), [0; 2])).collect();
        for placed in position.pieces() {
            for (map, key) in &mut images {
                *key = with_piece(*key, map, placed);
            }
        }
        Self(images)
    }

    /// The key that all the images share.
    pub(crate) fn key(&self) -> BoardKey {
        self.0.iter().map(|&(_, key)| key).fold([u64::MAX; 2], Ord::min)
    }

    /// The key that all the images of the position after `next` share.
    pub(crate) fn key_after(&self, next: Move) -> BoardKey {
        self.0.iter().map(|&(map, key)| with_piece(key, map, next)).fold([u64::MAX; 2], Ord::min)
    }
}

fn with_piece(mut key: BoardKey, map: &[Cell], Move { cell, piece }: Move) -> BoardKey {
    let index = map[cell.index()].index();
    match piece {
        Piece::Mark(side) => key[side] |= 1 << index,
        Piece::Number(number) => key[0] |= u64::from(number) << (4 * index),
    }
    key
}
