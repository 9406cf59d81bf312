//! The large board of `ultimate`: who has won each small board, and which is to be played in.

use std::fmt;

use super::{Cell, CellSet, Side};

/// The lines of the large board, a bit for each small one.
const LARGE_LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const ALL_BOARDS: u16 = 0o777;
/// The cells of the top left small board.
const FIRST_BOARD: u128 = 0b111 | 0b111 << 9 | 0b111 << 18;

/// One of the nine. People number them from 1, left to right, top row first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SmallBoard(u8);

impl SmallBoard {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self)
    }

    pub fn holding(cell: Cell) -> Self {
        Self((cell.index() / 27 * 3 + cell.index() % 9 / 3) as u8)
    }

    /// Where a move on `cell` sends the rival: the board that lies in the large one as the cell
    /// does in its small one.
    pub(super) fn named_by(cell: Cell) -> Self {
        Self((cell.index() / 9 % 3 * 3 + cell.index() % 3) as u8)
    }

    pub(crate) fn number(self) -> u8 {
        self.0 + 1
    }

    pub fn cells(self) -> CellSet {
        CellSet(FIRST_BOARD << self.top_left())
    }

    pub fn centre(self) -> Cell {
        Cell::at_index(self.top_left() + 10)
    }

    /// The eight lines of the large board.
    pub(crate) fn lines() -> impl Iterator<Item = impl Iterator<Item = Self> + Clone> {
        LARGE_LINES.into_iter().map(Self::among)
    }

    fn among(bits: u16) -> impl Iterator<Item = Self> + Clone {
        CellSet(bits.into()).iter().map(|bit| Self(bit.index() as u8))
    }

    fn top_left(self) -> usize {
        usize::from(self.0 / 3 * 27 + self.0 % 3 * 3)
    }

    fn bit(self) -> u16 {
        1 << self.0
    }
}

impl fmt::Display for SmallBoard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "board {}", self.number())
    }
}

/// On the other boards this stays as it starts: nothing is finished, and nobody is sent anywhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LargeBoard {
    won: [u16; 2],
    /// Won or full.
    finished: u16,
    sent_to: Option<SmallBoard>,
}

impl LargeBoard {
    pub fn winner_of(&self, board: SmallBoard) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.won[side] & board.bit() != 0)
    }

    pub(crate) fn is_finished(&self, board: SmallBoard) -> bool {
        self.finished & board.bit() != 0
    }

    /// The board that the next move must be in, unless it may be in any open one.
    pub fn sent_to(&self) -> Option<SmallBoard> {
        self.sent_to
    }

    pub(super) fn finish(&mut self, board: SmallBoard, winner: Option<Side>) {
        self.finished |= board.bit();
        if let Some(side) = winner {
            self.won[side] |= board.bit();
        }
    }

    pub(super) fn send_to(&mut self, board: Option<SmallBoard>) {
        self.sent_to = board.filter(|&board| !self.is_finished(board));
    }

    pub(super) fn is_all_finished(&self) -> bool {
        self.finished == ALL_BOARDS
    }

    pub(super) fn open_cells(&self) -> CellSet {
        cells_of(ALL_BOARDS & !self.finished)
    }

    /// The lines of boards that `side` has won.
    pub(super) fn lines_of(
        &self,
        side: Side,
    ) -> impl Iterator<Item = impl Iterator<Item = SmallBoard> + Clone + use<>> + use<> {
        let won = self.won[side];
        LARGE_LINES.into_iter().filter(move |line| line & !won == 0).map(SmallBoard::among)
    }

    /// The cells of the open boards that would give `side` a line.
    pub(super) fn deciding_cells(&self, side: Side) -> CellSet {
        let gaps = LARGE_LINES.map(|line| line & !self.won[side]);
        let last_gaps = gaps.into_iter().filter(|gap| gap.is_power_of_two());
        cells_of(last_gaps.fold(0, |boards, gap| boards | gap) & !self.finished)
    }
}

fn cells_of(boards: u16) -> CellSet {
    SmallBoard::among(boards).fold(CellSet::EMPTY, |cells, board| cells | board.cells())
}
