//! A board with pieces on it, and the moves that lead on from it.

use super::{Cell, CellSet, Ending, LargeBoard, Move, Piece, Side, SmallBoard, Variant};

/// What a full line must sum to in `numerical`.
const WINNING_SUM: u8 = 15;
/// Bit n stands for the number n. Marks never run out, and use bit 0.
const NUMBERS_DEALT: [u16; 2] = [0b10_1010_1010, 0b01_0101_0100];
const MARKS_DEALT: [u16; 2] = [1, 1];

/// The cells of each side as bits; in `numerical`, four bits a cell and then zero. In
/// `ultimate` the board to play in follows the first side's cells.
pub type BoardKey = [u128; 2];

pub(super) fn with_board_to_play_in(
    [first, second]: BoardKey,
    board: Option<SmallBoard>,
) -> BoardKey {
    [first | u128::from(board.map_or(0, SmallBoard::number)) << 81, second]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("cell {0} is taken")]
    Taken(Cell),
    #[error("you do not hold {}", .0.symbol())]
    NotHeld(Piece),
    #[error("you were sent to {0}")]
    SentElsewhere(SmallBoard),
    #[error("{0} is finished")]
    Finished(SmallBoard),
}

/// A position that some game can reach. It is small, so searches copy it and never undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    variant: Variant,
    owned: [CellSet; 2],
    /// Four bits a cell; zero outside `numerical`.
    numbers: u64,
    hands: [u16; 2],
    /// The cells on which each side would finish a line.
    line_ends: [CellSet; 2],
    large_board: LargeBoard,
    placed: u8,
    ending: Option<Ending>,
}

impl Position {
    pub fn empty(variant: Variant) -> Self {
        Self {
            variant,
            owned: [CellSet::EMPTY; 2],
            numbers: 0,
            hands: if variant == Variant::Numerical { NUMBERS_DEALT } else { MARKS_DEALT },
            line_ends: [CellSet::EMPTY; 2],
            large_board: LargeBoard::default(),
            placed: 0,
            ending: None,
        }
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// How many pieces are on the board.
    pub(crate) fn placed(&self) -> usize {
        self.placed.into()
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn turn(&self) -> Side {
        Side::after(self.placed())
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    pub fn owned_by(&self, side: Side) -> CellSet {
        self.owned[side]
    }

    pub fn large_board(&self) -> &LargeBoard {
        &self.large_board
    }

    /// The empty cells, less those of finished small boards.
    pub(crate) fn free_cells(&self) -> CellSet {
        match self.variant {
            Variant::Ultimate => self.large_board.open_cells() - self.filled(),
            _ => self.variant.geometry().cells - self.filled(),
        }
    }

    /// Where the next move may go.
    pub fn playable_cells(&self) -> CellSet {
        match self.large_board.sent_to() {
            _ if self.is_over() => CellSet::EMPTY,
            Some(board) => board.cells() - self.filled(),
            None => self.free_cells(),
        }
    }

    /// The cells on which `side` would win the game with one move. In `ultimate` it may not be
    /// sent to them.
    pub fn threats(&self, side: Side) -> CellSet {
        match self.variant {
            Variant::Ultimate => self.line_ends[side] & self.large_board.deciding_cells(side),
            _ => self.line_ends[side],
        }
    }

    /// The cells on which `side` would finish a line: in `ultimate`, of a small board.
    pub fn line_ends(&self, side: Side) -> CellSet {
        self.line_ends[side]
    }

    /// The cells on which the side to move wins now.
    pub(crate) fn winning_moves(&self) -> CellSet {
        let threats = self.threats(self.turn());
        if threats.is_empty() { threats } else { threats & self.playable_cells() }
    }

    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        let side = Side::BOTH.into_iter().find(|&side| self.owned[side].contains(cell))?;
        Some(match self.variant {
            Variant::Numerical => Piece::Number(self.number_at(cell)),
            _ => Piece::Mark(side),
        })
    }

    /// The move that put each piece on the board, in the order of the cells.
    pub(super) fn pieces(&self) -> impl Iterator<Item = Move> {
        self.filled().iter().filter_map(|cell| Some(Move { cell, piece: self.piece_at(cell)? }))
    }

    /// The pieces that `side` can still play: its mark, or its unused numbers.
    pub fn hand(&self, side: Side) -> impl Iterator<Item = Piece> + Clone + use<> {
        let held = CellSet(self.hands[side].into()).iter();
        held.map(move |bit| match bit.index() {
            0 => Piece::Mark(side),
            number => Piece::Number(number as u8),
        })
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> + Clone + use<> {
        self.moves_on(self.playable_cells())
    }

    /// The moves on `cells`, which must be free.
    pub(crate) fn moves_on(&self, cells: CellSet) -> impl Iterator<Item = Move> + Clone + use<> {
        let hand = self.hand(self.turn());
        cells.iter().flat_map(move |cell| hand.clone().map(move |piece| Move { cell, piece }))
    }

    pub fn check(&self, attempt: Move) -> Result<(), IllegalMove> {
        if self.is_over() {
            Err(IllegalMove::GameOver)
        } else if self.filled().contains(attempt.cell) {
            Err(IllegalMove::Taken(attempt.cell))
        } else if !self.hand(self.turn()).any(|held| held == attempt.piece) {
            Err(IllegalMove::NotHeld(attempt.piece))
        } else if self.playable_cells().contains(attempt.cell) {
            Ok(())
        } else {
            let finished = IllegalMove::Finished(SmallBoard::holding(attempt.cell));
            Err(self.large_board.sent_to().map_or(finished, IllegalMove::SentElsewhere))
        }
    }

    /// The position after a move that is known to be legal.
    #[must_use]
    pub fn after(&self, Move { cell, piece }: Move) -> Self {
        let (side, shape) = (piece.side(), self.variant.geometry());
        let mut next = *self;
        next.owned[side] |= CellSet::of(cell);
        next.placed += 1;
        let ends_line = match piece {
            Piece::Mark(_) => {
                next.note_mark_threats(side, shape.lines_through(cell));
                self.line_ends[side].contains(cell)
            }
            Piece::Number(number) => {
                next.numbers |= u64::from(number) << (4 * cell.index());
                next.hands[side] &= !(1 << number);
                next.note_number_threats(&shape.lines);
                shape.lines_through(cell).iter().any(|&line| next.is_complete(line))
            }
        };
        if self.variant == Variant::Ultimate {
            next.note_small_board(cell, ends_line.then_some(side));
        } else if ends_line {
            next.ending = Some(Ending::Won(side));
        } else if next.filled() == shape.cells {
            next.ending = Some(Ending::Drawn);
        }
        next
    }

    /// The lines that have been completed. One move can complete several. In `ultimate` they run
    /// through the centres of three small boards.
    pub fn winning_lines(&self) -> impl Iterator<Item = CellSet> {
        let large = Side::BOTH.into_iter().flat_map(|side| self.large_board.lines_of(side));
        let small = self.finished_lines().filter(|_| self.variant != Variant::Ultimate);
        small.chain(large.map(|boards| boards.map(SmallBoard::centre).collect()))
    }

    /// The lines of cells that are complete.
    pub(super) fn finished_lines(&self) -> impl Iterator<Item = CellSet> {
        self.variant.geometry().lines.iter().copied().filter(|&line| self.is_complete(line))
    }

    pub fn winning_cells(&self) -> CellSet {
        let on_lines = self.winning_lines().fold(CellSet::EMPTY, |cells, line| cells | line);
        if self.variant != Variant::Ultimate {
            return on_lines;
        }
        let won_a_winning_board = |line: &CellSet| {
            line.iter().all(|cell| on_lines.contains(SmallBoard::holding(cell).centre()))
        };
        self.finished_lines().filter(won_a_winning_board).flat_map(CellSet::iter).collect()
    }

    /// Tells this position from every other on its board.
    pub(crate) fn key(&self) -> BoardKey {
        match self.variant {
            Variant::Numerical => [self.numbers.into(), 0],
            _ => with_board_to_play_in(self.owned.map(|cells| cells.0), self.large_board.sent_to()),
        }
    }

    fn note_small_board(&mut self, played: Cell, winner: Option<Side>) {
        let board = SmallBoard::holding(played);
        if winner.is_some() || (board.cells() - self.filled()).is_empty() {
            self.large_board.finish(board, winner);
            let has_line = |&side: &Side| self.large_board.lines_of(side).next().is_some();
            let drawn = self.large_board.is_all_finished().then_some(Ending::Drawn);
            self.ending = winner.filter(has_line).map(Ending::Won).or(drawn);
        }
        if self.large_board.is_finished(board) {
            self.line_ends = self.line_ends.map(|cells| cells - board.cells());
        }
        self.large_board.send_to((!self.is_over()).then(|| SmallBoard::named_by(played)));
    }

    fn filled(&self) -> CellSet {
        self.owned[0] | self.owned[1]
    }

    fn number_at(&self, cell: Cell) -> u8 {
        (self.numbers >> (4 * cell.index()) & 0xF) as u8
    }

    fn sum_of(&self, line: CellSet) -> u8 {
        line.iter().map(|cell| self.number_at(cell)).sum()
    }

    fn is_complete(&self, line: CellSet) -> bool {
        match self.variant {
            Variant::Numerical => {
                (line - self.filled()).is_empty() && self.sum_of(line) == WINNING_SUM
            }
            _ => self.owned.iter().any(|&cells| (line - cells).is_empty()),
        }
    }

    /// A mark's threat lasts until its cell is filled, so only the changed lines need a look.
    fn note_mark_threats(&mut self, side: Side, changed_lines: &[CellSet]) {
        for &line in changed_lines {
            let missing = line - self.owned[side];
            if !missing.has_several() {
                self.line_ends[side] |= missing;
            }
        }
        self.line_ends = self.line_ends.map(|cells| cells - self.filled());
    }

    /// A number's threat also ends when the number is used elsewhere, so all are found afresh.
    fn note_number_threats(&mut self, lines: &[CellSet]) {
        self.line_ends = [CellSet::EMPTY; 2];
        for &line in lines {
            let missing = line - self.filled();
            if !missing.has_several()
                && let Some(needed @ 1..=9) = WINNING_SUM.checked_sub(self.sum_of(line))
                && let holder = Piece::Number(needed).side()
                && self.hands[holder] >> needed & 1 == 1
            {
                self.line_ends[holder] |= missing;
            }
        }
    }
}
