//! The selected team in 3D: a worm in its hat, beside its grave, on an islet.

mod camera;
mod nameplate;
mod worm;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use shell::diorama::{clay, tint};
pub(super) use worm::Speak;
use worm::{Mascot, Pupils};
use worms_sim::{Grave, Hat, Outfit, TeamId};
use worms_view::models::{EYES, close_ups};
use worms_view::scenery::{SHOWCASE_GRASS, SHOWCASE_SCALE, spawn_showcase};
use worms_view::{WormsScreen, team_colour};

use super::choice::Choice;
use super::page::SelectedTeam;

/// Where the grave stands, in metres from the middle of the grass, and its turn in radians.
const GRAVE_PLACE: Vec3 = Vec3::new(0.82, 0.4, -0.4);
const GRAVE_YAW: f32 = -0.3;
/// The islet turns to and fro: in radians, and in radians a second.
const SWING: f32 = 0.22;
const SWINGING_RATE: f32 = 0.45;
/// A new grave grows from this share of its size, at this rate a second.
const SPROUT: f32 = 0.6;
const GROWING_RATE: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TriedOn>();
    app.add_plugins((camera::plugin, nameplate::plugin, worm::plugin));
    app.add_systems(OnEnter(WormsScreen::TEAMS), spawn_stage);
    app.add_systems(Update, (dress, animate).chain().run_if(in_state(WormsScreen::TEAMS)));
}

/// It is shown in place of what the team has, whether or not it could be kept.
#[derive(Resource, Default)]
pub(super) struct TriedOn(pub(super) Option<Choice>);

impl TriedOn {
    pub(super) fn over(&self, outfit: Outfit) -> Outfit {
        self.0.map_or(outfit, |choice| choice.tried_with(outfit))
    }
}

/// The islet, and what stands on it now.
#[derive(Component, Default)]
struct Stage(Option<(Hat, Grave)>);

#[derive(Component)]
struct GraveModel;

fn spawn_stage(mut commands: Commands) {
    commands.queue(|world: &mut World| {
        let islet = spawn_showcase(world, DespawnOnExit(WormsScreen::TEAMS));
        // `dress` gives each its mesh.
        let no_mesh = Handle::default();
        let body = || clay(&no_mesh, tint(team_colour(TeamId(0)), 0.12));
        let pupils = (Pupils, body(), Transform::from_translation(EYES));
        let grave = Transform::from_translation(GRAVE_PLACE)
            .with_rotation(Quat::from_rotation_y(GRAVE_YAW));
        let cast =
            children![(Mascot::default(), body(), children![pupils]), (GraveModel, body(), grave)];
        let grass = Transform::from_xyz(0.0, SHOWCASE_GRASS, 0.0);
        world.entity_mut(islet).insert(Stage::default()).with_child((
            grass,
            Visibility::default(),
            cast,
        ));
    });
}

fn dress(
    (team, tried): (SelectedTeam, Res<TriedOn>),
    mut stage: Single<&mut Stage>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut worm: Single<(&mut Mesh3d, &mut Mascot)>,
    mut pupils: Single<&mut Mesh3d, (With<Pupils>, Without<Mascot>)>,
    mut model: Single<
        (&mut Mesh3d, &mut Transform),
        (With<GraveModel>, Without<Pupils>, Without<Mascot>),
    >,
) {
    let Outfit { hat, grave, .. } =
        tried.over(team.get().map(|team| team.outfit()).unwrap_or_default());
    let before = stage.0.replace((hat, grave));
    if before == Some((hat, grave)) {
        return;
    }
    [worm.0.0, pupils.0, model.0.0] = close_ups(hat, grave).map(|mesh| meshes.add(mesh));
    if before.is_some_and(|(old, _)| old != hat) {
        worm.1.bounce();
    }
    if before.is_some_and(|(_, old)| old != grave) {
        model.1.scale = Vec3::splat(SPROUT);
    }
}

fn animate(
    time: Res<Time>,
    mut islet: Single<&mut Transform, With<Stage>>,
    mut grave: Single<&mut Transform, (With<GraveModel>, Without<Stage>)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let swing = (time.elapsed_secs_wrapped() * SWINGING_RATE).sin() * SWING;
    **islet = Transform::from_rotation(Quat::from_rotation_y(swing))
        .with_scale(Vec3::splat(SHOWCASE_SCALE));
    grave.scale.smooth_nudge(&Vec3::ONE, GROWING_RATE, time.delta_secs());
    grave.translation.y = GRAVE_PLACE.y * grave.scale.y;
    if time.delta_secs() > 0.0 {
        redraw.write(RequestRedraw);
    }
}
