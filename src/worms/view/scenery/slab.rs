//! Extrudes a chunk's contour into a piece of the slab, with a rounded front edge.

use bevy::prelude::*;
use shell::diorama::{MeshBuilder, Paint};
use worms_sim::{Chunk, Contour, Edit, Field, Shape, Terrain};

/// The slab's extent in z, in metres. Play is at 0.
const FRONT: f32 = 0.5;
pub(super) const BACK: f32 = -3.6;
/// The face bulges forward by this much, over the same distance in from its edge.
const BEVEL: f32 = 0.4;
pub(super) const FACE: f32 = FRONT + BEVEL;
/// A crater marks nothing further from its rim than this. The sim marks a chunk as changed for a
/// crater up to three cells away, so this must be less.
const SCORCH_REACH: f32 = 0.7;
/// Turf and its shadow reach no deeper.
const TURF_REACH: f32 = 0.85;

/// The land as it was around one chunk, and the craters in it since.
pub(super) struct LandHistory<'a> {
    original: &'a Field,
    craters: Vec<Shape>,
}

/// What the land shader knows about a point. Distances are in metres.
pub(super) struct Surface {
    /// Below the surface as it was before any crater.
    depth: f32,
    /// Which way that surface faces.
    pub(super) outward: Vec2,
    pub(super) from_crater: f32,
    toward_crater: Vec2,
}

impl<'a> LandHistory<'a> {
    pub(super) fn of(terrain: &'a Terrain, chunk: Chunk) -> Self {
        let reach = chunk.bounds().inflate(SCORCH_REACH);
        let near_crater = |edit: &Edit| match *edit {
            Edit::Dig(shape) if !reach.intersect(shape.bounds()).is_empty() => Some(shape),
            _ => None,
        };
        let craters = terrain.edits().iter().filter_map(near_crater).collect();
        Self { original: terrain.original(), craters }
    }

    pub(super) fn surface_at(&self, point: Vec2) -> Surface {
        let mut surface = Surface {
            depth: (-self.original.distance(point)).clamp(0.0, TURF_REACH),
            outward: uphill(|point| self.original.distance(point), point),
            from_crater: SCORCH_REACH,
            toward_crater: Vec2::ZERO,
        };
        for crater in &self.craters {
            let from_rim = crater.distance(point).max(0.0);
            if from_rim < surface.from_crater {
                surface.from_crater = from_rim;
                surface.toward_crater = -uphill(|point| crater.distance(point), point);
            }
        }
        surface
    }
}

/// The way in which a distance grows fastest.
fn uphill(distance: impl Fn(Vec2) -> f32, point: Vec2) -> Vec2 {
    let slope = |step: Vec2| distance(point + step) - distance(point - step);
    Vec2::new(slope(Vec2::X * Field::CELL), slope(Vec2::Y * Field::CELL)).normalize_or_zero()
}

impl Surface {
    fn is_plain(&self) -> bool {
        self.depth >= TURF_REACH && self.from_crater >= SCORCH_REACH
    }

    fn paint(&self) -> Paint {
        Paint(Vec4::new(self.depth, self.outward.y, self.from_crater, 1.0))
    }

    /// How far the nearest edge is, and which way it faces.
    fn edge(&self) -> (f32, Vec2) {
        match self.from_crater < self.depth {
            true => (self.from_crater, self.toward_crater),
            false => (self.depth, self.outward),
        }
    }

    fn on_face(&self, point: Vec2) -> (Vec3, Vec3, Paint) {
        let (distance, outward) = self.edge();
        let curl = 1.0 - (distance / BEVEL).min(1.0);
        let position = point.extend(FRONT + BEVEL * (1.0 - curl * curl));
        (position, (outward * curl * 2.0).extend(1.0), self.paint())
    }

    fn on_wall(&self, point: Vec2, z: f32) -> (Vec3, Vec3, Paint) {
        (point.extend(z), self.edge().1.extend(0.0), self.paint())
    }
}

pub(super) fn extrude(contour: &Contour, history: &LandHistory) -> MeshBuilder {
    let mut builder = MeshBuilder::flat();
    // Most of the face is plain soil, and a whole row of that needs only one quad.
    let mut plain_runs: Vec<Rect> = Vec::new();
    for triangle in &contour.fill {
        let corners = triangle.map(|point| (point, history.surface_at(point)));
        if !corners.iter().all(|(_, surface)| surface.is_plain()) {
            builder.polygon(corners.map(|(point, surface)| surface.on_face(point)));
            continue;
        }
        let cell = Rect::from_corners(triangle[0], triangle[1]).union_point(triangle[2]);
        match plain_runs.last_mut() {
            Some(run) if run.min.y == cell.min.y && run.max.x >= cell.min.x => {
                *run = run.union(cell)
            }
            _ => plain_runs.push(cell),
        }
    }
    for run in plain_runs {
        // A little larger and a little behind, so that no crack shows where the vertices differ.
        let Rect { min, max } = run.inflate(0.02);
        let plain = Paint(Vec4::new(TURF_REACH, 0.0, SCORCH_REACH, 1.0));
        let corners = [min, vec2(max.x, min.y), max, vec2(min.x, max.y)];
        builder.polygon(corners.map(|corner| (corner.extend(FACE - 0.02), Vec3::Z, plain)));
    }
    for &[from, to] in &contour.outline {
        let (start, end) = (history.surface_at(from), history.surface_at(to));
        builder.polygon([
            start.on_wall(from, start.on_face(from).0.z),
            start.on_wall(from, BACK),
            end.on_wall(to, BACK),
            end.on_wall(to, end.on_face(to).0.z),
        ]);
    }
    builder
}
