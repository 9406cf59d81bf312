//! The meshes and materials that every board shares.

use std::collections::HashMap;

use bevy::prelude::*;

use super::model::Model;
use super::paint::Paint;
use super::{glyphs, palette};
use crate::tictactoe::rules::{Piece, Side};

pub(super) const TILE_THICKNESS: f32 = 0.2;
pub(super) const PANE_THICKNESS: f32 = 0.06;

#[derive(Resource)]
pub(super) struct Kit {
    pieces: HashMap<Piece, Handle<Mesh>>,
    /// Both have their top at y = 0.
    pub(super) tile: Handle<Mesh>,
    pub(super) pane: Handle<Mesh>,
    /// One unit long and one in radius, along y.
    pub(super) rod: Handle<Mesh>,
    /// Both show a mesh's own colours.
    pub(super) painted: Handle<Paint>,
    pub(super) unlit: Handle<Paint>,
    pub(super) contact_shadow: Handle<Paint>,
}

impl Kit {
    pub(super) fn piece(&self, piece: Piece) -> Mesh3d {
        Mesh3d(self.pieces[&piece].clone())
    }
}

impl FromWorld for Kit {
    fn from_world(world: &mut World) -> Self {
        let slab = |width, thickness: f32, radius| {
            let mut model = Model::default();
            let size = Vec3::new(width, thickness, width);
            model.rounded_box(Vec3::NEG_Y * thickness / 2.0, size, radius, Color::WHITE);
            model.finish()
        };
        let mut rod = Model::default();
        let outline = [(0.0, 0.5), (1.0, 0.5), (1.0, -0.5), (0.0, -0.5)];
        rod.lathe(Vec3::ZERO, &outline.map(|(radius, y)| (radius, y, Color::WHITE)));

        let mut paints = world.resource_mut::<Assets<Paint>>();
        let painted = paints.add(Paint::matt(Color::WHITE));
        let unlit = paints.add(Paint::glowing(Color::WHITE));
        let contact_shadow = paints.add(Paint::glowing(palette::CONTACT_SHADOW));

        let mut meshes = world.resource_mut::<Assets<Mesh>>();
        let pieces = Side::BOTH.map(Piece::Mark).into_iter().chain((1..=9).map(Piece::Number));
        Self {
            pieces: pieces.map(|piece| (piece, meshes.add(glyphs::mesh(piece)))).collect(),
            tile: meshes.add(slab(0.89, TILE_THICKNESS, 0.085)),
            pane: meshes.add(slab(0.85, PANE_THICKNESS, PANE_THICKNESS / 2.0)),
            rod: meshes.add(rod.finish()),
            painted,
            unlit,
            contact_shadow,
        }
    }
}
