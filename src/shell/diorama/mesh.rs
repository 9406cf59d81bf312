//! Builds one mesh out of many coloured parts. The round ones are in `shapes`.

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

/// A part's colour. Its last number says how much of the entity's tint the part takes.
#[derive(Clone, Copy)]
pub struct Paint(pub Vec4);

impl Paint {
    /// Whatever colour the entity is tinted.
    pub const TINT: Self = Self(Vec4::ONE);
    pub const DARK_TINT: Self = Self(Vec4::new(0.55, 0.55, 0.55, 1.0));
}

impl From<Color> for Paint {
    fn from(colour: Color) -> Self {
        Self(colour.to_linear().to_vec3().extend(0.0))
    }
}

/// A position, a normal and a paint.
pub(super) type Corner = (Vec3, Vec3, Paint);

pub struct MeshBuilder {
    positions: Vec<Vec3>,
    normals: Vec<Vec3>,
    colours: Vec<Vec4>,
    indices: Vec<u32>,
    /// How many faces go round each part added from now on.
    pub sides: usize,
    /// Applies to the parts added from now on.
    pub place: Transform,
}

impl MeshBuilder {
    pub fn new(sides: usize) -> Self {
        let place = Transform::IDENTITY;
        Self { positions: vec![], normals: vec![], colours: vec![], indices: vec![], sides, place }
    }

    /// For a mesh of polygons alone.
    pub fn flat() -> Self {
        Self::new(0)
    }

    /// The corners go anticlockwise.
    pub fn polygon<const N: usize>(&mut self, corners: [Corner; N]) {
        let first = self.positions.len() as u32;
        corners.into_iter().for_each(|corner| self.corner(corner));
        self.indices.extend((first + 2..first + N as u32).flat_map(|last| [first, last - 1, last]));
    }

    /// Joins `rings` closed rings of `sides` corners, each to the next.
    pub(super) fn skin(&mut self, rings: usize, sides: usize, at: impl Fn(usize, usize) -> Corner) {
        let first = self.positions.len();
        let every = |rings| (0..rings).flat_map(|ring| (0..sides).map(move |side| (ring, side)));
        every(rings).for_each(|(ring, side)| self.corner(at(ring, side)));
        for (ring, side) in every(rings - 1) {
            let [here, next] = [side, (side + 1) % sides].map(|side| first + ring * sides + side);
            self.triangle([here, here + sides, next]);
            self.triangle([next, here + sides, next + sides]);
        }
    }

    fn corner(&mut self, (position, normal, paint): Corner) {
        self.positions.push(self.place * position);
        self.normals
            .push((self.place.rotation * (normal / self.place.scale)).normalize_or(Vec3::Y));
        self.colours.push(paint.0);
    }

    /// Winds the triangle to face the way its normals do, and drops it if it has no area.
    fn triangle(&mut self, mut corners: [usize; 3]) {
        let [a, b, c] = corners.map(|index| self.positions[index]);
        let outward: Vec3 = corners.iter().map(|&index| self.normals[index]).sum();
        let facing = (b - a).cross(c - a).dot(outward);
        if facing < 0.0 {
            corners.reverse();
        }
        if facing.abs() > 1e-8 {
            self.indices.extend(corners.map(|index| index as u32));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.indices.is_empty()
    }

    pub fn finish(self) -> Mesh {
        // Nothing reads a mesh once it is drawn, so only the renderer keeps it.
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.positions)
            .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, self.normals)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colours)
            .with_inserted_indices(Indices::U32(self.indices))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_face_of_every_part_looks_outward() {
        let mut mesh = MeshBuilder::new(8);
        mesh.ball(Vec3::ZERO, 1.0, Paint::TINT);
        mesh.block(Vec3::ZERO, Vec3::ONE, Paint::TINT);
        mesh.rounded_box(Vec3::ZERO, Vec3::ONE, 0.1, Color::WHITE);
        mesh.rod(Vec3::NEG_X, Vec3::X, 0.5, Paint::TINT);
        mesh.spike(Vec3::NEG_Y, Vec3::Y, 1.0, Paint::TINT);
        mesh.wire(&[Vec2::NEG_X, Vec2::X], 0.2, Color::WHITE);
        for face in mesh.indices.chunks(3) {
            let [a, b, c] = [0, 1, 2].map(|corner| mesh.positions[face[corner] as usize]);
            assert!((b - a).cross(c - a).dot(a + b + c) > -1e-4, "{a} {b} {c}");
        }
    }
}
