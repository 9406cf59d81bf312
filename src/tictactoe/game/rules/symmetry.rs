//! One name for a position and all its rotations and mirror images.

use super::position::with_board_to_play_in;
use super::{BoardKey, Cell, Move, Piece, Position, SmallBoard, Variant};

/// A position as seen from every side. Kept, it names each next position for little more work.
pub(crate) struct Images {
    position: Position,
    pieces: Vec<(&'static [Cell], BoardKey)>,
}

impl Images {
    pub(crate) fn of(position: &Position) -> Self {
        let symmetries = &position.variant().geometry().symmetries;
        let mut images: Vec<_> = symmetries.iter().map(|map| (map.as_slice(), [0; 2])).collect();
        for placed in position.pieces() {
            for (map, key) in &mut images {
                *key = with_piece(*key, map, placed);
            }
        }
        Self { position: *position, pieces: images }
    }

    /// The key that all the images share.
    pub(crate) fn key(&self) -> BoardKey {
        self.least(None, self.position.large_board().sent_to())
    }

    /// The key that all the images of the position after `next` share.
    pub(crate) fn key_after(&self, next: Move) -> BoardKey {
        let sent_to = match self.position.variant() {
            Variant::Ultimate => self.position.after(next).large_board().sent_to(),
            _ => None,
        };
        self.least(Some(next), sent_to)
    }

    fn least(&self, next: Option<Move>, sent_to: Option<SmallBoard>) -> BoardKey {
        let image = |&(map, key): &(&[Cell], BoardKey)| {
            let sent_to = sent_to.map(|board| SmallBoard::holding(map[board.centre().index()]));
            with_board_to_play_in(next.map_or(key, |next| with_piece(key, map, next)), sent_to)
        };
        self.pieces.iter().map(image).fold([u128::MAX; 2], Ord::min)
    }
}

fn with_piece(mut key: BoardKey, map: &[Cell], Move { cell, piece }: Move) -> BoardKey {
    let index = map[cell.index()].index();
    match piece {
        Piece::Mark(side) => key[side] |= 1 << index,
        Piece::Number(number) => key[0] |= u128::from(number) << (4 * index),
    }
    key
}
