//! Keeps a mesh for each chunk of land, and rebuilds only those that a crater touched.

use bevy::prelude::*;

use super::palette::Palette;
use super::plants::grow;
use super::slab::{Survey, extrude};
use crate::worms::sim::Chunk;
use crate::worms::view::ViewSet;
use crate::worms::view::materials::{LAND, Land, clay, untinted};
use crate::worms::view::show::{OnSet, SetChanged, Show};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (lay_out_chunks.run_if(on_message::<SetChanged>), rebuild_chunks, paint_land)
            .chain()
            .in_set(ViewSet::Mirror),
    );
}

#[derive(Component)]
#[require(OnSet)]
struct Piece {
    chunk: Chunk,
    built_from: Option<u64>,
}

fn lay_out_chunks(mut commands: Commands, show: Res<Show>) {
    for chunk in show.game().terrain().chunks() {
        commands.spawn(Piece { chunk, built_from: None });
    }
}

fn rebuild_chunks(
    mut commands: Commands,
    show: Res<Show>,
    mut pieces: Query<(Entity, &mut Piece)>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let terrain = show.game().terrain();
    for (entity, mut piece) in &mut pieces {
        let revision = Some(terrain.revision(piece.chunk));
        if piece.built_from == revision {
            continue;
        }
        piece.built_from = revision;
        let (contour, survey) = (terrain.contour(piece.chunk), Survey::of(terrain, piece.chunk));
        let mut slab = extrude(&contour, &survey);
        let mut plants = grow(show.game(), &contour, &survey);
        let mut piece = commands.entity(entity);
        piece.despawn_children();
        if !slab.is_empty() {
            piece.with_child((Mesh3d(meshes.add(slab.mesh())), MeshMaterial3d(LAND)));
        }
        if !plants.is_empty() {
            piece.with_child(clay(&meshes.add(plants.mesh()), untinted()));
        }
    }
}

fn paint_land(show: Res<Show>, mut lands: ResMut<Assets<Land>>) {
    let (palette, water_level) = (Palette::of(show.game().settings().map), show.game().water());
    let turf = palette.turf.to_linear();
    if let Some(mut land) = lands.get_mut(&LAND)
        && (land.turf, land.water_level) != (turf, water_level)
    {
        (land.turf, land.water_level) = (turf, water_level);
        land.strata = palette.strata.map(|colour| colour.to_linear().to_vec4());
    }
}
