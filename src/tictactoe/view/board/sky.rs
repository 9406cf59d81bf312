//! The sky behind a board.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use shell::camera::MainCamera;
use shell::diorama::{MeshBuilder, SKY, clay, scenery, tint};

use super::Board;
use super::orbit::FIELD_OF_VIEW;
use super::palette::{CLOUD, HAZE, HORIZON, ZENITH};

const DISTANCE: f32 = 300.0;
/// Where each is, and its size.
const CLOUDS: [(f32, f32, f32); 6] = [
    (-1.25, -0.5, 0.17),
    (-0.72, 0.78, 0.09),
    (0.95, 0.62, 0.12),
    (1.42, -0.28, 0.16),
    (-1.9, 0.3, 0.13),
    (2.1, 0.55, 0.1),
];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_sky).add_observer(remove_sky);
}

/// It hangs from the camera, so it is not despawned with the board's children.
#[derive(Component)]
struct BoardSky;

fn spawn_sky(
    _: On<Add, Board>,
    camera: Single<Entity, With<MainCamera>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    let half_height = DISTANCE * (FIELD_OF_VIEW / 2.0).tan();
    // From here on the window's height runs from -1 to 1.
    let mut sheet = MeshBuilder::flat();
    scenery::sky(&mut sheet, (-6.0, 6.0), -0.3, &[(-1.1, HORIZON), (-0.1, HAZE), (1.1, ZENITH)]);
    let mut sky = commands.spawn((
        (BoardSky, Mesh3d(meshes.add(sheet.finish())), MeshMaterial3d(SKY), ChildOf(*camera)),
        Transform::from_xyz(0.0, 0.0, -DISTANCE).with_scale(Vec3::splat(half_height)),
    ));
    let cloud = meshes.add(scenery::cloud());
    for (x, y, size) in CLOUDS {
        let place = Transform::from_xyz(x, y, 0.0).with_scale(vec3(0.56, 0.56, 0.25) * size);
        sky.with_child((clay(&cloud, tint(CLOUD, scenery::CLOUD_GLOW)), place, NotShadowCaster));
    }
}

fn remove_sky(_: On<Remove, Board>, sky: Single<Entity, With<BoardSky>>, mut commands: Commands) {
    commands.entity(*sky).despawn();
}
