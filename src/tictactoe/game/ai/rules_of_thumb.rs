//! The `rules` opponent. It looks one move ahead, so a fork beats it.

use super::all_best;
use crate::rules::{Cell, Ending, Move, Position, Variant};

pub(super) fn favourites(position: &Position) -> Vec<Move> {
    let (me, rival) = (position.turn(), position.turn().other());
    all_best(position.moves(), |&next| {
        let after = position.after(next);
        let wins = after.ending() == Some(Ending::Won(me));
        let blocks = match position.variant() {
            Variant::Ultimate => after.winning_moves().is_empty(),
            _ => position.threats(rival).contains(next.cell),
        };
        let lines = position.variant().geometry().lines_through(next.cell);
        let otherwise = match position.variant() {
            // The centre is on four lines, a corner on three and a side on two.
            Variant::Classic => lines.len(),
            Variant::Numerical => usize::from(after.threats(rival).is_empty()),
            Variant::Cube | Variant::Qubic => {
                lines.iter().filter(|line| !line.touches(position.owned_by(rival))).count()
            }
            Variant::Ultimate => ultimate_rank(position, next.cell, &after),
        };
        (wins, blocks, otherwise)
    })
}

/// Wins a small board; else sends the rival where it wins none; else blocks in this board.
fn ultimate_rank(position: &Position, cell: Cell, after: &Position) -> usize {
    let (me, rival) = (position.turn(), position.turn().other());
    let habits = [
        position.line_ends(me).contains(cell),
        !after.line_ends(rival).touches(after.playable_cells()),
        position.line_ends(rival).contains(cell),
    ];
    habits.into_iter().fold(0, |rank, holds| 2 * rank + usize::from(holds))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn choices(variant: Variant, position: &str) -> Vec<Move> {
        favourites(&Position::parse(variant, position).unwrap())
    }

    fn cells(variant: Variant, position: &str) -> Vec<u8> {
        choices(variant, position).iter().map(|choice| choice.cell.number()).collect()
    }

    #[test]
    fn it_wins_else_blocks_else_takes_centre_corner_side() {
        assert_eq!(cells(Variant::Classic, "xx. oo. ..."), [3]);
        assert_eq!(cells(Variant::Classic, "xx. ... o.."), [3]);
        assert_eq!(cells(Variant::Classic, "x.. ... ..."), [5]);
        assert_eq!(cells(Variant::Classic, "... .x. ..."), [1, 3, 7, 9]);
        assert_eq!(cells(Variant::Classic, "xox .x. oxo"), [4, 6]);
    }

    #[test]
    fn it_walks_into_the_fork_of_opposite_corners() {
        assert_eq!(cells(Variant::Classic, "x.. .o. ..x"), [3, 7]);
    }

    #[test]
    fn on_a_cube_it_takes_the_cell_on_the_most_open_lines() {
        assert_eq!(cells(Variant::Cube, &".".repeat(27)), [14]);
        // Of the 15 other cells on seven lines, 9 share a line with this corner.
        assert_eq!(cells(Variant::Qubic, &format!("x{}", ".".repeat(63))).len(), 15 - 9);
    }

    #[test]
    fn in_ultimate_it_takes_a_small_board_and_gives_none_away() {
        let choices = |top: &str, board| {
            cells(Variant::Ultimate, &format!("{:.<81}@{board}", top.replace(' ', "")))
        };
        assert_eq!(choices("xx. oo. ...", 1), [3]);
        // O would win board 2 if sent there, by the top middle cell.
        let careful = choices("... oo. x.. ... ... ..x", 1);
        assert!(careful.len() == 8 && !careful.contains(&2), "{careful:?}");
    }

    #[test]
    fn in_numerical_it_stops_only_a_line_that_the_rival_can_finish() {
        assert_eq!(choices(Variant::Numerical, "18. ... ..3")[0].to_string(), "6 on cell 3");
        assert!(cells(Variant::Numerical, "18. ... ...").iter().all(|&cell| cell == 3));

        // The top row needs a second 4, so it is no danger.
        let harmless = Position::parse(Variant::Numerical, "74. ... ...").unwrap();
        let safe = |&next: &Move| harmless.after(next).threats(harmless.turn().other()).is_empty();
        assert_eq!(favourites(&harmless), harmless.moves().filter(safe).collect::<Vec<_>>());
    }
}
