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
        let mut contour = Self::default();
        for cell in cells {
            let Some(ground) = Ground::in_cell(field, cell) else { continue };
            contour.outline.extend(ground.outline());
            let points = &ground.points[..ground.count];
            contour.fill.extend(points[1..].windows(2).map(|edge| [points[0], edge[0], edge[1]]));
        }
        contour
    }
}

/// Visits the outline in a rectangle of cells, corners included.
pub(super) fn visit_outline(
    field: &Field,
    (first, last): (IVec2, IVec2),
    mut visit: impl FnMut([Vec2; 2]),
) {
    for y in first.y..last.y + 1 {
        for x in first.x..last.x + 1 {
            let cell = IVec2::new(x, y);
            let [a, b, c, d] = field.corners(cell);
            // The sign bits say whether some corners, but not all, are in the ground.
            let is_crossed = (a | b | c | d) < 0 && (a & b & c & d) >= 0;
            if is_crossed && let Some(ground) = Ground::in_cell(field, cell) {
                ground.outline().for_each(&mut visit);
            }
        }
    }
}

pub(super) fn closest_point([from, to]: [Vec2; 2], point: Vec2) -> Vec2 {
    let along = to - from;
    let share = (point - from).dot(along) / along.length_squared().max(f32::MIN_POSITIVE);
    from + along * share.clamp(0.0, 1.0)
}

/// The convex, anticlockwise polygon of ground in one cell.
struct Ground {
    points: [Vec2; 6],
    count: usize,
    /// A bit for each point at which the polygon leaves the cell's border to follow the surface.
    exits: u8,
}

impl Ground {
    fn in_cell(field: &Field, cell: IVec2) -> Option<Self> {
        let samples = field.corners(cell);
        let corner = |index: usize| Field::position(cell + CORNERS[index]);
        let mut ground = Self { points: [Vec2::ZERO; 6], count: 0, exits: 0 };
        for here in 0..4 {
            let next = (here + 1) % 4;
            let is_solid = samples[here] < 0;
            if is_solid {
                ground.push(corner(here));
            }
            if is_solid != (samples[next] < 0) {
                // Always from the solid end, so that both cells along an edge agree to the bit.
                let (solid, air) = if is_solid { (here, next) } else { (next, here) };
                let (depth, height) = (metres(samples[solid]), metres(samples[air]));
                ground.exits |= u8::from(is_solid) << ground.count;
                ground.push(
                    corner(solid) + (corner(air) - corner(solid)) * (depth / (depth - height)),
                );
            }
        }
        (ground.count > 0).then_some(ground)
    }

    fn push(&mut self, point: Vec2) {
        self.points[self.count] = point;
        self.count += 1;
    }

    fn outline(&self) -> impl Iterator<Item = [Vec2; 2]> {
        let next = |index| if index + 1 == self.count { 0 } else { index + 1 };
        (0..self.count)
            .filter(|index| self.exits >> index & 1 == 1)
            .map(move |index| [self.points[index], self.points[next(index)]])
    }
}
