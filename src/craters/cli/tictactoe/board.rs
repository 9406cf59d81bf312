//! A position drawn in text, with a cube's layers side by side.

use std::fmt;

use tictactoe_game::rules::{Cell, Position, SmallBoard, Variant};

const BETWEEN_GRIDS: &str = "     ";
const ACROSS_ULTIMATE: &str = "---------+---------+---------";

/// The pieces, and the cell numbers to type: beside them on a flat board, and below on a cube.
pub(super) struct Drawing<'a> {
    pub(super) position: &'a Position,
    pub(super) last_move: Option<Cell>,
}

impl Drawing<'_> {
    fn rows(&self, label: impl Fn(Cell) -> String) -> Vec<String> {
        let shape = self.position.variant().geometry();
        let is_ultimate = self.position.variant() == Variant::Ultimate;
        let mut rows = Vec::new();
        for row in 0..shape.width {
            if is_ultimate && matches!(row, 3 | 6) {
                rows.push(ACROSS_ULTIMATE.to_owned());
            }
            let cell = |column, layer| {
                let wall = if is_ultimate && matches!(column, 3 | 6) { "|" } else { "" };
                wall.to_owned() + &label(shape.cell_at([column, row, layer]))
            };
            let in_layer =
                |layer| (0..shape.width).map(|column| cell(column, layer)).collect::<String>();
            rows.push((0..shape.layers).map(in_layer).collect::<Vec<_>>().join(BETWEEN_GRIDS));
        }
        rows
    }

    fn piece(&self, cell: Cell) -> String {
        let position = self.position;
        let symbol =
            position.piece_at(cell).map_or('.', |piece| piece.symbol().to_ascii_uppercase());
        match cell {
            _ if position.winning_cells().contains(cell) => format!("[{symbol}]"),
            _ if self.last_move == Some(cell) => format!("({symbol})"),
            _ => format!(" {symbol} "),
        }
    }

    /// A small board that has been won shows its winner in every cell.
    fn number(&self, cell: Cell) -> String {
        let position = self.position;
        match position.large_board().winner_of(SmallBoard::holding(cell)) {
            Some(side) => format!(" {} ", position.variant().side_name(side)),
            None if position.playable_cells().contains(cell) => format!("{cell:>2} "),
            None => " - ".to_owned(),
        }
    }
}

impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let pieces = self.rows(|cell| self.piece(cell)).into_iter();
        let numbers = self.rows(|cell| self.number(cell));
        let beside = |gap: &str| {
            pieces
                .clone()
                .zip(&numbers)
                .map(|(left, right)| format!("{left}{gap}{right}"))
                .collect()
        };
        let rows: Vec<String> = match self.position.variant() {
            _ if self.position.is_over() => pieces.collect(),
            Variant::Classic | Variant::Numerical => beside("   |  "),
            Variant::Ultimate => beside(BETWEEN_GRIDS),
            Variant::Cube | Variant::Qubic => {
                pieces.chain([String::new()]).chain(numbers).collect()
            }
        };
        rows.iter().try_for_each(|row| writeln!(f, "{}", format!("  {row}").trim_end()))
    }
}
