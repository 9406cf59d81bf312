//! Builds one mesh out of many coloured, rounded parts.

use std::f32::consts::{PI, TAU};

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

/// A part's colour. Its last number says how much of the entity's tint the part takes.
#[derive(Clone, Copy)]
pub(super) struct Paint(pub(super) Vec4);

impl Paint {
    /// Whatever colour the entity is tinted.
    pub(super) const TINT: Self = Self(Vec4::ONE);
    pub(super) const DARK_TINT: Self = Self(Vec4::new(0.55, 0.55, 0.55, 1.0));
}

impl From<Color> for Paint {
    fn from(colour: Color) -> Self {
        Self(colour.to_linear().to_vec3().extend(0.0))
    }
}

pub(super) struct Kit {
    positions: Vec<Vec3>,
    normals: Vec<Vec3>,
    colours: Vec<Vec4>,
    indices: Vec<u32>,
    /// How many faces go round a part.
    sides: u32,
    /// Applies to the parts added from now on.
    pub(super) place: Transform,
}

impl Kit {
    pub(super) fn new(sides: u32) -> Self {
        let place = Transform::IDENTITY;
        Self { positions: vec![], normals: vec![], colours: vec![], indices: vec![], sides, place }
    }

    pub(super) fn ball(&mut self, centre: Vec3, radius: f32, paint: impl Into<Paint>) {
        self.egg(centre, Vec3::splat(radius), paint)
    }

    pub(super) fn egg(&mut self, centre: Vec3, radii: Vec3, paint: impl Into<Paint>) {
        self.round(centre, radii, 1.0, paint.into())
    }

    /// A box with soft edges.
    pub(super) fn block(&mut self, centre: Vec3, half: Vec3, paint: impl Into<Paint>) {
        self.round(centre, half, 0.22, paint.into())
    }

    /// A superellipsoid: a `roundness` of 1 is an ellipsoid, and it is a box toward 0.
    fn round(&mut self, centre: Vec3, radii: Vec3, roundness: f32, paint: Paint) {
        let (sides, rings) = (self.sides, self.sides.div_ceil(4) * 2);
        self.grid(rings, paint, |ring, side| {
            let (across, up) = (ring as f32 / rings as f32 * PI).sin_cos();
            let (z, x) = (side as f32 / sides as f32 * TAU).sin_cos();
            let outward = Vec3::new(x * across, -up, z * across);
            // Rounding error would give each pole a hole, once raised to a small power.
            let size =
                Vec3::select(outward.abs().cmplt(Vec3::splat(1e-4)), Vec3::ZERO, outward.abs());
            let bent = |power| size.powf(power).copysign(outward);
            (centre + bent(roundness) * radii, bent(2.0 - roundness) / radii)
        })
    }

    /// A skin over a spine of points, each with a radius. A radius of 0 closes an end.
    /// The spine lies in a plane of constant z.
    pub(super) fn tube(&mut self, spine: &[(Vec3, f32)], paint: impl Into<Paint>) {
        let sides = self.sides;
        let whole = spine[spine.len() - 1].0 - spine[0].0;
        self.grid(spine.len() as u32 - 1, paint.into(), |ring, side| {
            let ring = ring as usize;
            let (before, after) =
                (spine[ring.saturating_sub(1)], spine[(ring + 1).min(spine.len() - 1)]);
            let step = after.0 - before.0;
            let along = step.normalize_or(whole.normalize());
            let (z, x) = (side as f32 / sides as f32 * TAU).sin_cos();
            let outward = along.cross(Vec3::Z) * x + Vec3::Z * z;
            let normal = outward * step.length() - along * (after.1 - before.1);
            (spine[ring].0 + outward * spine[ring].1, normal)
        })
    }

    /// A closed cylinder.
    pub(super) fn rod(&mut self, from: Vec3, to: Vec3, radius: f32, paint: impl Into<Paint>) {
        let bevel = (to - from).clamp_length_max(radius) * 0.25;
        let ends = [(from, 0.0), (from, radius * 0.8), (from + bevel, radius)];
        let far_ends = [(to - bevel, radius), (to, radius * 0.8), (to, 0.0)];
        self.tube(&[ends, far_ends].concat(), paint)
    }

    pub(super) fn spike(&mut self, base: Vec3, tip: Vec3, radius: f32, paint: impl Into<Paint>) {
        self.tube(&[(base, radius), (tip, 0.0)], paint)
    }

    /// Corners are a position, a normal and a paint each, anticlockwise.
    pub(super) fn polygon<const N: usize>(&mut self, corners: [(Vec3, Vec3, Paint); N]) {
        let first = self.positions.len() as u32;
        corners.into_iter().for_each(|(at, normal, paint)| self.vertex(at, normal, paint));
        self.indices.extend((first + 2..first + N as u32).flat_map(|last| [first, last - 1, last]));
    }

    fn grid(&mut self, rings: u32, paint: Paint, at: impl Fn(u32, u32) -> (Vec3, Vec3)) {
        let (first, sides) = (self.positions.len() as u32, self.sides);
        for (ring, side) in (0..=rings).flat_map(|ring| (0..sides).map(move |side| (ring, side))) {
            let (position, normal) = at(ring, side);
            self.vertex(position, normal, paint);
            if ring < rings {
                let [here, next] =
                    [side, (side + 1) % sides].map(|side| first + ring * sides + side);
                self.indices.extend([here, here + sides, next, next, here + sides, next + sides]);
            }
        }
    }

    fn vertex(&mut self, position: Vec3, normal: Vec3, paint: Paint) {
        self.positions.push(self.place * position);
        self.normals
            .push((self.place.rotation * (normal / self.place.scale)).normalize_or(Vec3::Y));
        self.colours.push(paint.0);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.indices.is_empty()
    }

    pub(super) fn mesh(&mut self) -> Mesh {
        use std::mem::take;
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, take(&mut self.positions))
            .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, take(&mut self.normals))
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, take(&mut self.colours))
            .with_inserted_indices(Indices::U32(take(&mut self.indices)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_face_of_every_part_looks_outward() {
        let mut kit = Kit::new(8);
        kit.ball(Vec3::ZERO, 1.0, Paint::TINT);
        kit.block(Vec3::ZERO, Vec3::ONE, Paint::TINT);
        kit.rod(Vec3::NEG_X, Vec3::X, 0.5, Paint::TINT);
        kit.spike(Vec3::NEG_Y, Vec3::Y, 1.0, Paint::TINT);
        for face in kit.indices.chunks(3) {
            let [a, b, c] = [0, 1, 2].map(|corner| kit.positions[face[corner] as usize]);
            assert!((b - a).cross(c - a).dot(a + b + c) > -1e-4, "{a} {b} {c}");
        }
    }
}
