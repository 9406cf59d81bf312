//! Keeps a mesh for each chunk of land, and rebuilds only those that a crater touched.

use std::sync::Arc;

use bevy::prelude::*;
use shell::diorama::{LAND, LandMaterial, MeshBuilder, clay, untinted};
use worms_sim::{Chunk, Terrain};

use super::dressing::Dressing;
use super::girders::is_girder;
use super::landmarks::Buildings;
use super::palette::Palette;
use super::plants::{bury, grow};
use super::slab::{LandHistory, extrude};
use crate::ViewSet;
use crate::on_screen::{DespawnWithMatch, MatchChanged, MatchOnScreen};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        ((lay_out_chunks, paint_land).run_if(on_message::<MatchChanged>), rebuild_chunks, wet_land)
            .chain()
            .in_set(ViewSet::Mirror),
    );
}

#[derive(Component)]
#[require(DespawnWithMatch)]
struct LandChunk {
    chunk: Chunk,
    built_from: Option<u64>,
}

/// The land without its girders, which have models of their own. It is made once there is one.
#[derive(Default)]
struct Soil(Option<Terrain>);

impl Soil {
    fn of<'a>(&'a mut self, terrain: &'a Terrain) -> &'a Terrain {
        if !terrain.edits().iter().any(is_girder) {
            self.0 = None;
            return terrain;
        }
        let edits = Vec::from_iter(terrain.edits().iter().copied().filter(|edit| !is_girder(edit)));
        self.0.take_if(|soil| {
            !Arc::ptr_eq(soil.original(), terrain.original()) || !edits.starts_with(soil.edits())
        });
        let soil = self.0.get_or_insert_with(|| Terrain::new(terrain.original().clone()));
        edits[soil.edits().len()..].iter().for_each(|&edit| soil.edit(edit));
        soil
    }
}

fn lay_out_chunks(mut commands: Commands, game: MatchOnScreen) {
    for chunk in game.terrain().chunks() {
        commands.spawn(LandChunk { chunk, built_from: None });
    }
}

fn rebuild_chunks(
    mut commands: Commands,
    game: MatchOnScreen,
    mut pieces: Query<(Entity, &mut LandChunk)>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut soil: Local<Soil>,
) {
    let terrain = soil.of(game.terrain());
    for (entity, mut piece) in &mut pieces {
        let revision = Some(terrain.revision(piece.chunk));
        if piece.built_from == revision {
            continue;
        }
        piece.built_from = revision;
        let buildings = Buildings::in_chunk(terrain, piece.chunk);
        let (contour, history) = (buildings.soil(), LandHistory::of(terrain, piece.chunk));
        let (slab, mut ornaments) = (extrude(&contour, &history), MeshBuilder::new(8));
        grow(&mut ornaments, &game, &contour, &history);
        bury(&mut ornaments, &game, piece.chunk);
        buildings.build(&mut ornaments, &history);
        let mut piece = commands.entity(entity);
        piece.despawn_children();
        if !slab.is_empty() {
            piece.with_child((Mesh3d(meshes.add(slab.finish())), MeshMaterial3d(LAND)));
        }
        if !ornaments.is_empty() {
            piece.with_child(clay(&meshes.add(ornaments.finish()), untinted()));
        }
    }
}

fn paint_land(game: MatchOnScreen, mut lands: ResMut<Assets<LandMaterial>>) {
    let Some(mut land) = lands.get_mut(&LAND) else { return };
    let (theme, field) = (game.setup().theme(), game.terrain().original());
    let (palette, Dressing { stratum, fold, .. }) = (Palette::of(theme), Dressing::of(theme));
    land.strata = palette.strata.map(|colour| colour.to_linear().to_vec4());
    (land.turf, land.foam, land.gloom) =
        (palette.turf.into(), palette.foam.into(), palette.gloom().into());
    (land.stratum, land.fold) = (stratum, fold);
    land.cave_size = if field.is_roofed() { field.size() } else { Vec2::ZERO };
}

fn wet_land(game: MatchOnScreen, mut lands: ResMut<Assets<LandMaterial>>) {
    if let Some(mut land) = lands.get_mut(&LAND).filter(|land| land.water_level != game.water()) {
        land.water_level = game.water();
    }
}
