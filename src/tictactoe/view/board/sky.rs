//! The sky behind a board.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;

use super::Board;
use super::kit::Kit;
use super::model::Model;
use super::orbit::FIELD_OF_VIEW;
use super::palette::{CLOUD, HAZE, HORIZON, ZENITH};
use crate::shell::stage::MainCamera;

const DISTANCE: f32 = 300.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_sky).add_observer(remove_sky);
}

/// It hangs from the camera, so it is not despawned with the board's children.
#[derive(Component)]
struct Sky;

fn spawn_sky(
    _: On<Add, Board>,
    camera: Single<Entity, With<MainCamera>>,
    kit: Res<Kit>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) {
    let half_height = DISTANCE * (FIELD_OF_VIEW / 2.0).tan();
    commands.spawn((
        Sky,
        Mesh3d(meshes.add(sky())),
        MeshMaterial3d(kit.unlit.clone()),
        Transform::from_xyz(0.0, 0.0, -DISTANCE).with_scale(Vec3::splat(half_height)),
        NotShadowCaster,
        ChildOf(*camera),
    ));
}

fn remove_sky(_: On<Remove, Board>, sky: Single<Entity, With<Sky>>, mut commands: Commands) {
    commands.entity(*sky).despawn();
}

/// The window's height runs from -1 to 1.
fn sky() -> Mesh {
    /// Where each is, and its size.
    const CLOUDS: [(f32, f32, f32); 6] = [
        (-1.25, -0.5, 0.17),
        (-0.72, 0.78, 0.09),
        (0.95, 0.62, 0.12),
        (1.42, -0.28, 0.16),
        (-1.9, 0.3, 0.13),
        (2.1, 0.55, 0.1),
    ];
    const PUFFS: [(f32, f32, f32); 5] = [
        (-1.5, -0.25, 0.55),
        (-0.75, 0.0, 0.8),
        (0.15, 0.22, 1.0),
        (1.0, -0.08, 0.72),
        (1.65, -0.3, 0.48),
    ];
    let mut model = Model::default();
    model.sheet(12.0, -0.3, &[(-1.1, HORIZON), (-0.1, HAZE), (1.1, ZENITH)]);
    for (x, y, size) in CLOUDS {
        for (right, up, radius) in PUFFS {
            let centre = Vec3::new(x + right * size, y + up * size, 0.0);
            let radii = Vec3::new(1.0, 0.85, 0.4) * radius * size;
            model.ball(centre, radii, [CLOUD.mix(&HAZE, 0.55), CLOUD]);
        }
    }
    model.finish()
}
