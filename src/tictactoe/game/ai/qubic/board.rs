//! A `qubic` position for searching: the marks on all 76 lines are counted at once, in bits.

use std::sync::LazyLock;

use crate::rules::{Move, Piece, Position, Variant};

/// A cell, from 0.
pub(super) type Spot = u8;
/// A bit for each cell.
pub(super) type Spots = u64;
/// A bit for each line.
pub(super) type Lines = u128;
pub(super) const ALL_LINES: Lines = (1 << 76) - 1;

struct Incidence {
    spots_on: [Spots; 128],
    lines_through: [Lines; 64],
}

static INCIDENCE: LazyLock<Incidence> = LazyLock::new(|| {
    let mut tables = Incidence { spots_on: [0; 128], lines_through: [0; 64] };
    for (index, line) in Variant::Qubic.geometry().lines.iter().enumerate() {
        for cell in line.iter() {
            tables.spots_on[index] |= 1 << cell.index();
            tables.lines_through[cell.index()] |= 1 << index;
        }
    }
    tables
});

#[inline]
pub(super) fn each(mut spots: Spots) -> impl Iterator<Item = Spot> + Clone {
    std::iter::from_fn(move || {
        let spot = (spots != 0).then(|| spots.trailing_zeros() as Spot)?;
        spots &= spots - 1;
        Some(spot)
    })
}

#[inline]
pub(super) fn has_several(spots: Spots) -> bool {
    spots & spots.wrapping_sub(1) != 0
}

#[inline]
fn lines_through(spot: Spot) -> Lines {
    INCIDENCE.lines_through[usize::from(spot & 63)]
}

/// Calls `visit` with the cells of each line.
#[inline]
pub(super) fn for_each_line(lines: Lines, mut visit: impl FnMut(Spots)) {
    let spots_on = &INCIDENCE.spots_on;
    each(lines as u64).for_each(|line| visit(spots_on[usize::from(line & 63)]));
    each((lines >> 64) as u64).for_each(|line| visit(spots_on[usize::from(line & 63 | 64)]));
}

pub(super) fn spot_of(next: Move) -> Spot {
    next.cell.index() as Spot
}

pub(super) fn move_on(position: &Position, spot: Spot) -> Move {
    let cell = Variant::Qubic.geometry().cell(usize::from(spot) + 1);
    Move { cell: cell.expect("a spot is under 64"), piece: Piece::Mark(position.turn()) }
}

/// One side's marks. Each line has a two-bit count of them, so a finished line cannot be held.
#[derive(Clone, Copy, Default)]
pub(super) struct Marks {
    pub(super) spots: Spots,
    ones: Lines,
    twos: Lines,
}

impl Marks {
    pub(super) fn on(spots: Spots) -> Self {
        each(spots).fold(Self::default(), |marks, spot| marks.with(spot))
    }

    #[inline]
    pub(super) fn with(&self, spot: Spot) -> Self {
        let lines = lines_through(spot);
        Self {
            spots: self.spots | 1 << spot,
            ones: self.ones ^ lines,
            twos: self.twos ^ (self.ones & lines),
        }
    }

    #[inline]
    pub(super) fn touched(&self) -> Lines {
        self.ones | self.twos
    }

    /// The lines with one of these marks and none of the `other`'s, and those with two.
    #[inline]
    pub(super) fn open_lines(&self, other: &Self) -> [Lines; 2] {
        [self.ones & !self.twos, self.twos & !self.ones].map(|lines| lines & !other.touched())
    }

    /// The cells on which this side would finish a line.
    #[inline]
    pub(super) fn threats(&self, other: &Self) -> Spots {
        let mut spots = 0;
        for_each_line(self.ones & self.twos & !other.touched(), |line| spots |= line);
        spots & !self.spots
    }

    /// The cells on which this side makes a threat, and those on which it makes two.
    #[inline]
    pub(super) fn threatening_spots(&self, other: &Self) -> (Spots, Spots) {
        let (mut threats, mut forks) = (0, 0);
        for_each_line(self.open_lines(other)[1], |line| {
            forks |= threats & line;
            threats |= line;
        });
        (threats & !self.spots, forks & !self.spots)
    }
}

/// The cells of the side to move, and of its rival.
pub(super) type Key = [Spots; 2];

/// A game that nobody has won.
#[derive(Clone, Copy, Default)]
pub(super) struct BitBoard {
    pub(super) mover: Marks,
    pub(super) rival: Marks,
}

impl BitBoard {
    pub(super) fn of(position: &Position) -> Self {
        let spots = |side| position.owned_by(side).iter().map(|cell| 1 << cell.index()).sum();
        Self::with_key([position.turn(), position.turn().other()].map(spots))
    }

    pub(super) fn with_key([mover, rival]: Key) -> Self {
        Self { mover: Marks::on(mover), rival: Marks::on(rival) }
    }

    pub(super) fn key(&self) -> Key {
        [self.mover.spots, self.rival.spots]
    }

    #[inline]
    pub(super) fn after(&self, spot: Spot) -> Self {
        Self { mover: self.rival, rival: self.mover.with(spot) }
    }

    /// As if the side to move could pass.
    pub(super) fn passed(&self) -> Self {
        Self { mover: self.rival, rival: self.mover }
    }

    pub(super) fn free(&self) -> Spots {
        !(self.mover.spots | self.rival.spots)
    }

    pub(super) fn placed(&self) -> usize {
        self.free().count_zeros() as usize
    }

    pub(super) fn winning_spots(&self) -> Spots {
        self.mover.threats(&self.rival)
    }

    pub(super) fn spots_to_block(&self) -> Spots {
        self.rival.threats(&self.mover)
    }

    /// The moves that do not lose at once, unless all do.
    pub(super) fn sensible_spots(&self) -> Spots {
        match self.spots_to_block() {
            0 => self.free(),
            blocks => blocks,
        }
    }
}
