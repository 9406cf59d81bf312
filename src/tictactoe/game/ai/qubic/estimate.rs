//! Who stands better in a `qubic` position, going by open lines. It proves nothing.

use std::cmp::Reverse;

use super::board::{ALL_LINES, BitBoard, Lines, Spot, each, for_each_line};

/// What a line that the rival has not touched is worth, with one mark in it and with two.
const LINE_WORTH: [i32; 2] = [2, 9];

/// The open lines of the side to move, less those of its rival.
pub(super) fn estimate(board: &BitBoard) -> i32 {
    let worth = |[ones, twos]: [Lines; 2]| {
        LINE_WORTH[0] * ones.count_ones() as i32 + LINE_WORTH[1] * twos.count_ones() as i32
    };
    worth(board.mover.open_lines(&board.rival)) - worth(board.rival.open_lines(&board.mover))
}

/// What a move is worth for each line through its cell, by what the line holds already.
#[derive(Clone, Copy)]
pub(super) struct LineWeights {
    pub(super) empty: i32,
    /// With one mark and with two.
    pub(super) own: [i32; 2],
    pub(super) rivals: [i32; 2],
}

impl LineWeights {
    /// The change in the [`estimate`]. A threat is blocked at once, which spends its line.
    pub(super) const SOUND: Self = Self {
        empty: LINE_WORTH[0],
        own: [LINE_WORTH[1] - LINE_WORTH[0], -LINE_WORTH[1]],
        rivals: LINE_WORTH,
    };

    /// The worth of each cell to the side to move.
    pub(super) fn on(self, board: &BitBoard) -> impl Fn(Spot) -> i32 + use<> {
        let [own, rivals] =
            [board.mover.open_lines(&board.rival), board.rival.open_lines(&board.mover)];
        let empty = !(board.mover.touched() | board.rival.touched());
        let kinds = [empty, own[0], own[1], rivals[0], rivals[1]];
        let weights = [self.empty, self.own[0], self.own[1], self.rivals[0], self.rivals[1]];
        let mut worths = [0; 64];
        for (lines, weight) in kinds.into_iter().zip(weights) {
            for_each_line(lines & ALL_LINES, |line| {
                each(line).for_each(|spot| worths[usize::from(spot & 63)] += weight)
            });
        }
        move |spot| worths[usize::from(spot)]
    }
}

/// The moves that do not lose at once, the most promising first.
pub(super) fn likeliest_first(board: &BitBoard) -> Vec<Spot> {
    let mut spots: Vec<_> = each(board.sensible_spots()).collect();
    if spots.len() > 1 {
        let worth = LineWeights::SOUND.on(board);
        spots.sort_unstable_by_key(|&spot| (Reverse(worth(spot)), spot));
    }
    spots
}
