//! The camera. The director or the viewer picks a subject, `framing` fits it into the window, and
//! the picture glides there.

mod director;
mod framing;
mod glide;
mod lean;
mod mode;
mod picture;
mod shake;

use bevy::light::{CascadeShadowConfig, CascadeShadowConfigBuilder};
use bevy::prelude::*;
use lean::Lean;
pub use mode::CameraMode;
pub use picture::Picture;
use shake::Shake;
use shell::camera::{MainCamera, Sun};

use super::ViewSet;

/// A long lens keeps the land from hiding worms at the edges of the picture.
const FIELD_OF_VIEW: f32 = 27.0_f32.to_radians();
const PITCH: f32 = 14.0_f32.to_radians();
/// How far behind the plane of play anything is drawn, in metres.
const SCENERY_DEPTH: f32 = 200.0;
/// Shadows reach this many metres either side of the plane, and this share of the picture's height.
const SHADOW_DEPTH: f32 = 5.0;
const SHADOW_DEPTH_BY_HEIGHT: f32 = 0.12;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum CameraSet {
    Direct,
    Frame,
    Glide,
    Shake,
    Place,
}

pub fn plugin(app: &mut App) {
    use CameraSet::*;
    app.configure_sets(
        Update,
        (Direct, Frame, Glide, Shake, Place).chain().in_set(ViewSet::Camera),
    );
    app.add_plugins((
        director::plugin,
        mode::plugin,
        framing::plugin,
        glide::plugin,
        shake::plugin,
        lean::plugin,
    ));
    app.add_systems(Update, (place_camera, fit_shadows).in_set(Place));
}

/// From the camera to the middle of the picture, in metres.
fn distance(picture: &Picture) -> f32 {
    picture.area().height() / 2.0 / (FIELD_OF_VIEW / 2.0).tan()
}

fn place_camera(
    picture: Res<Picture>,
    (shake, lean): (Res<Shake>, Res<Lean>),
    camera: Single<(&mut Transform, &mut Projection), With<MainCamera>>,
) {
    let (mut transform, mut projection) = camera.into_inner();
    let (area, distance) = (picture.area(), distance(&picture) * lean.closeness());
    let centre = area.center() + shake.offset() * area.height();
    let tilt = lean.swing() * Quat::from_rotation_x(-PITCH);
    *transform = Transform::from_translation(centre.extend(0.0) + tilt * Vec3::Z * distance)
        .with_rotation(tilt);
    match &mut *projection {
        Projection::Perspective(lens) => {
            (lens.fov, lens.far) = (FIELD_OF_VIEW, distance + SCENERY_DEPTH);
        }
        other => *other = default(),
    }
}

/// Only the slab casts or takes shadows, so the whole shadow map is spent on it.
fn fit_shadows(
    picture: Res<Picture>,
    lean: Res<Lean>,
    mut shadows: Single<&mut CascadeShadowConfig, With<Sun>>,
) {
    let swung = (lean.swing() * Vec3::X).z.abs() * picture.area().width() / 2.0;
    let depth = SHADOW_DEPTH + swung + picture.area().height() * SHADOW_DEPTH_BY_HEIGHT;
    let distance = distance(&picture) * lean.closeness();
    let cascades = CascadeShadowConfigBuilder {
        num_cascades: 1,
        minimum_distance: (distance - depth).max(0.1),
        maximum_distance: distance + depth,
        ..default()
    };
    **shadows = cascades.build();
}
