//! A signed distance on a grid: negative in the ground, positive in the air.

use bevy::math::{IVec2, Rect, Vec2};

use super::landmark::Landmark;

/// Samples are whole 64ths of a metre, so the field tells distances up to about 2 m.
const STEPS_PER_METRE: f32 = 64.0;

/// Outside the grid there is only air.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    nodes: IVec2,
    /// Row by row, from the bottom left.
    samples: Vec<i8>,
    /// They are ground like any other, and are listed so that they can be drawn.
    landmarks: Vec<Landmark>,
}

impl Field {
    /// The distance between neighbouring nodes, in metres.
    pub const CELL: f32 = 0.25;
    /// The greatest distance that a sample can tell, in metres.
    pub(super) const RANGE: f32 = i8::MAX as f32 / STEPS_PER_METRE;
    /// Some ten times the largest map that the game makes.
    pub const MOST_NODES: usize = 2_500_000;

    pub(crate) fn from_fn(nodes: IVec2, mut distance: impl FnMut(IVec2) -> f32) -> Self {
        let samples = nodes_between(IVec2::ZERO, nodes - 1).map(|node| quantise(distance(node)));
        Self { nodes, samples: samples.collect(), landmarks: Vec::new() }
    }

    /// `None` unless the samples fill whole rows of a sensible size.
    pub fn from_samples(columns: usize, samples: Vec<i8>) -> Option<Self> {
        let rows = samples.len().checked_div(columns)?;
        let sides = 2..=1 << 14;
        let fits = rows * columns == samples.len() && samples.len() <= Self::MOST_NODES;
        let nodes = IVec2::new(columns as i32, rows as i32);
        (fits && sides.contains(&columns) && sides.contains(&rows)).then(|| Self {
            nodes,
            samples,
            landmarks: Vec::new(),
        })
    }

    pub fn with_landmarks(self, landmarks: Vec<Landmark>) -> Self {
        Self { landmarks, ..self }
    }

    pub fn landmarks(&self) -> &[Landmark] {
        &self.landmarks
    }

    /// Most of its top is rock.
    pub fn is_roofed(&self) -> bool {
        const UNDER_THE_RIM: i32 = 5;
        let row = self.row((self.nodes.y - UNDER_THE_RIM).max(0), 0, self.nodes.x - 1);
        row.iter().filter(|&&sample| sample < 0).count() > row.len() / 2
    }

    pub fn samples(&self) -> &[i8] {
        &self.samples
    }

    /// Columns and rows.
    pub fn nodes(&self) -> IVec2 {
        self.nodes
    }

    /// The map, and as far beyond it as anything is kept.
    pub(crate) fn surroundings(&self) -> Rect {
        const FURTHEST_OFF_MAP: f32 = 500.0;
        Rect::from_corners(Vec2::ZERO, self.size()).inflate(FURTHEST_OFF_MAP)
    }

    /// In metres. The bottom left corner is the origin.
    pub fn size(&self) -> Vec2 {
        Self::position(self.nodes - 1)
    }

    #[inline]
    pub(super) fn position(node: IVec2) -> Vec2 {
        node.as_vec2() * Self::CELL
    }

    /// The node at the bottom left of the cell that holds `point`.
    #[inline]
    pub(super) fn cell_at(point: Vec2) -> IVec2 {
        // Truncating after an offset floors without a call into the maths library.
        const OFFSET: i32 = 1 << 12;
        let scaled = (point / Self::CELL).clamp(Vec2::splat(-OFFSET as f32), Vec2::splat(1e6));
        (scaled + OFFSET as f32).as_ivec2() - OFFSET
    }

    #[inline]
    pub(super) fn index(&self, node: IVec2) -> Option<usize> {
        let inside = (node.x as u32) < self.nodes.x as u32 && (node.y as u32) < self.nodes.y as u32;
        inside.then(|| node.y as usize * self.nodes.x as usize + node.x as usize)
    }

    /// Never exactly zero, so the outline never passes through a node.
    #[inline]
    pub(super) fn at(&self, node: IVec2) -> f32 {
        metres(self.sample(node))
    }

    #[inline]
    fn sample(&self, node: IVec2) -> i8 {
        self.index(node).map_or(i8::MAX, |index| self.samples[index])
    }

    /// Part of a row that is inside the grid, both ends included.
    #[inline]
    pub(super) fn row(&self, y: i32, first: i32, last: i32) -> &[i8] {
        let start = y as usize * self.nodes.x as usize;
        &self.samples[start + first as usize..start + last as usize + 1]
    }

    /// The samples at a cell's corners, anticlockwise from the bottom left.
    pub(super) fn corners(&self, cell: IVec2) -> [i8; 4] {
        let corner = |index: usize| self.sample(cell + CORNERS[index]);
        [corner(0), corner(1), corner(2), corner(3)]
    }

    /// The signed distance to the surface in metres, interpolated between nodes.
    pub fn distance(&self, point: Vec2) -> f32 {
        let cell = Self::cell_at(point);
        let within = (point / Self::CELL - cell.as_vec2()).clamp(Vec2::ZERO, Vec2::ONE);
        let [a, b, c, d] = self.corners(cell).map(metres);
        let (bottom, top) = (a + (b - a) * within.x, d + (c - d) * within.x);
        bottom + (top - bottom) * within.y
    }

    /// Makes a node at least this far from the ground.
    pub(super) fn raise(&mut self, node: IVec2, distance: f32) {
        if let Some(index) = self.index(node) {
            self.samples[index] = self.samples[index].max(quantise(distance));
        }
    }

    /// Makes a node at most this far from the ground. The rim stays air, which closes every outline.
    pub(super) fn lower(&mut self, node: IVec2, distance: f32) {
        let is_rim = node.cmpeq(IVec2::ZERO).any() || node.cmpeq(self.nodes - 1).any();
        if let Some(index) = self.index(node) {
            let distance = if is_rim { distance.max(0.0) } else { distance };
            self.samples[index] = self.samples[index].min(quantise(distance));
        }
    }
}

pub(super) const CORNERS: [IVec2; 4] = [IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y];

#[inline]
pub(super) fn metres(sample: i8) -> f32 {
    (f32::from(sample) + 0.5) / STEPS_PER_METRE
}

fn quantise(distance: f32) -> i8 {
    let steps = (distance * STEPS_PER_METRE).clamp(i8::MIN.into(), i8::MAX.into());
    let toward_zero = steps as i8;
    toward_zero - i8::from(f32::from(toward_zero) > steps)
}

/// Every grid point of a rectangle, corners included, row by row.
pub(super) fn nodes_between(first: IVec2, last: IVec2) -> impl Iterator<Item = IVec2> {
    (first.y..=last.y).flat_map(move |y| (first.x..last.x + 1).map(move |x| IVec2::new(x, y)))
}
