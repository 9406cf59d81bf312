//! Builds rounded, vertex-coloured meshes. Every shape is a stack of rings with a skin over it.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

/// Facets in a quarter of a turn, on a small shape.
const QUARTER_STEPS: usize = 4;
const LATHE_STEPS: usize = 56;
/// The sides of a box are this much darker than its top, so that its edges show in any light.
const SIDE_SHADE: f32 = 0.22;
/// A ball smaller than this covers a few pixels, and gets few facets.
const TINY_RADIUS: f32 = 0.04;

#[derive(Clone, Copy)]
struct Vertex {
    place: Vec3,
    normal: Vec3,
    colour: Color,
}

#[derive(Default)]
pub(super) struct Model {
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

impl Model {
    pub(super) fn rounded_box(&mut self, centre: Vec3, size: Vec3, radius: f32, colour: Color) {
        // A ball cut into eighths, which are pulled apart to the corners of the box.
        let reach = size / 2.0 - radius;
        let ring = |latitude: f32, reach: Vec3| {
            let corner = move |quarter: usize| {
                let start = quarter as f32 * FRAC_PI_2;
                let outward = direction(0.0, start + FRAC_PI_2 / 2.0).signum() * reach;
                steps(start, start + FRAC_PI_2, QUARTER_STEPS).map(move |longitude| {
                    let normal = direction(latitude, longitude);
                    let colour = colour.mix(&Color::BLACK, SIDE_SHADE * (1.0 - normal.y));
                    Vertex { place: centre + outward + normal * radius, normal, colour }
                })
            };
            (0..4).flat_map(corner).collect()
        };
        let below = reach.with_y(-reach.y);
        let mut rings = vec![ring(FRAC_PI_2, reach * Vec3::Y)];
        rings.extend(steps(FRAC_PI_2, 0.0, QUARTER_STEPS).map(|latitude| ring(latitude, reach)));
        rings.extend(steps(0.0, -FRAC_PI_2, QUARTER_STEPS).map(|latitude| ring(latitude, below)));
        rings.push(ring(-FRAC_PI_2, below * Vec3::Y));
        self.skin(&rings);
    }

    /// `colours` are those of its underside and its top.
    pub(super) fn ball(&mut self, centre: Vec3, radii: Vec3, colours: [Color; 2]) {
        let facets = if radii.max_element() < TINY_RADIUS { 4 } else { 3 * QUARTER_STEPS };
        let ring = |latitude: f32| {
            let colour = colours[0].mix(&colours[1], 0.5 + latitude / PI);
            let vertex = |longitude| {
                let outward = direction(latitude, longitude);
                Vertex {
                    place: centre + outward * radii,
                    normal: (outward / radii).normalize(),
                    colour,
                }
            };
            steps(0.0, TAU, 2 * facets).map(vertex).collect()
        };
        self.skin(&steps(-FRAC_PI_2, FRAC_PI_2, facets).map(ring).collect::<Vec<_>>());
    }

    /// Turns a profile of (radius, height, colour), given from the top down, about the upright
    /// axis.
    pub(super) fn lathe(&mut self, centre: Vec3, profile: &[(f32, f32, Color)]) {
        let outline: Vec<_> = profile.iter().map(|&(radius, y, _)| Vec2::new(radius, y)).collect();
        let ring = |(index, &(radius, height, colour)): (usize, &(f32, f32, Color))| {
            let slope = tangent(&outline, index).perp();
            let vertex = |longitude| {
                let outward = direction(0.0, longitude);
                let place = centre + (outward * radius).with_y(height);
                Vertex { place, normal: (outward * slope.x).with_y(slope.y), colour }
            };
            steps(0.0, TAU, LATHE_STEPS).map(vertex).collect()
        };
        self.skin(&profile.iter().enumerate().map(ring).collect::<Vec<_>>());
    }

    /// A round rod along a smooth, level path of (x, z). It is a loop, or else has round ends.
    pub(super) fn tube(&mut self, path: &[Vec2], radius: f32, colour: Color) {
        let level = |point: Vec2| Vec3::new(point.x, 0.0, point.y);
        let ring = |index: usize, tilt: f32| -> Vec<Vertex> {
            let ahead = level(tangent(path, index));
            let vertex = |around: f32| {
                let across = Quat::from_axis_angle(ahead, around) * Vec3::Y;
                let normal = across * tilt.cos() + ahead * tilt.sin();
                Vertex { place: level(path[index]) + normal * radius, normal, colour }
            };
            steps(0.0, TAU, 4 * QUARTER_STEPS).map(vertex).collect()
        };
        let cap = if is_loop(path) { 0.0 } else { FRAC_PI_2 };
        let start = steps(-cap, 0.0, QUARTER_STEPS).map(|tilt| ring(0, tilt));
        let end = steps(0.0, cap, QUARTER_STEPS).map(|tilt| ring(path.len() - 1, tilt));
        let middle = (1..path.len() - 1).map(|index| ring(index, 0.0));
        self.skin(&start.chain(middle).chain(end).collect::<Vec<_>>());
    }

    /// An upright sheet that faces +z, in bands of (height, colour).
    pub(super) fn sheet(&mut self, width: f32, z: f32, bands: &[(f32, Color)]) {
        let edge = |&(y, colour): &(f32, Color)| {
            let vertex = |x| Vertex { place: Vec3::new(x, y, z), normal: Vec3::Z, colour };
            vec![vertex(-width / 2.0), vertex(width / 2.0)]
        };
        self.skin(&bands.iter().map(edge).collect::<Vec<_>>());
    }

    pub(super) fn finish(self) -> Mesh {
        let each = |part: fn(&Vertex) -> Vec3| self.vertices.iter().map(part).collect::<Vec<_>>();
        let colours = self.vertices.iter().map(|vertex| vertex.colour.to_linear().to_f32_array());
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, each(|vertex| vertex.place))
            .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, each(|vertex| vertex.normal))
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours.collect::<Vec<_>>())
            .with_inserted_indices(Indices::U32(self.indices))
    }

    /// Joins rings of equal length, each to the next.
    fn skin(&mut self, rings: &[Vec<Vertex>]) {
        let (first, length) = (self.vertices.len(), rings[0].len());
        self.vertices.extend(rings.iter().flatten());
        for ring in (0..rings.len() - 1).map(|ring| first + ring * length) {
            for step in 0..if length == 2 { 1 } else { length } {
                let (here, next) = (ring + step, ring + (step + 1) % length);
                self.triangle([here, next, next + length]);
                self.triangle([here, next + length, here + length]);
            }
        }
    }

    /// Winds the triangle to face the way its normals do, and drops it if it has no area.
    fn triangle(&mut self, mut corners: [usize; 3]) {
        let [a, b, c] = corners.map(|index| self.vertices[index]);
        let facing =
            (b.place - a.place).cross(c.place - a.place).dot(a.normal + b.normal + c.normal);
        if facing < 0.0 {
            corners.reverse();
        }
        if facing.abs() > 1e-8 {
            self.indices.extend(corners.map(|index| index as u32));
        }
    }
}

/// `count + 1` evenly spaced values, both ends included.
pub(super) fn steps(from: f32, to: f32, count: usize) -> impl Iterator<Item = f32> {
    (0..=count).map(move |step| from.lerp(to, step as f32 / count as f32))
}

fn direction(latitude: f32, longitude: f32) -> Vec3 {
    let level = Vec2::from_angle(longitude) * latitude.cos();
    Vec3::new(level.x, latitude.sin(), level.y)
}

fn is_loop(path: &[Vec2]) -> bool {
    path[0].abs_diff_eq(path[path.len() - 1], 1e-4)
}

fn tangent(path: &[Vec2], index: usize) -> Vec2 {
    let last = path.len() - 1;
    let (before, after) = match is_loop(path) && (index == 0 || index == last) {
        true => (last - 1, 1),
        false => (index.saturating_sub(1), last.min(index + 1)),
    };
    (path[after] - path[before]).normalize()
}
