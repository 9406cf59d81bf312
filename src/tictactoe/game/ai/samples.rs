//! Positions, and a plain search, that the tests of several AIs share.

use super::{Dice, all_best, random_position};
use crate::rules::{Ending, Move, Piece, Position, Side, Variant};

/// A position with `pieces` on the board, from random play that shuns threats while it can.
pub(super) fn calm_position(variant: Variant, pieces: usize, dice: &mut Dice) -> Position {
    let calmness = |after: Position| {
        (!after.is_over(), Side::BOTH.iter().all(|&side| after.threats(side).is_empty()))
    };
    let calmest = |from: &Position| all_best(from.moves(), |&next| calmness(from.after(next)));
    let tries = std::iter::repeat_with(|| random_position(variant, pieces, dice, calmest));
    tries.flatten().find(|position| !position.is_over()).unwrap()
}

/// Whether the side to move wins within `plies` by threats alone, tried the slow and obvious way.
pub(super) fn has_chain(position: &Position, plies: usize) -> bool {
    let me = position.turn();
    position.moves().map(|next| position.after(next)).any(|after| {
        let forces = plies >= 3 && after.threats(me.other()).is_empty();
        let block = after.threats(me).first().filter(|_| forces);
        after.ending() == Some(Ending::Won(me))
            || block.is_some_and(|cell| {
                has_chain(&after.after(Move { cell, piece: Piece::Mark(me.other()) }), plies - 2)
            })
    })
}
