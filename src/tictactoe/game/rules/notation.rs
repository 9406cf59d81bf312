//! Positions as text, one character a cell. Reading one also checks that a game can reach it.

use std::fmt::{self, Write};

use super::position::with_board_to_play_in;
use super::{BoardKey, Cell, CellSet, Move, Piece, Position, Side, SmallBoard, Variant};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPosition {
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
    #[error("play went on in {0} after it was won")]
    PlayAfterSmallWin(SmallBoard),
    #[error("the board to play in is one digit after the @, from 1 to 9")]
    NoSuchBoard,
    #[error("{0} is finished, so nobody is sent to it: leave out the @")]
    SentToFinished(SmallBoard),
    #[error("the game is over, so there is no board to play in: leave out the @")]
    SentAfterEnd,
    #[error("no last move can have sent the player to {0}")]
    NeverSent(SmallBoard),
    #[error(
        "no last move can have left a free choice: end with @ and the board to play in, as in @5"
    )]
    NeverFree,
}

fn pieces_of(variant: Variant) -> &'static str {
    if variant == Variant::Numerical { "1 to 9" } else { "x or o" }
}

fn board_with(cells: usize) -> String {
    let board = Variant::ALL.into_iter().find(|board| board.geometry().cell_count() == cells);
    board.map(|board| format!(", like {board}")).unwrap_or_default()
}

impl Position {
    pub fn parse(variant: Variant, text: &str) -> Result<Self, BadPosition> {
        let (cells, sent_to) = match text.split_once('@') {
            Some((cells, board)) if variant == Variant::Ultimate => {
                (cells, Some(read_board(board)?))
            }
            _ => (text, None),
        };
        assemble(variant, &read_pieces(variant, cells)?, sent_to)
    }

    /// The position with this key, if there is one.
    pub(crate) fn with_key(variant: Variant, key: BoardKey) -> Option<Self> {
        let piece_at = |cell: Cell| match variant {
            Variant::Numerical => {
                let number = (key[0] >> (4 * cell.index()) & 0xF) as u8;
                (1..=9).contains(&number).then_some(Piece::Number(number))
            }
            _ => Side::BOTH
                .into_iter()
                .find(|&side| CellSet(key[side]).contains(cell))
                .map(Piece::Mark),
        };
        let cells = variant.geometry().cells.iter();
        let pieces: Vec<_> =
            cells.filter_map(|cell| Some(Move { cell, piece: piece_at(cell)? })).collect();
        let sent_to = SmallBoard::all().find(|&board| {
            with_board_to_play_in([0; 2], Some(board))[0]
                == (CellSet(key[0]) - Variant::Ultimate.geometry().cells).0
        });
        assemble(variant, &pieces, sent_to).ok().filter(|position| position.key() == key)
    }
}

fn assemble(
    variant: Variant,
    pieces: &[Move],
    sent_to: Option<SmallBoard>,
) -> Result<Position, BadPosition> {
    check_supply(variant, pieces)?;
    if variant == Variant::Ultimate {
        return assemble_ultimate(pieces, sent_to);
    }
    let position = heap_of(variant, pieces.iter());
    if position.winning_lines().next().is_none() {
        // No line is finished, so none was on the way here, whatever the order of the moves.
        return Ok(position);
    }
    replay_to_win(&position, pieces)
}

/// Puts pieces down with no regard to whose turn it is.
fn heap_of<'a>(variant: Variant, pieces: impl Iterator<Item = &'a Move>) -> Position {
    pieces.fold(Position::empty(variant), |position, &next| position.after(next))
}

/// Checks each small board, the large one and the last move, but not the order of earlier moves.
fn assemble_ultimate(
    pieces: &[Move],
    sent_to: Option<SmallBoard>,
) -> Result<Position, BadPosition> {
    let heap = heap_of(Variant::Ultimate, pieces.iter());
    // The cells that can have been played last in their board: those on all its finished lines.
    let mut last_cells = CellSet::EMPTY;
    for board in SmallBoard::all() {
        let lines = heap.finished_lines().filter(|line| line.touches(board.cells()));
        let shared = lines.fold(board.cells(), |cells, line| cells & line);
        if shared.is_empty() {
            return Err(BadPosition::PlayAfterSmallWin(board));
        }
        last_cells |= shared;
    }
    let large = heap.large_board();
    if Side::BOTH.into_iter().all(|side| large.lines_of(side).next().is_some()) {
        return Err(BadPosition::TwoWinners);
    }
    let with_last = |last: &Move| {
        let before = heap_of(Variant::Ultimate, pieces.iter().filter(|&piece| piece != last));
        before.winning_lines().next().is_none().then(|| before.after(*last))
    };
    let could_be_last =
        |last: &&Move| last.piece.side() != heap.turn() && last_cells.contains(last.cell);
    let mut ways: Vec<_> = pieces.iter().filter(could_be_last).filter_map(with_last).collect();
    if pieces.is_empty() {
        ways.push(heap);
    }
    let is_over = ways.first().ok_or(BadPosition::PlayAfterWin)?.is_over();
    ways.into_iter().find(|way| way.large_board().sent_to() == sent_to).ok_or(match sent_to {
        Some(_) if is_over => BadPosition::SentAfterEnd,
        Some(board) if large.is_finished(board) => BadPosition::SentToFinished(board),
        Some(board) => BadPosition::NeverSent(board),
        None => BadPosition::NeverFree,
    })
}

fn is_layout(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '/' | '|' | '\u{feff}')
}

fn read_board(text: &str) -> Result<SmallBoard, BadPosition> {
    let digit = text.trim_matches(is_layout);
    SmallBoard::all()
        .find(|board| board.number().to_string() == digit)
        .ok_or(BadPosition::NoSuchBoard)
}

fn read_pieces(variant: Variant, text: &str) -> Result<Vec<Move>, BadPosition> {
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
    Ok(heap_of(heap.variant(), pieces.iter().filter(|&piece| piece != last).chain([last])))
}

impl Position {
    /// The legal move that puts this symbol on the cell of this number.
    pub fn move_named(&self, cell: u8, symbol: char) -> Option<Move> {
        self.moves().find(|next| (next.cell.number(), next.piece.symbol()) == (cell, symbol))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut cells = self.variant().geometry().cells.iter();
        cells.try_for_each(|cell| f.write_char(self.piece_at(cell).map_or('.', Piece::symbol)))?;
        self.large_board().sent_to().map_or(Ok(()), |board| write!(f, "@{}", board.number()))
    }
}
