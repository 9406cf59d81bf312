//! A course as a chain of islands in the sea, one for each mission.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use shell::camera::{MainCamera, Sun, shadows_within};
use shell::diorama::{clay, scenery, tint, untinted};
use shell::saved::Saved;
use shell::theme;
use worms_game::career::progress::Progress;
use worms_game::missions::Course;
use worms_sim::Scheme;
use worms_view::models::{Look, Models, Signs};
use worms_view::projection::Projector;
use worms_view::scenery::{ISLET_TOP, islet, open_sea};

/// In metres: from one island to the next, along a row and between rows.
const SPACING: Vec2 = Vec2::new(11.0, 13.5);
const DOTS_BETWEEN_ISLANDS: u8 = 9;
const FIELD_OF_VIEW: f32 = 12.0_f32.to_radians();
const PITCH: f32 = 38.0_f32.to_radians();
/// What the interface covers at the top and at the bottom, in interface pixels.
const COVERED: [f32; 2] = [20.0, 125.0];
/// In radians a second.
const TURNING_RATE: f32 = 0.9;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(raise_islands);
    app.add_systems(Update, turn_emblems.run_if(any_with_component::<Archipelago>));
}

/// Spawn one, and it grows its islands.
#[derive(Component, Clone, Copy)]
#[require(Transform, Visibility)]
pub(super) struct Archipelago(pub(super) Course);

#[derive(Component)]
struct Emblem;

impl Archipelago {
    pub(super) fn columns(self) -> usize {
        match self.0 {
            Course::BootCamp => 3,
            Course::Campaign => 5,
        }
    }

    fn rows(self) -> usize {
        self.0.missions().len().div_ceil(self.columns())
    }

    /// The route winds from the top left, to and fro.
    pub(super) fn column_of(self, mission: usize) -> usize {
        let (row, along) = (mission / self.columns(), mission % self.columns());
        if row.is_multiple_of(2) { along } else { self.columns() - 1 - along }
    }

    /// At the water line.
    pub(super) fn place_of(self, mission: usize) -> Vec3 {
        let cell = vec2(self.column_of(mission) as f32, (mission / self.columns()) as f32);
        let middle = (vec2(self.columns() as f32, self.rows() as f32) - 1.0) / 2.0;
        let stray = Vec2::from_angle(mission as f32 * 2.4) * 0.8;
        let level = (cell - middle) * SPACING + stray;
        vec3(level.x, 0.0, level.y)
    }
}

fn raise_islands(
    added: On<Add, Archipelago>,
    mut commands: Commands,
    archipelagos: Query<&Archipelago>,
    progress: Res<Saved<Progress>>,
    (models, signs): (Res<Models>, Res<Signs>),
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    let archipelago @ Archipelago(course) = *archipelagos.get(added.entity)?;
    let (cloud, weapons) = (meshes.add(scenery::cloud()), Scheme::Standard.rules());
    let mut sea = commands.entity(added.entity);
    sea.queue(open_sea);
    for (index, mission) in course.missions().iter().enumerate() {
        let place = archipelago.place_of(index);
        let above = |x, y, z, size| {
            Transform::from_translation(place + vec3(x, y, z)).with_scale(Vec3::splat(size))
        };
        let land = meshes.add(islet(mission.theme(), index as u64));
        sea.with_child((clay(&land, untinted()), above(0.0, 0.0, 0.0, 1.0)));
        let is_open = course.is_open(mission, &progress);
        if let Some(emblem) = weapons.weapon_named(&mission.emblem).filter(|_| is_open) {
            let model = clay(models.weapon(Look::of(weapons.weapon(emblem))), untinted());
            sea.with_child((Emblem, model, above(0.0, ISLET_TOP + 1.7, 1.0, 3.6)));
        } else {
            let mist = clay(&cloud, tint(Color::WHITE, scenery::CLOUD_GLOW));
            sea.with_child((mist, above(0.0, ISLET_TOP + 1.5, 1.2, 0.6)));
        }
        if progress.stars_of(&mission.name) > 0 {
            let flag = clay(&signs.flag, tint(theme::TEAM_COLOURS[0], 0.3));
            sea.with_child((flag, above(2.0, ISLET_TOP, 0.4, 1.1)));
        }
        for dot in (1..DOTS_BETWEEN_ISLANDS).filter(|_| index > 0) {
            let share = f32::from(dot) / f32::from(DOTS_BETWEEN_ISLANDS);
            let buoy =
                clay(&models.ball, tint(if is_open { theme::GOLD } else { theme::CREAM }, 0.5));
            let at = archipelago.place_of(index - 1).lerp(place, share);
            sea.with_child((buoy, Transform::from_translation(at).with_scale(Vec3::splat(0.26))));
        }
    }
    Ok(())
}

/// Fits every island into the part of the window that the interface leaves free.
pub(super) fn frame_islands(
    archipelago: Single<&Archipelago>,
    mut cameras: ParamSet<(Projector, Single<(&mut Transform, &mut Projection), With<MainCamera>>)>,
    mut shadows: Single<&mut bevy::light::CascadeShadowConfig, With<Sun>>,
) {
    let (canvas, [top, bottom]) = (cameras.p0().canvas(), COVERED);
    let cells = vec2(archipelago.columns() as f32 + 0.3, archipelago.rows() as f32 + 0.25);
    let subject = cells * SPACING * vec2(1.0, PITCH.sin());
    let metres_a_pixel =
        (subject / (canvas - Vec2::Y * (top + bottom)).max(Vec2::ONE)).max_element();
    let distance = canvas.y * metres_a_pixel / 2.0 / (FIELD_OF_VIEW / 2.0).tan();
    let (tilt, drop) = (Quat::from_rotation_x(-PITCH), (bottom - top) / 2.0 * metres_a_pixel);
    let (mut transform, mut projection) = cameras.p1().into_inner();
    *transform = Transform::from_translation(tilt * vec3(0.0, -drop, distance)).with_rotation(tilt);
    *projection = Projection::Perspective(PerspectiveProjection {
        fov: FIELD_OF_VIEW,
        aspect_ratio: canvas.x / canvas.y,
        ..default()
    });
    **shadows = shadows_within(distance * 1.4);
}

fn turn_emblems(
    time: Res<Time>,
    mut emblems: Query<&mut Transform, With<Emblem>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for mut emblem in &mut emblems {
        let sway = (time.elapsed_secs_wrapped() * TURNING_RATE + emblem.translation.x).sin();
        emblem.rotation = Quat::from_rotation_y(0.6 * sway) * Quat::from_rotation_z(0.35);
    }
    redraw.write(RequestRedraw);
}
