//! Marching squares: the one pass that gives the collider, the mesh and every contact.

use bevy::math::{IVec2, Rect, Vec2};

use super::field::{CORNERS, Field, metres, nodes_between};
use super::outline::closest_point;

/// The shape of the ground in one chunk, in world coordinates.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Contour {
    /// Where ground meets air, in no order. The ground is on the left of each segment, so the
    /// outward normal of `[a, b]` is `-(b - a).perp()`. Segments that meet share an exact point.
    pub outline: Vec<[Vec2; 2]>,
    /// Anticlockwise triangles that cover the ground, cell by cell.
    pub fill: Vec<[Vec2; 3]>,
}

impl Contour {
    /// Of any shape, by its signed distance, in squares of `cell` metres.
    pub fn of_shape(area: Rect, cell: f32, distance: impl Fn(Vec2) -> f32) -> Self {
        let cells = (area.size() / cell).ceil().as_ivec2();
        let place = |point: &mut Vec2| *point = area.min + *point * (cell / Field::CELL);
        let field = Field::from_fn(cells + 1, |node| distance(area.min + node.as_vec2() * cell));
        let mut contour = Self::trace(&field, nodes_between(IVec2::ZERO, cells - 1));
        contour.outline.as_flattened_mut().iter_mut().for_each(place);
        contour.fill.as_flattened_mut().iter_mut().for_each(place);
        contour
    }

    pub(super) fn trace(field: &Field, cells: impl Iterator<Item = IVec2>) -> Self {
        let (mut contour, mut ground) = (Self::default(), Vec::new());
        for cell in cells {
            let square = Square { cell, samples: field.corners(cell) };
            square.visit_outline(&mut |segment| contour.outline.push(segment));
            ground.clear();
            square.add_ground(&mut ground);
            contour
                .fill
                .extend(ground.windows(2).skip(1).map(|edge| [ground[0], edge[0], edge[1]]));
        }
        contour
    }
}

/// Visits the outline in a rectangle of cells, corners included.
pub(super) fn visit_outline(
    field: &Field,
    cells: (IVec2, IVec2),
    mut visit: impl FnMut([Vec2; 2]),
) {
    visit_surface_cells(field, cells, |square| square.visit_outline(&mut visit));
}

/// The way from the nearest point of the outline to `point`, if that is shorter than `reach`.
#[inline]
pub(super) fn away_from_outline(field: &Field, point: Vec2, reach: f32) -> Option<Vec2> {
    /// More than any rounding error, in metres, so that no cell is passed over that could matter.
    const SLACK: f32 = 0.001;
    let (mut least, mut away) = (reach * reach, None);
    let cells = (Field::cell_at(point - reach), Field::cell_at(point + reach));
    visit_surface_cells(field, cells, |square| {
        let from_middle = point - Field::position(square.cell) - Field::CELL / 2.0;
        let gap = (from_middle.abs() - (Field::CELL / 2.0 + SLACK)).max(Vec2::ZERO);
        if gap.length_squared() > least {
            return;
        }
        square.visit_outline(&mut |segment| {
            let offset = point - closest_point(segment, point);
            if offset.length_squared() < least {
                (least, away) = (offset.length_squared(), Some(offset));
            }
        });
    });
    away
}

/// Those that have both ground and air in them.
#[inline]
fn visit_surface_cells(
    field: &Field,
    (first, last): (IVec2, IVec2),
    mut visit: impl FnMut(Square),
) {
    let (first, last) = (first.max(IVec2::ZERO), last.min(field.nodes() - 2));
    if first.x > last.x {
        return;
    }
    for y in first.y..last.y + 1 {
        let (below, above) =
            (field.row(y, first.x, last.x + 1), field.row(y + 1, first.x, last.x + 1));
        for (x, (&[a, b], &[d, c])) in
            (first.x..).zip(below.array_windows().zip(above.array_windows()))
        {
            // The sign bits say whether some corners, but not all, are in the ground.
            if (a | b | c | d) < 0 && (a & b & c & d) >= 0 {
                visit(Square { cell: IVec2::new(x, y), samples: [a, b, c, d] });
            }
        }
    }
}

/// By a bit for each solid corner: for each segment, the corner after which the border leaves the
/// ground, and the one before which it comes back.
const SEGMENTS: [&[(usize, usize)]; 16] = [
    &[],
    &[(0, 0)],
    &[(1, 1)],
    &[(1, 0)],
    &[(2, 2)],
    &[(0, 2), (2, 0)],
    &[(2, 1)],
    &[(2, 0)],
    &[(3, 3)],
    &[(0, 3)],
    &[(1, 3), (3, 1)],
    &[(1, 3)],
    &[(3, 2)],
    &[(0, 2)],
    &[(3, 1)],
    &[],
];

/// One cell. Its corners count anticlockwise from the bottom left, round and round.
struct Square {
    cell: IVec2,
    samples: [i8; 4],
}

impl Square {
    #[inline]
    fn is_solid(&self, corner: usize) -> bool {
        self.samples[corner % 4] < 0
    }

    #[inline]
    fn position(&self, corner: usize) -> Vec2 {
        Field::position(self.cell + CORNERS[corner % 4])
    }

    /// Always measured from the solid end, so that both cells along an edge agree to the bit.
    #[inline]
    fn crossing(&self, solid: usize, air: usize) -> Vec2 {
        let (depth, height) = (metres(self.samples[solid % 4]), metres(self.samples[air % 4]));
        let from = self.position(solid);
        from + (self.position(air) - from) * (depth / (depth - height))
    }

    /// A segment runs from where the cell's border leaves the ground to where it next enters it.
    #[inline]
    fn visit_outline(&self, visit: &mut impl FnMut([Vec2; 2])) {
        let solid =
            self.samples.iter().rev().fold(0, |bits, &sample| bits << 1 | usize::from(sample < 0));
        for &(last_solid, next_solid) in SEGMENTS[solid] {
            visit([
                self.crossing(last_solid, last_solid + 1),
                self.crossing(next_solid, next_solid + 3),
            ]);
        }
    }

    /// The convex, anticlockwise polygon of ground.
    fn add_ground(&self, polygon: &mut Vec<Vec2>) {
        for corner in 0..4 {
            match (self.is_solid(corner), self.is_solid(corner + 1)) {
                (true, true) => polygon.push(self.position(corner)),
                (true, false) => {
                    polygon.extend([self.position(corner), self.crossing(corner, corner + 1)])
                }
                (false, true) => polygon.push(self.crossing(corner + 1, corner)),
                (false, false) => {}
            }
        }
    }
}
