//! Marching squares: the one pass that gives the collider, the mesh and every contact.

use bevy::math::{IVec2, Vec2};

use super::field::{CORNERS, Field, metres};

/// The shape of the ground in one chunk, in world coordinates.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Contour {
    /// Where ground meets air, in no order. The ground is on the left of each segment, so the
    /// outward normal of `[a, b]` is `-(b - a).perp()`. Segments that meet share an exact point.
    pub(crate) outline: Vec<[Vec2; 2]>,
    /// Anticlockwise triangles that cover the ground, cell by cell.
    pub(crate) fill: Vec<[Vec2; 3]>,
}

impl Contour {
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
#[inline]
pub(super) fn visit_outline(
    field: &Field,
    (first, last): (IVec2, IVec2),
    mut visit: impl FnMut([Vec2; 2]),
) {
    let (first, last) = (first.max(IVec2::ZERO), last.min(field.nodes() - 2));
    if first.x > last.x {
        return;
    }
    for y in first.y..last.y + 1 {
        let (below, above) =
            (field.row(y, first.x, last.x + 1), field.row(y + 1, first.x, last.x + 1));
        for x in 0..below.len() - 1 {
            let (a, b, c, d) = (below[x], below[x + 1], above[x + 1], above[x]);
            // The sign bits say whether some corners, but not all, are in the ground.
            if (a | b | c | d) < 0 && (a & b & c & d) >= 0 {
                let cell = IVec2::new(first.x + x as i32, y);
                Square { cell, samples: [a, b, c, d] }.visit_outline(&mut visit);
            }
        }
    }
}

#[inline]
pub(super) fn closest_point([from, to]: [Vec2; 2], point: Vec2) -> Vec2 {
    let along = to - from;
    let share = (point - from).dot(along) / along.length_squared();
    from + along * share.clamp(0.0, 1.0)
}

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
        for corner in 0..4 {
            if self.is_solid(corner) && !self.is_solid(corner + 1) {
                let mut back = corner + 2;
                while !self.is_solid(back) {
                    back += 1;
                }
                visit([self.crossing(corner, corner + 1), self.crossing(back, back - 1)]);
            }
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
