//! The meshes and materials that every board shares.

use std::collections::HashMap;

use bevy::prelude::*;
use shell::diorama::{Clay, MeshBuilder};
use tictactoe_game::rules::{Piece, Side};

use super::{glyphs, palette};

pub(super) const TILE_THICKNESS: f32 = 0.2;
pub(super) const PANE_THICKNESS: f32 = 0.06;

#[derive(Resource)]
pub(super) struct BoardParts {
    pieces: HashMap<Piece, Handle<Mesh>>,
    /// Both have their top at y = 0.
    pub(super) tile: Handle<Mesh>,
    pub(super) pane: Handle<Mesh>,
    /// One unit long and one in radius, along y.
    pub(super) rod: Handle<Mesh>,
    pub(super) contact_shadow: Handle<Clay>,
}

impl BoardParts {
    pub(super) fn piece(&self, piece: Piece) -> Mesh3d {
        Mesh3d(self.pieces[&piece].clone())
    }
}

impl FromWorld for BoardParts {
    fn from_world(world: &mut World) -> Self {
        let slab = |width, thickness: f32, radius| {
            let mut builder = MeshBuilder::flat();
            let size = Vec3::new(width, thickness, width);
            builder.rounded_box(Vec3::NEG_Y * thickness / 2.0, size, radius, Color::WHITE);
            builder.finish()
        };
        let mut rod = MeshBuilder::new(56);
        let outline = [(0.0, 0.5), (1.0, 0.5), (1.0, -0.5), (0.0, -0.5)];
        rod.lathe(Vec3::ZERO, &outline.map(|(radius, y)| (radius, y, Color::WHITE)));

        let mut materials = world.resource_mut::<Assets<Clay>>();
        let contact_shadow = materials.add(Clay::glowing(palette::CONTACT_SHADOW));

        let mut meshes = world.resource_mut::<Assets<Mesh>>();
        let pieces = Side::BOTH.map(Piece::Mark).into_iter().chain((1..=9).map(Piece::Number));
        Self {
            pieces: pieces.map(|piece| (piece, meshes.add(glyphs::mesh(piece)))).collect(),
            tile: meshes.add(slab(0.89, TILE_THICKNESS, 0.085)),
            pane: meshes.add(slab(0.85, PANE_THICKNESS, PANE_THICKNESS / 2.0)),
            rod: meshes.add(rod.finish()),
            contact_shadow,
        }
    }
}
