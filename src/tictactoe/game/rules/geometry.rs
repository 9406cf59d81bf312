//! The cells, lines and symmetries of a square or a cube.

use super::{Cell, CellSet, SmallBoard};

/// Column, row and layer, each from 0.
pub(crate) type Coordinates = [usize; 3];

pub struct Geometry {
    /// Cells along an edge.
    pub width: usize,
    pub layers: usize,
    pub cells: CellSet,
    /// In `ultimate`, those of the small boards.
    pub(crate) lines: Vec<CellSet>,
    lines_through: Vec<Vec<CellSet>>,
    /// Where each rotation or mirror image sends each cell.
    pub(super) symmetries: Vec<Vec<Cell>>,
}

impl Geometry {
    pub(super) fn new(width: usize, layers: usize) -> Self {
        Self::with_lines(width, layers, |shape| shape.find_lines(width))
    }

    pub(super) fn ultimate() -> Self {
        let is_in_one_board =
            |line: &CellSet| SmallBoard::all().any(|board| (*line - board.cells()).is_empty());
        Self::with_lines(9, 1, |shape| {
            shape.find_lines(3).into_iter().filter(is_in_one_board).collect()
        })
    }

    fn with_lines(width: usize, layers: usize, lines: impl Fn(&Self) -> Vec<CellSet>) -> Self {
        let mut shape = Self {
            width,
            layers,
            cells: (0..width * width * layers).map(Cell::at_index).collect(),
            lines: Vec::new(),
            lines_through: Vec::new(),
            symmetries: Vec::new(),
        };
        shape.lines = lines(&shape);
        let through = |cell| shape.lines.iter().copied().filter(|l| l.contains(cell)).collect();
        shape.lines_through = shape.cells.iter().map(through).collect();
        shape.symmetries = shape.find_symmetries();
        shape
    }

    pub fn cell_count(&self) -> usize {
        self.lines_through.len()
    }

    pub fn is_flat(&self) -> bool {
        self.layers == 1
    }

    pub fn lines_through(&self, cell: Cell) -> &[CellSet] {
        &self.lines_through[cell.index()]
    }

    /// The cell that people call `number`.
    pub fn cell(&self, number: usize) -> Option<Cell> {
        (1..=self.cell_count()).contains(&number).then(|| Cell::at_index(number - 1))
    }

    pub fn coordinates(&self, cell: Cell) -> Coordinates {
        let (index, width) = (cell.index(), self.width);
        [index % width, index / width % width, index / (width * width)]
    }

    pub fn layer(&self, layer: usize) -> CellSet {
        self.cells.iter().filter(|&cell| self.coordinates(cell)[2] == layer).collect()
    }

    /// The cell that lies `offset` columns, rows and layers from another, if the board reaches it.
    pub fn step(&self, from: Cell, offset: [isize; 3]) -> Option<Cell> {
        let mut to = self.coordinates(from);
        for (axis, extent) in [self.width, self.width, self.layers].into_iter().enumerate() {
            to[axis] = to[axis].checked_add_signed(offset[axis]).filter(|&at| at < extent)?;
        }
        Some(self.cell_at(to))
    }

    pub fn cell_at(&self, [column, row, layer]: Coordinates) -> Cell {
        Cell::at_index(column + self.width * (row + self.width * layer))
    }

    fn find_lines(&self, length: usize) -> Vec<CellSet> {
        // The 13 directions that come after "stand still" are the opposites of the 13 before it.
        let directions = (14..27).map(|code| [code % 3 - 1, code / 3 % 3 - 1, code / 9 - 1]);
        let line_from = |start, direction: [isize; 3]| {
            let steps = 0..length as isize;
            steps.map(|far| self.step(start, direction.map(|unit| unit * far))).collect()
        };
        directions
            .flat_map(|direction| self.cells.iter().filter_map(move |at| line_from(at, direction)))
            .collect()
    }

    /// Each symmetry puts the axes in some order, and reverses some of them.
    fn find_symmetries(&self) -> Vec<Vec<Cell>> {
        const AXIS_ORDERS: [Coordinates; 6] =
            [[0, 1, 2], [1, 0, 2], [0, 2, 1], [2, 0, 1], [1, 2, 0], [2, 1, 0]];
        let (orders, reversals) = if self.is_flat() { (2, 0b100) } else { (6, 0b1000) };
        let image = |cell, order: Coordinates, reversed: u8| {
            let from = self.coordinates(cell);
            self.cell_at(order.map(|axis| match reversed >> axis & 1 {
                0 => from[axis],
                _ => self.width - 1 - from[axis],
            }))
        };
        let mut symmetries = Vec::new();
        for &order in &AXIS_ORDERS[..orders] {
            for reversed in 0..reversals {
                symmetries.push(self.cells.iter().map(|at| image(at, order, reversed)).collect());
            }
        }
        symmetries
    }
}
