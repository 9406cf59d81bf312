//! Fits the islet into the room that the panel leaves it.

use bevy::light::CascadeShadowConfig;
use bevy::prelude::*;
use shell::camera::{MainCamera, Sun, shadows_within};
use worms_view::WormsScreen;
use worms_view::scenery::{SHOWCASE_GRASS, SHOWCASE_SCALE};

use crate::menus::own_teams::page::PANEL_WIDTH;

const FIELD_OF_VIEW: f32 = 24.0_f32.to_radians();
const PITCH: f32 = 12.0_f32.to_radians();
/// What has to be in the picture, and the middle of that, in the world's metres.
const SUBJECT: Vec2 = Vec2::new(3.6 * SHOWCASE_SCALE, 3.3 * SHOWCASE_SCALE);
const MIDDLE: Vec3 = Vec3::new(0.0, (SHOWCASE_GRASS + 0.2) * SHOWCASE_SCALE, 0.0);
/// How far behind the islet anything is drawn, in metres.
const SCENERY_DEPTH: f32 = 200.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, frame_islet.run_if(in_state(WormsScreen::TEAMS)));
}

fn frame_islet(
    scale: Res<UiScale>,
    camera: Single<(&Camera, &mut Transform, &mut Projection), With<MainCamera>>,
    mut shadows: Single<&mut CascadeShadowConfig, With<Sun>>,
) {
    let (camera, mut transform, mut projection) = camera.into_inner();
    let canvas = camera.logical_viewport_size().unwrap_or(Vec2::ONE) / scale.0;
    let room = (canvas - Vec2::X * PANEL_WIDTH).max(Vec2::ONE);
    let metres_a_pixel = (SUBJECT / room).max_element();
    let distance = canvas.y * metres_a_pixel / 2.0 / (FIELD_OF_VIEW / 2.0).tan();
    let centre = MIDDLE - Vec3::X * PANEL_WIDTH / 2.0 * metres_a_pixel;
    let tilt = Quat::from_rotation_x(-PITCH);
    *transform =
        Transform::from_translation(centre + tilt * Vec3::Z * distance).with_rotation(tilt);
    if let Projection::Perspective(lens) = &mut *projection {
        (lens.fov, lens.far) = (FIELD_OF_VIEW, distance + SCENERY_DEPTH);
    }
    **shadows = shadows_within(distance + SUBJECT.x);
    shadows.minimum_distance = (distance - SUBJECT.x).max(0.0);
}
