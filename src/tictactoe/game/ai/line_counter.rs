//! Rivals for testing and measuring the master's defence: they win, block, or else count the open
//! lines through each cell by a table of weights, and never look ahead.

use rand::seq::IndexedRandom;

use super::{Dice, all_best};
use crate::rules::{CellSet, Move, Position};

/// What a line is worth by the marks in it, from none to two.
#[derive(Clone, Copy, Debug)]
pub struct LineCounter {
    /// Where the rival has none.
    building: [i32; 3],
    /// Where it has none itself.
    spoiling: [i32; 3],
}

impl LineCounter {
    /// From the even-handed to those that only attack, only defend, or hoard their threats.
    pub const ALL: [Self; 12] = [
        Self { building: [1, 3, 9], spoiling: [1, 3, 9] },
        Self { building: [1, 4, 16], spoiling: [0, 3, 12] },
        Self { building: [1, 10, 100], spoiling: [1, 10, 100] },
        Self { building: [1, 2, 4], spoiling: [0, 1, 3] },
        Self { building: [1, 2, 3], spoiling: [1, 2, 3] },
        Self { building: [1, 5, 25], spoiling: [0, 0, 0] },
        Self { building: [1, 1, 1], spoiling: [0, 0, 0] },
        Self { building: [1, 2, 4], spoiling: [0, 5, 50] },
        Self { building: [1, 8, 40], spoiling: [0, 2, 20] },
        Self { building: [2, 7, 0], spoiling: [0, 2, 9] },
        Self { building: [1, 6, 4], spoiling: [0, 1, 2] },
        Self { building: [0, 0, 0], spoiling: [1, 4, 16] },
    ];

    pub fn choose(&self, position: &Position, dice: &mut Dice) -> Option<Move> {
        let (me, rival) = (position.turn(), position.turn().other());
        let worth = |&line: &CellSet| {
            let [mine, theirs] =
                [me, rival].map(|side| (line & position.owned_by(side)).len().min(2));
            i32::from(theirs == 0) * self.building[mine]
                + i32::from(mine == 0) * self.spoiling[theirs]
        };
        let merit = |next: &Move| {
            let lines = position.variant().geometry().lines_through(next.cell);
            let [wins, blocks] = [me, rival].map(|side| position.threats(side).contains(next.cell));
            (wins, blocks, lines.iter().map(worth).sum::<i32>())
        };
        all_best(position.moves(), merit).choose(dice).copied()
    }
}
