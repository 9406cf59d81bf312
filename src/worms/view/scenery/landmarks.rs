//! Draws each landmark in its own colours, less whatever has been blown off it.

use bevy::prelude::*;
use shell::diorama::{MeshBuilder, Paint};
use shell::theme;
use shell::theme::rgb;
use worms_sim::{Chunk, Contour, Field, Landmark, Piece, Stuff, Terrain};

use super::slab::{FACE, LandHistory};

/// All in metres. The soil stops this short of a landmark, so that no crumb of it clings to one.
const SEAM: f32 = 0.15;
/// Each piece is this much larger and nearer than the last, so that no two faces fight.
const LAYER: f32 = 0.012;
/// A face is flat, but is lit as if it curved away over this width.
const ROUNDING: f32 = 1.1;
const CHARRING: f32 = 0.45;

/// The pieces of the landmarks that reach into one chunk.
pub(super) struct Buildings<'a> {
    terrain: &'a Terrain,
    chunk: Chunk,
    landmarks: Vec<Vec<Piece>>,
}

impl<'a> Buildings<'a> {
    pub(super) fn in_chunk(terrain: &'a Terrain, chunk: Chunk) -> Self {
        let reaches = |it: &&Landmark| !it.bounds().intersect(chunk.bounds()).is_empty();
        let landmarks = terrain.original().landmarks().iter().filter(reaches);
        Self { terrain, chunk, landmarks: landmarks.map(|it| it.pieces()).collect() }
    }

    /// The chunk's land without them.
    pub(super) fn soil(&self) -> Contour {
        if self.landmarks.is_empty() {
            return self.terrain.contour(self.chunk);
        }
        Contour::of_shape(self.chunk.bounds(), Field::CELL, |point| {
            let outside = self.landmarks.iter().flatten().map(|piece| SEAM - piece.distance(point));
            outside.fold(self.terrain.distance(point), f32::max)
        })
    }

    pub(super) fn build(&self, builder: &mut MeshBuilder, history: &LandHistory) {
        builder.place = Transform::IDENTITY;
        for (layer, piece) in self.landmarks.iter().flat_map(|pieces| (1_u8..).zip(pieces)) {
            let (seam, lift) = (if layer == 1 { SEAM } else { 0.0 }, f32::from(layer) * LAYER);
            let distance =
                |at: Vec2| (piece.distance(at) - seam).max(self.terrain.distance(at)) - lift;
            let contour = Contour::of_shape(self.chunk.bounds(), Field::CELL, distance);
            let paint = |at: Vec2, colour: Color| {
                let charred = 1.0 - history.surface_at(at).from_crater / CHARRING;
                Paint::from(colour.mix(&theme::NIGHT, 0.6 * charred.max(0.0)))
            };
            for triangle in contour.fill {
                let colour = colour_at(piece.stuff, triangle.iter().sum::<Vec2>() / 3.0);
                let corner =
                    |at: Vec2| (at.extend(FACE + lift), facing(piece, at), paint(at, colour));
                builder.polygon(triangle.map(corner));
            }
            for [from, to] in contour.outline {
                let (outward, colour) = (-(to - from).perp(), colour_at(piece.stuff, from));
                let (front, back) = (FACE + lift, back_of(piece.stuff));
                let corners = [(from, front), (from, back), (to, back), (to, front)];
                builder.polygon(
                    corners.map(|(at, z)| (at.extend(z), outward.extend(0.0), paint(at, colour))),
                );
            }
        }
    }
}

fn facing(piece: &Piece, point: Vec2) -> Vec3 {
    let slope = |step: Vec2| piece.distance(point + step) - piece.distance(point - step);
    let outward = vec2(slope(Vec2::X * 0.5), slope(Vec2::Y * 0.5));
    let curl = (1.0 + piece.distance(point) / ROUNDING).clamp(0.0, 1.0);
    (outward * curl * 1.6).extend(1.0)
}

fn back_of(stuff: Stuff) -> f32 {
    match stuff {
        Stuff::Plaster | Stuff::RedPaint | Stuff::Planks => -2.0,
        Stuff::Beams | Stuff::Canvas | Stuff::Glass | Stuff::Lamp => -0.7,
    }
}

/// Bricks and planks are whole cells of the field, so their edges are sharp.
fn colour_at(stuff: Stuff, point: Vec2) -> Color {
    let course = (point.y * 2.0).floor() as i32;
    let shade_of = |length: f32| {
        let block = (point.x / length + 0.5 * (course % 2) as f32).floor() as i32;
        (block * 7 + course * 13 + block * course).rem_euclid(5) as f32 / 4.0
    };
    match stuff {
        Stuff::Plaster => rgb(0xFFF4E0).mix(&rgb(0xEEDBC0), shade_of(1.0)),
        Stuff::Planks => rgb(0xA9683A).mix(&rgb(0x80492A), shade_of(3.0)),
        Stuff::RedPaint => rgb(0xE24A3B),
        Stuff::Beams => rgb(0x5E3A26),
        Stuff::Canvas => rgb(0xF5DDA8),
        Stuff::Glass => rgb(0x3A5F8A),
        Stuff::Lamp => rgb(0xFFDA47),
    }
}
