//! A board with pieces on it, and the moves that lead on from it.

use super::moves::IllegalMove;
use super::{Cell, CellSet, Ending, Move, Piece, Side, Variant};

/// The cells of each side as bits; in `numerical`, four bits a cell and then zero.
pub(crate) type BoardKey = [u64; 2];

/// What a full line must sum to in `numerical`.
const WINNING_SUM: u8 = 15;
/// Bit n stands for the number n. Marks never run out, and use bit 0.
const NUMBERS_DEALT: [u16; 2] = [0b10_1010_1010, 0b01_0101_0100];
const MARKS_DEALT: [u16; 2] = [1, 1];

/// A position that some game can reach. It is small, so searches copy it and never undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    variant: Variant,
    owned: [CellSet; 2],
    /// Four bits a cell; zero outside `numerical`.
    numbers: u64,
    hands: [u16; 2],
    threats: [CellSet; 2],
    placed: u8,
    ending: Option<Ending>,
}

impl Position {
    pub(crate) fn empty(variant: Variant) -> Self {
        Self {
            variant,
            owned: [CellSet::EMPTY; 2],
            numbers: 0,
            hands: if variant == Variant::Numerical { NUMBERS_DEALT } else { MARKS_DEALT },
            threats: [CellSet::EMPTY; 2],
            placed: 0,
            ending: None,
        }
    }

    pub(crate) fn variant(&self) -> Variant {
        self.variant
    }

    /// How many pieces are on the board.
    pub(crate) fn placed(&self) -> usize {
        self.placed.into()
    }

    /// Whose turn it is, or would be if the game were not over.
    pub(crate) fn turn(&self) -> Side {
        Side::after(self.placed())
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub(crate) fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    pub(crate) fn owned_by(&self, side: Side) -> CellSet {
        self.owned[side]
    }

    pub(crate) fn free_cells(&self) -> CellSet {
        self.variant.geometry().cells - self.filled()
    }

    /// The cells on which `side` could win with one move.
    pub(crate) fn threats(&self, side: Side) -> CellSet {
        self.threats[side]
    }

    pub(crate) fn piece_at(&self, cell: Cell) -> Option<Piece> {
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
    pub(crate) fn hand(&self, side: Side) -> impl Iterator<Item = Piece> + Clone + use<> {
        let held = CellSet(self.hands[side].into()).iter();
        held.map(move |bit| match bit.index() {
            0 => Piece::Mark(side),
            number => Piece::Number(number as u8),
        })
    }

    pub(crate) fn moves(&self) -> impl Iterator<Item = Move> + Clone + use<> {
        self.moves_on(if self.is_over() { CellSet::EMPTY } else { self.free_cells() })
    }

    /// The moves on `cells`, which must be free.
    pub(crate) fn moves_on(&self, cells: CellSet) -> impl Iterator<Item = Move> + Clone + use<> {
        let hand = self.hand(self.turn());
        cells.iter().flat_map(move |cell| hand.clone().map(move |piece| Move { cell, piece }))
    }

    pub(crate) fn check(&self, attempt: Move) -> Result<(), IllegalMove> {
        if self.is_over() {
            Err(IllegalMove::GameOver)
        } else if self.filled().contains(attempt.cell) {
            Err(IllegalMove::Taken(attempt.cell))
        } else if !self.hand(self.turn()).any(|held| held == attempt.piece) {
            Err(IllegalMove::NotHeld(attempt.piece))
        } else {
            Ok(())
        }
    }

    /// The position after a move that is known to be legal.
    #[must_use]
    pub(crate) fn after(&self, Move { cell, piece }: Move) -> Self {
        let (side, shape) = (piece.side(), self.variant.geometry());
        let mut next = *self;
        next.owned[side] |= CellSet::of(cell);
        next.placed += 1;
        let wins = match piece {
            Piece::Mark(_) => {
                next.note_mark_threats(side, shape.lines_through(cell));
                self.threats[side].contains(cell)
            }
            Piece::Number(number) => {
                next.numbers |= u64::from(number) << (4 * cell.index());
                next.hands[side] &= !(1 << number);
                next.note_number_threats(&shape.lines);
                shape.lines_through(cell).iter().any(|&line| next.is_complete(line))
            }
        };
        if wins {
            next.ending = Some(Ending::Won(side));
        } else if next.filled() == shape.cells {
            next.ending = Some(Ending::Drawn);
        }
        next
    }

    /// The lines that have been completed. One move can complete several.
    pub(crate) fn winning_lines(&self) -> impl Iterator<Item = CellSet> {
        self.variant.geometry().lines.iter().copied().filter(|&line| self.is_complete(line))
    }

    pub(crate) fn winning_cells(&self) -> CellSet {
        self.winning_lines().fold(CellSet::EMPTY, |cells, line| cells | line)
    }

    /// Tells this position from every other on its board.
    pub(crate) fn key(&self) -> BoardKey {
        match self.variant {
            Variant::Numerical => [self.numbers, 0],
            _ => self.owned.map(|cells| cells.0),
        }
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
                self.threats[side] |= missing;
            }
        }
        self.threats = self.threats.map(|cells| cells - self.filled());
    }

    /// A number's threat also ends when the number is used elsewhere, so all are found afresh.
    fn note_number_threats(&mut self, lines: &[CellSet]) {
        self.threats = [CellSet::EMPTY; 2];
        for &line in lines {
            let missing = line - self.filled();
            if !missing.has_several()
                && let Some(needed @ 1..=9) = WINNING_SUM.checked_sub(self.sum_of(line))
                && let holder = Piece::Number(needed).side()
                && self.hands[holder] >> needed & 1 == 1
            {
                self.threats[holder] |= missing;
            }
        }
    }
}
