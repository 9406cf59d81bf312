//! Keeps a mesh for each chunk of land, and rebuilds only those that a crater touched.

use std::sync::Arc;

use bevy::prelude::*;

use super::girders::is_girder;
use super::palette::Palette;
use super::plants::grow;
use super::slab::{LandHistory, extrude};
use crate::shell::diorama::{LAND, LandMaterial, clay, untinted};
use crate::worms::sim::{Chunk, Terrain};
use crate::worms::view::ViewSet;
use crate::worms::view::on_screen::{DespawnWithMatch, MatchChanged, MatchOnScreen};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (lay_out_chunks.run_if(on_message::<MatchChanged>), rebuild_chunks, paint_land)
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
        let (contour, history) =
            (terrain.contour(piece.chunk), LandHistory::of(terrain, piece.chunk));
        let slab = extrude(&contour, &history);
        let plants = grow(&game, &contour, &history);
        let mut piece = commands.entity(entity);
        piece.despawn_children();
        if !slab.is_empty() {
            piece.with_child((Mesh3d(meshes.add(slab.finish())), MeshMaterial3d(LAND)));
        }
        if !plants.is_empty() {
            piece.with_child(clay(&meshes.add(plants.finish()), untinted()));
        }
    }
}

fn paint_land(game: MatchOnScreen, mut lands: ResMut<Assets<LandMaterial>>) {
    let (palette, water_level) = (Palette::of(game.setup().map), game.water());
    let turf = palette.turf.to_linear();
    if let Some(mut land) = lands.get_mut(&LAND)
        && (land.turf, land.water_level) != (turf, water_level)
    {
        (land.turf, land.water_level) = (turf, water_level);
        land.strata = palette.strata.map(|colour| colour.to_linear().to_vec4());
    }
}
