//! A position drawn in text, with a cube's layers side by side.

use std::fmt;

use crate::tictactoe::rules::{Cell, Position};

const BETWEEN_GRIDS: &str = "     ";

/// The pieces, and the cell numbers to type: beside them on a flat board, and below on a cube.
pub(super) struct Drawing<'a>(pub(super) &'a Position);

impl Drawing<'_> {
    /// One row of every layer.
    fn row(&self, row: usize, label: impl Fn(Cell) -> String) -> String {
        let shape = self.0.variant().geometry();
        let in_layer = |layer| {
            let here = |&cell: &Cell| shape.coordinates(cell)[1..] == [row, layer];
            shape.cells.iter().filter(here).map(&label).collect::<String>()
        };
        (0..shape.layers).map(in_layer).collect::<Vec<_>>().join(BETWEEN_GRIDS)
    }

    fn piece(&self, cell: Cell) -> String {
        let symbol = self.0.piece_at(cell).map_or('.', |piece| piece.symbol().to_ascii_uppercase());
        let wins = self.0.winning_cells().contains(cell);
        if wins { format!("[{symbol}]") } else { format!(" {symbol} ") }
    }

    fn number(&self, cell: Cell) -> String {
        match self.0.piece_at(cell) {
            Some(_) => " - ".to_owned(),
            None => format!("{cell:>2} "),
        }
    }
}

impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let shape = self.0.variant().geometry();
        let pieces = (0..shape.width).map(|row| self.row(row, |cell| self.piece(cell)));
        let numbers = (0..shape.width).map(|row| self.row(row, |cell| self.number(cell)));
        let rows: Vec<String> = if self.0.is_over() {
            pieces.collect()
        } else if shape.is_flat() {
            pieces.zip(numbers).map(|(left, right)| format!("{left}   |  {right}")).collect()
        } else {
            pieces.chain([String::new()]).chain(numbers).collect()
        };
        rows.iter().try_for_each(|row| writeln!(f, "{}", format!("  {row}").trim_end()))
    }
}
