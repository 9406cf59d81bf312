//! Positions as text, one character a cell. Reading one also proves that a game can reach it.

use std::fmt::{self, Write};

use super::{Cell, Move, Piece, Position, Side, Variant};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadPosition {
    #[error("{found:?} is not a piece in {variant}: use {}, and . for empty", pieces_of(*variant))]
    Character { found: char, variant: Variant },
    #[error(
        "{variant} has {} cells, but this has {found}{}",
        variant.geometry().cell_count(),
        board_with(*found)
    )]
    Length { found: usize, variant: Variant },
    #[error("the number {0} is repeated, but each is used only once")]
    RepeatedNumber(u8),
    #[error(
        "wrong counts: {first_name} has {first} and {second_name} has {second}, but {first_name} \
         moves first and so has as many as {second_name}, or one more",
        first_name = variant.side_name(Side::First),
        second_name = variant.side_name(Side::Second)
    )]
    Counts { first: usize, second: usize, variant: Variant },
    #[error("two winners: both X and O have a line")]
    TwoWinners,
    #[error("play went on after a win: the last move cannot have made every finished line")]
    PlayAfterWin,
}

fn pieces_of(variant: Variant) -> &'static str {
    if variant == Variant::Numerical { "1 to 9" } else { "x or o" }
}

fn board_with(cells: usize) -> String {
    let board = Variant::ALL.into_iter().find(|board| board.geometry().cell_count() == cells);
    board.map(|board| format!(", like {board}")).unwrap_or_default()
}

impl Position {
    pub(crate) fn parse(variant: Variant, text: &str) -> Result<Self, BadPosition> {
        let pieces = read_pieces(variant, text)?;
        check_supply(variant, &pieces)?;
        let mut position = Self::empty(variant);
        for &piece in &pieces {
            position = position.after(piece);
        }
        if position.winning_lines().next().is_none() {
            // No line is finished, so none was on the way here, whatever the order of the moves.
            return Ok(position);
        }
        replay_to_win(&position, &pieces)
    }
}

fn read_pieces(variant: Variant, text: &str) -> Result<Vec<Move>, BadPosition> {
    let is_layout = |c: char| c.is_whitespace() || matches!(c, ',' | '/' | '|' | '\u{feff}');
    let numerical = variant == Variant::Numerical;
    let read = |found: char| match found.to_ascii_lowercase() {
        '.' | '_' | '-' => Ok(None),
        'x' if !numerical => Ok(Some(Piece::Mark(Side::First))),
        'o' if !numerical => Ok(Some(Piece::Mark(Side::Second))),
        digit @ '1'..='9' if numerical => Ok(Some(Piece::Number(digit as u8 - b'0'))),
        _ => Err(BadPosition::Character { found, variant }),
    };
    let cells: Vec<_> =
        text.chars().filter(|&c| !is_layout(c)).map(read).collect::<Result<_, _>>()?;
    if cells.len() != variant.geometry().cell_count() {
        return Err(BadPosition::Length { found: cells.len(), variant });
    }
    let placed = |(index, piece): (usize, Option<Piece>)| {
        Some(Move { cell: Cell::at_index(index), piece: piece? })
    };
    Ok(cells.into_iter().enumerate().filter_map(placed).collect())
}

fn check_supply(variant: Variant, pieces: &[Move]) -> Result<(), BadPosition> {
    let uses_of = |number| pieces.iter().filter(|m| m.piece == Piece::Number(number)).count();
    if let Some(number) = (1..=9).find(|&number| uses_of(number) > 1) {
        return Err(BadPosition::RepeatedNumber(number));
    }
    let [first, second] =
        Side::BOTH.map(|side| pieces.iter().filter(|m| m.piece.side() == side).count());
    if first != second && first != second + 1 {
        return Err(BadPosition::Counts { first, second, variant });
    }
    Ok(())
}

/// A won position is reachable if a piece of the side that moved last lies on every finished line.
fn replay_to_win(heap: &Position, pieces: &[Move]) -> Result<Position, BadPosition> {
    let has_line = |side| heap.winning_lines().any(|line| (line - heap.owned_by(side)).is_empty());
    if heap.variant() != Variant::Numerical && Side::BOTH.into_iter().all(has_line) {
        return Err(BadPosition::TwoWinners);
    }
    let could_be_last = |candidate: &&Move| {
        candidate.piece.side() != heap.turn()
            && heap.winning_lines().all(|line| line.contains(candidate.cell))
    };
    let last = pieces.iter().find(could_be_last).ok_or(BadPosition::PlayAfterWin)?;
    let in_order = pieces.iter().filter(|&piece| piece != last).chain([last]);
    Ok(in_order.fold(Position::empty(heap.variant()), |position, &next| position.after(next)))
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut cells = self.variant().geometry().cells.iter();
        cells.try_for_each(|cell| f.write_char(self.piece_at(cell).map_or('.', Piece::symbol)))
    }
}
