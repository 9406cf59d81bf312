//! The one camera and the one sun.

use std::time::Duration;

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::light::cluster::{ClusterConfig, GlobalClusterSettings};
use bevy::light::{CascadeShadowConfig, CascadeShadowConfigBuilder};
use bevy::prelude::*;

use super::host::IN_A_BROWSER;

/// Whether the shaders encode the scene's colours themselves, as `scene_pixel.wgsl` says.
pub(super) const STORES_SQUARE_ROOTS: bool = !IN_A_BROWSER;
/// A frame after a long rest moves animations on by no more than this.
const LONGEST_FRAME: Duration = Duration::from_millis(150);
/// The colours of the sun and of the ambient light only tint those in `sunlight.wgsl`.
const SUN_POSITION: Vec3 = Vec3::new(-0.45, 0.8, 0.55);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Time::<Virtual>::from_max_delta(LONGEST_FRAME));
    app.insert_resource(UiPickingSettings { require_markers: true });
    app.insert_resource(GlobalAmbientLight { brightness: 1.0, ..default() });
    app.add_systems(Startup, cluster_on_the_cpu.run_if(resource_exists::<GlobalClusterSettings>));
    // Before the first screen is entered, which happens ahead of `Startup`.
    spawn_camera_and_sun(app.world_mut());
}

#[derive(Component)]
pub struct MainCamera;

#[derive(Component)]
pub struct Sun;

/// A component for the [`Sun`]: shadows are sharpest when they reach no further than the scene.
pub fn shadows_within(distance: f32) -> CascadeShadowConfig {
    CascadeShadowConfigBuilder { num_cascades: 1, maximum_distance: distance, ..default() }.build()
}

fn spawn_camera_and_sun(world: &mut World) {
    world.spawn((
        MainCamera,
        Camera3d::default(),
        UiPickingCamera,
        // The palette is chosen by eye, so it reaches the screen unaltered.
        Tonemapping::None,
        DebandDither::Disabled,
        if STORES_SQUARE_ROOTS { CompositingSpace::Srgb } else { CompositingSpace::Linear },
        // Clusters serve point lights, and there are none.
        ClusterConfig::Single,
    ));
    world.spawn((
        Sun,
        DirectionalLight { illuminance: 1.0, ..default() },
        Transform::from_translation(SUN_POSITION).looking_at(Vec3::ZERO, Vec3::Y),
    ));
}

/// With no lights to sort into clusters, the compute passes for it are pure cost.
fn cluster_on_the_cpu(mut clusters: ResMut<GlobalClusterSettings>) {
    clusters.gpu_clustering = None;
}
