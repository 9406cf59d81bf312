//! Makes a field out of a shape that is known only roughly, or is drawn as polygons.

use bevy::math::{IVec2, Vec2};
use noise::{NoiseFn, Perlin};

use super::contour::visit_outline;
use super::field::{Field, nodes_between};
use super::outline::{Outline, closest_point};
use super::regions::regions;

impl Field {
    /// `airiness` is positive in the air and negative in the ground, and only roughly a distance.
    /// Scraps of ground and bubbles of air of less than `smallest` m² are removed.
    pub fn shaped(size: Vec2, smallest: f32, airiness: impl Fn(Vec2) -> f32) -> Self {
        let nodes = (size / Self::CELL).as_ivec2() + 1;
        let rimmed = |point: Vec2| {
            // A rim of air closes every outline.
            let margin = point.x.min(size.x - point.x).min(size.y - point.y) - 1.5 * Self::CELL;
            airiness(point).max(-margin).max(Self::CELL / 2.0 - point.y)
        };
        let points = nodes_between(IVec2::ZERO, nodes - 1).map(Self::position);
        let mut rough = Vec::from_iter(points.map(rimmed));
        remove_specks(nodes, smallest, &mut rough);
        true_distances(&Self::from_fn(nodes, |node| rough[(node.y * nodes.x + node.x) as usize]))
    }
}

fn remove_specks(nodes: IVec2, smallest: f32, rough: &mut [f32]) {
    let fewest_nodes = (smallest / (Field::CELL * Field::CELL)) as usize;
    for ground in [true, false] {
        let found = regions(nodes, |index| (rough[index] < 0.0) == ground);
        for index in found.into_iter().filter(|region| region.len() < fewest_nodes).flatten() {
            rough[index] = if ground { Field::RANGE } else { -Field::RANGE };
        }
    }
}

/// The same shape, with each node holding its real distance to the outline.
fn true_distances(rough: &Field) -> Field {
    let nodes = rough.nodes();
    let mut squared = vec![f32::MAX; rough.samples().len()];
    visit_outline(rough, (IVec2::ZERO, nodes - 2), |segment| {
        let first = Field::cell_at(segment[0] - Field::RANGE).max(IVec2::ZERO);
        let last = (Field::cell_at(segment[0] + Field::RANGE) + 1).min(nodes - 1);
        for y in first.y..=last.y {
            let row =
                &mut squared[(y * nodes.x + first.x) as usize..=(y * nodes.x + last.x) as usize];
            let mut point = Field::position(IVec2::new(first.x, y));
            for least in row {
                *least = least.min(point.distance_squared(closest_point(segment, point)));
                point.x += Field::CELL;
            }
        }
    });
    Field::from_fn(nodes, |node| {
        squared[(node.y * nodes.x + node.x) as usize].sqrt().copysign(rough.at(node))
    })
}

/// In metres.
const BUMP_DEPTH: f32 = 0.22;
const BUMP_WIDTH: f32 = 3.1;

impl Field {
    /// `size` is in metres.
    pub fn drawn(size: Vec2, ground: &[Outline], hollows: &[Outline]) -> Self {
        let noise = Perlin::new(1);
        let nearest = |outlines: &[Outline], point| {
            outlines.iter().map(|outline| outline.distance(point)).fold(f32::MAX, f32::min)
        };
        Self::shaped(size, 0.0, |point| {
            let bump = noise.get((point / BUMP_WIDTH).as_dvec2().to_array()) as f32;
            nearest(ground, point).max(-nearest(hollows, point)) + BUMP_DEPTH * bump
        })
    }
}
