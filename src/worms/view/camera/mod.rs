//! The camera: it glides toward whatever the director or the viewer wants in frame.

mod director;
#[cfg(test)]
mod tests;
mod viewer;

use bevy::ecs::system::SystemParam;
use bevy::light::{CascadeShadowConfig, CascadeShadowConfigBuilder};
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::ViewSet;
use super::cast::MindReader;
use super::show::{Happened, Pace, Role, SetChanged, Show};
use crate::shell::settings::Settings;
use crate::shell::stage::{MainCamera, Sun};
use crate::worms::sim::{Event, Ticks};
use director::Director;
pub(super) use viewer::Viewer;

/// A long lens keeps the land from hiding worms at the edges of the picture.
const FIELD_OF_VIEW: f32 = 24.0_f32.to_radians();
const PITCH: f32 = 11.0_f32.to_radians();
/// The rate, per second, of each of the two smoothing stages. Two make the speed smooth as well.
const EASING_RATE: f32 = 5.0;
const STEERING_RATE: f32 = 20.0;
/// A goal further off than this many picture heights pulls no harder.
const LONGEST_PULL: f32 = 1.8;
/// On a long move the picture grows to this share of the way left, so that the land does not blur past.
const PULL_BACK: f32 = 0.9;
/// The sea fills no more of the free part of the picture than this.
const MOST_SEA: f32 = 0.05;
/// A picture higher than this, in metres, has room to spare, and shares it between sea and sky.
const HIGHEST_SKY: f32 = 70.0;
/// The share of the picture's height that a full shake moves it.
const SHAKE_REACH: f32 = 0.016;
const SHAKE_SECONDS: f32 = 0.55;
/// The radius, in metres, of a blast that gives a full shake.
const GREATEST_BLAST: f32 = 2.8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rig>().init_resource::<Director>().add_plugins(viewer::plugin);
    app.add_systems(
        Update,
        (director::direct, glide, shake, place_camera).chain().in_set(ViewSet::Camera),
    );
}

/// The part of the plane of play that fills the window: x and y of its centre, and its height.
type Framing = Vec3;

#[derive(Resource, Default)]
pub(super) struct Rig {
    halfway: Framing,
    now: Framing,
    aspect: f32,
    /// From 0 to 1.
    shake: f32,
}

impl Rig {
    fn ease_toward(&mut self, wanted: Framing, rate: f32, seconds: f32) {
        self.halfway.smooth_nudge(&wanted, rate, seconds);
        self.now.smooth_nudge(&self.halfway, rate, seconds);
    }

    /// In short steps, so that the path is the same at any frame rate.
    fn travel_toward(&mut self, wanted: Framing, seconds: f32) {
        let steps = (seconds / Ticks::STEP).ceil();
        for _ in 0..steps as u32 {
            let journey = self.now.xy().distance(wanted.xy());
            let pulled_back = wanted.with_z(wanted.z.max(journey * PULL_BACK));
            let next = self.now.move_towards(pulled_back, LONGEST_PULL * self.now.z);
            self.ease_toward(next, EASING_RATE, seconds / steps);
        }
    }

    /// In metres.
    pub(super) fn in_frame(&self) -> Rect {
        Rect::from_center_size(self.now.xy(), vec2(self.aspect, 1.0) * self.now.z)
    }
}

/// Converts between the plane of play and the window, as of this frame.
#[derive(SystemParam)]
pub(super) struct Lens<'w, 's> {
    camera: Single<'w, 's, (&'static Camera, &'static Transform), With<MainCamera>>,
    scale: Res<'w, UiScale>,
}

impl Lens<'_, '_> {
    /// In interface pixels.
    pub(super) fn canvas(&self) -> Vec2 {
        self.camera.0.logical_viewport_size().unwrap_or(Vec2::ONE) / self.scale.0
    }

    /// In interface pixels.
    pub(super) fn on_canvas(&self, point: Vec2) -> Option<Vec2> {
        let (camera, transform) = *self.camera;
        let on_window = camera.world_to_viewport(&(*transform).into(), point.extend(0.0));
        Some(on_window.ok()? / self.scale.0)
    }

    pub(super) fn world_at(&self, cursor: Vec2) -> Option<Vec2> {
        let (camera, transform) = *self.camera;
        let ray = camera.viewport_to_world(&(*transform).into(), cursor).ok()?;
        Some(ray.plane_intersection_point(Vec3::ZERO, InfinitePlane3d::new(Vec3::Z))?.xy())
    }
}

/// The part of the window that menus and the HUD leave free, from -0.5 to 0.5 with y up.
fn free_part(role: Role, shows_mind: bool, canvas: Vec2) -> Rect {
    let [left, top, bottom] = match role {
        Role::Backdrop => [380.0, 20.0, 20.0],
        Role::Preview => [0.0, 10.0, 325.0],
        Role::Play | Role::Royale => [0.0, 66.0, 85.0],
        Role::Replay => [0.0, 66.0, 140.0],
    };
    let right = if shows_mind && role != Role::Backdrop { 240.0 } else { 0.0 };
    Rect { min: vec2(left, bottom) / canvas - 0.5, max: 0.5 - vec2(right, top) / canvas }
}

/// The closest framing that has all of `subject` in the free part, and not too much sea.
fn frame(subject: Rect, free: Rect, aspect: f32, water: f32) -> Framing {
    let shape = vec2(aspect, 1.0);
    let height = (subject.size() / (free.size() * shape)).max_element();
    let centre = subject.center() - free.center() * shape * height;
    let spare = (height - HIGHEST_SKY).max(0.0);
    let lowest = water - (free.min.y + MOST_SEA * free.height()) * height - spare / 3.0;
    vec3(centre.x, centre.y.max(lowest), height)
}

fn glide(
    (time, pace, show, lens): (Res<Time>, Res<Pace>, Res<Show>, Lens),
    (director, viewer, reader): (Res<Director>, Res<Viewer>, Res<MindReader>),
    mut new_sets: MessageReader<SetChanged>,
    mut rig: ResMut<Rig>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let canvas = lens.canvas();
    rig.aspect = canvas.x / canvas.y;
    let free = free_part(show.role(), reader.is_on() && show.mind().is_some(), canvas);
    let framed = |subject| frame(subject, free, rig.aspect, show.game().water());
    let whole_map = framed(director::whole_map(show.game()));
    let wanted = match show.role() {
        Role::Preview => whole_map,
        _ => viewer.framing(&show, director.subject(), framed),
    };
    if new_sets.read().count() > 0 {
        // A match opens on the whole map, and closes in from there.
        let opening = if show.role() == Role::Backdrop { wanted } else { whole_map };
        (rig.halfway, rig.now) = (opening, opening);
    }
    let seconds = pace.camera_seconds(time.delta_secs());
    if viewer.is_steering() {
        rig.ease_toward(wanted, STEERING_RATE, seconds);
    } else {
        rig.travel_toward(wanted, seconds);
    }
    if seconds > 0.0 && rig.now.distance(wanted) > 0.01 {
        redraw.write(RequestRedraw);
    }
}

fn shake(mut happenings: MessageReader<Happened>, show: Res<Show>, mut rig: ResMut<Rig>) {
    rig.shake = (rig.shake - show.seconds_shown() / SHAKE_SECONDS).max(0.0);
    for happened in happenings.read() {
        if let Event::Explosion { position, radius, .. } = **happened {
            debug!("impact in frame: {}", rig.in_frame().contains(position));
            rig.shake = rig.shake.max(radius / GREATEST_BLAST).min(1.0);
        }
    }
}

fn place_camera(
    (rig, show, settings): (Res<Rig>, Res<Show>, Res<Settings>),
    camera: Single<(&mut Transform, &mut Projection), With<MainCamera>>,
    mut shadows: Single<&mut CascadeShadowConfig, With<Sun>>,
) {
    let (mut transform, mut projection) = camera.into_inner();
    let is_steady = settings.reduced_motion || show.role() == Role::Backdrop;
    let phase = show.game().now().seconds();
    let tremor = vec2((phase * 53.0).sin(), (phase * 67.0).cos()) * rig.shake * rig.shake;
    let centre =
        rig.now.xy() + if is_steady { Vec2::ZERO } else { tremor * SHAKE_REACH * rig.now.z };
    let distance = rig.now.z / 2.0 / (FIELD_OF_VIEW / 2.0).tan();
    let tilt = Quat::from_rotation_x(-PITCH);
    *transform = Transform::from_translation(centre.extend(0.0) + tilt * Vec3::Z * distance)
        .with_rotation(tilt);
    match &mut *projection {
        Projection::Perspective(lens) => (lens.fov, lens.far) = (FIELD_OF_VIEW, distance + 200.0),
        other => *other = default(),
    }
    // Only the slab casts or takes shadows, so the whole shadow map is spent on it.
    let depth = 4.0 + rig.now.z * 0.12;
    **shadows = CascadeShadowConfigBuilder {
        num_cascades: 1,
        minimum_distance: (distance - depth).max(0.1),
        maximum_distance: distance + depth,
        ..default()
    }
    .build();
}
