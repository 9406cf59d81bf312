//! What the learner has found the contents of a line to be worth, wherever on the board it lies.
//! This is how it judges boards that it has never met.
//!
//! A pattern says only what is on a line. What that means, even that a full line wins, is learned.

use crate::rules::{CellSet, Move, Piece, Position, SmallBoard, Variant};

/// How far one lesson moves a board's judgement toward the truth.
const LEARNING_RATE: f32 = 0.1;
/// How far each pattern moves when a winning move was not its first choice.
const CORRECTION: f32 = 0.05;
/// Far beyond what learning reaches. It keeps every sum finite.
const MAX_WEIGHT: f32 = 1_000.0;

/// A line of marks holds from none to four of each side's.
const MARK_PATTERNS: usize = 5 * 5;
/// Three digits, with 0 for none. Each side has a set for the numbers on a line, and another for
/// two on a line together with one that is still to be played.
const NUMBER_PATTERNS: usize = 10 * 10 * 10;
/// In `ultimate`: lines of a small board that may be played in next, of one that may not, and of
/// the large board.
const ULTIMATE_PATTERNS: usize = 3 * MARK_PATTERNS;

/// A weight for each pattern, as it is seen by the side that has just moved.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Patterns(pub(super) Vec<f32>);

impl Patterns {
    pub(super) fn new(variant: Variant) -> Self {
        let count = match variant {
            Variant::Classic | Variant::Cube | Variant::Qubic => MARK_PATTERNS,
            Variant::Numerical => 2 * 2 * NUMBER_PATTERNS,
            Variant::Ultimate => ULTIMATE_PATTERNS,
        };
        Self(vec![0.0; count])
    }

    /// None if these cannot be what it learned on that board.
    pub(super) fn with_weights(variant: Variant, weights: Vec<f32>) -> Option<Self> {
        let fits = weights.len() == Self::new(variant).0.len();
        (fits && weights.iter().all(|weight| weight.abs() <= MAX_WEIGHT)).then_some(Self(weights))
    }

    /// How a game is likely to go for the side that made `board`, from -1 to 1.
    pub(super) fn judge(&self, board: &Position) -> f32 {
        // In double precision the order of the lines does not show, so mirror images tie.
        let mut sum = 0.0;
        for_each_pattern(board, |pattern| sum += f64::from(self.0[pattern]));
        (sum / (1.0 + sum.abs())) as f32
    }

    /// Moves its judgement of `board` toward `truth`.
    pub(super) fn learn(&mut self, board: &Position, truth: f32) {
        let mut lines = 0_u16;
        for_each_pattern(board, |_| lines += 1);
        self.shift(board, LEARNING_RATE * (truth - self.judge(board)) / f32::from(lines.max(1)));
    }

    /// The `winning` move from `before` ended a game, so no other should look as good. Judgements
    /// alone would not teach that, since a board that is nearly won scores as well as a won one.
    pub(super) fn learn_to_prefer(&mut self, before: &Position, winning: Move) {
        let won = before.after(winning);
        let others = before.moves().filter(|&next| next != winning).map(|next| before.after(next));
        let judged = others.map(|board| (self.judge(&board), board));
        if let Some((worth, other)) = judged.max_by(|a, b| a.0.total_cmp(&b.0))
            && worth >= self.judge(&won)
        {
            self.shift(&won, CORRECTION);
            self.shift(&other, -CORRECTION);
        }
    }

    fn shift(&mut self, board: &Position, step: f32) {
        for_each_pattern(board, |pattern| {
            self.0[pattern] = (self.0[pattern] + step).clamp(-MAX_WEIGHT, MAX_WEIGHT);
        });
    }
}

fn for_each_pattern(board: &Position, mut visit: impl FnMut(usize)) {
    let lines = &board.variant().geometry().lines;
    let [own, rivals] = [board.turn().other(), board.turn()].map(|side| board.owned_by(side));
    let marks_on = |line: CellSet| 5 * (line & own).iter().count() + (line & rivals).iter().count();
    match board.variant() {
        Variant::Classic | Variant::Cube | Variant::Qubic => {
            lines.iter().map(|&line| marks_on(line)).filter(|&marks| marks > 0).for_each(visit);
        }
        Variant::Numerical => {
            lines.iter().for_each(|&line| number_patterns(board, line, &mut visit))
        }
        Variant::Ultimate => {
            let (open, playable) = (board.free_cells(), board.playable_cells());
            for &line in
                lines.iter().filter(|line| line.touches(open) && line.touches(own | rivals))
            {
                visit(marks_on(line) + MARK_PATTERNS * usize::from(line.touches(playable)));
            }
            let large = board.large_board();
            let worth = |small| {
                large.winner_of(small).map_or(0, |side| if side == board.turn() { 1 } else { 5 })
            };
            SmallBoard::lines()
                .for_each(|line| visit(2 * MARK_PATTERNS + line.map(worth).sum::<usize>()));
        }
    }
}

fn number_patterns(board: &Position, line: CellSet, visit: &mut impl FnMut(usize)) {
    let mut numbers = [0; 3];
    for (number, cell) in numbers.iter_mut().zip(line.iter()) {
        *number = board.piece_at(cell).and_then(Piece::number).map_or(0, usize::from);
    }
    numbers.sort_unstable();
    let [least, middle, most] = numbers;
    let side = 2 * NUMBER_PATTERNS * board.turn() as usize;
    visit(side + 100 * least + 10 * middle + most);
    if least == 0 && middle > 0 {
        let unplayed = board.hand(board.turn()).chain(board.hand(board.turn().other()));
        for number in unplayed.filter_map(Piece::number) {
            visit(side + NUMBER_PATTERNS + 100 * usize::from(number) + 10 * middle + most);
        }
    }
}
