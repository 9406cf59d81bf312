//! The land: a signed field with a log of edits applied to it, divided into chunks.

mod contour;
mod edit;
mod field;
mod footing;
mod landmark;
mod landscape;
mod maps;
mod outline;
mod perlin;
mod regions;
mod rockwork;
mod shaping;

use std::sync::Arc;

use bevy::ecs::prelude::*;
use bevy::math::{IVec2, Rect, Vec2};
pub use contour::Contour;
use contour::{away_from_outline, visit_outline};
pub use edit::{Edit, Shape};
pub use field::Field;
use field::nodes_between;
pub use landmark::{Landmark, LandmarkKind, Piece, Stuff};
pub(super) use landscape::landscape;
pub use maps::{Map, OwnMap, Theme};
pub use outline::Outline;

/// Where the water starts, in metres above the bottom of the map.
pub(super) const SEA_LEVEL: f32 = 3.0;
/// How far the field may overstate the room around a point, in metres.
const FIELD_ERROR: f32 = 0.15;

/// A square of the map, by column and row: the unit in which meshes and colliders are rebuilt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chunk(pub IVec2);

impl Chunk {
    const CELLS: i32 = 32;

    pub fn bounds(self) -> Rect {
        let (first, last) = self.cells();
        Rect::from_corners(Field::position(first), Field::position(last + 1))
    }

    fn cells(self) -> (IVec2, IVec2) {
        (self.0 * Self::CELLS, (self.0 + 1) * Self::CELLS - 1)
    }
}

/// The ground nearest to a point in the air.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub(crate) distance: f32,
    /// From the ground toward the point.
    pub(super) normal: Vec2,
}

#[derive(Resource, Clone, Debug)]
pub struct Terrain {
    original: Arc<Field>,
    field: Field,
    edits: Vec<Edit>,
    /// Columns and rows of chunks.
    chunks: IVec2,
    revisions: Vec<u64>,
    /// As the turn opened, to go back to without making every edit again.
    restored: Option<Arc<Self>>,
}

impl Terrain {
    pub fn new(original: Arc<Field>) -> Self {
        let chunks = (original.nodes() - 2) / Chunk::CELLS + 1;
        let revisions = vec![0; chunks.element_product() as usize];
        Self {
            field: Field::clone(&original),
            original,
            edits: Vec::new(),
            chunks,
            revisions,
            restored: None,
        }
    }

    /// In metres, from the origin at the bottom left.
    pub fn size(&self) -> Vec2 {
        self.field.size()
    }

    /// The land as it was before any edit.
    pub fn original(&self) -> &Arc<Field> {
        &self.original
    }

    /// The signed distance to the surface: negative in the ground. See [`Field::RANGE`].
    pub fn distance(&self, point: Vec2) -> f32 {
        self.field.distance(point)
    }

    /// Oldest first.
    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }

    pub fn chunks(&self) -> impl Iterator<Item = Chunk> + use<> {
        nodes_between(IVec2::ZERO, self.chunks - 1).map(Chunk)
    }

    /// A fingerprint of the edits in a chunk: 0 for none. It differs whenever the shape may, so
    /// it also holds across a seek, and between two matches on the same land.
    pub fn revision(&self, chunk: Chunk) -> u64 {
        self.revisions[self.index(chunk)]
    }

    pub fn contour(&self, chunk: Chunk) -> Contour {
        let (first, last) = chunk.cells();
        Contour::trace(&self.field, nodes_between(first, last))
    }

    /// [`Contour::outline`] without the cost of the fill.
    pub fn outline(&self, chunk: Chunk) -> Vec<[Vec2; 2]> {
        let mut outline = Vec::new();
        visit_outline(&self.field, chunk.cells(), |segment| outline.push(segment));
        outline
    }

    /// The chunks that a square around `centre` overlaps.
    pub fn chunks_near(&self, centre: Vec2, reach: f32) -> impl Iterator<Item = Chunk> + use<> {
        self.chunks_in(Rect { min: centre - reach, max: centre + reach })
    }

    fn chunks_in(&self, area: Rect) -> impl Iterator<Item = Chunk> + use<> {
        let chunk_at = |point| Field::cell_at(point).div_euclid(IVec2::splat(Chunk::CELLS));
        let first = chunk_at(area.min).max(IVec2::ZERO);
        nodes_between(first, chunk_at(area.max).min(self.chunks - 1)).map(Chunk)
    }

    /// A quick test that errs toward `false`.
    #[inline]
    pub(super) fn is_surely_clear(&self, point: Vec2, reach: f32) -> bool {
        self.field.at(Field::cell_at(point + Field::CELL / 2.0)) > reach + FIELD_ERROR + Field::CELL
    }

    /// The nearest ground within `reach`, measured to the same outline that Rapier collides with.
    pub fn nearest(&self, point: Vec2, reach: f32) -> Option<Contact> {
        if self.is_surely_clear(point, reach) {
            return None;
        }
        let away = away_from_outline(&self.field, point, reach)?;
        Some(Contact { distance: away.length(), normal: away.normalize_or(Vec2::Y) })
    }

    /// Touches only the nodes and chunks around the edit. One that no file could hold is left out.
    pub fn edit(&mut self, edit: Edit) {
        if self.edits.len() == Edit::MOST || !edit.is_possible_within(self.field.surroundings()) {
            return;
        }
        let Rect { min, max } = edit.reach();
        for node in nodes_between(Field::cell_at(min), Field::cell_at(max) + 1) {
            let distance = edit.shape().distance(Field::position(node));
            match edit {
                Edit::Dig(_) => self.field.raise(node, -distance),
                Edit::Fill(_) => self.field.lower(node, distance),
            }
        }
        for chunk in self.chunks_in(edit.shape().bounds().inflate(3.0 * Field::CELL)) {
            let index = self.index(chunk);
            self.revisions[index] = edit.fingerprint(self.revisions[index]);
        }
        self.edits.push(edit);
    }

    /// Becomes the same as other land of the same match.
    pub(super) fn copy_from(&mut self, other: &Self) {
        if self.edits != other.edits {
            self.clone_from(other);
        }
    }

    /// Makes the land what it is with exactly these edits.
    pub(super) fn restore(&mut self, edits: &[Edit]) {
        let restored = self.restored.take().filter(|restored| edits.starts_with(&restored.edits));
        if !edits.starts_with(&self.edits) {
            *self = restored.map_or_else(|| Self::new(self.original.clone()), Arc::unwrap_or_clone);
        }
        for &edit in &edits[self.edits.len()..] {
            self.edit(edit);
        }
        self.restored = Some(Arc::new(self.clone()));
    }

    fn index(&self, chunk: Chunk) -> usize {
        (chunk.0.y * self.chunks.x + chunk.0.x) as usize
    }
}
