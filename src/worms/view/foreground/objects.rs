//! Projectiles.

use std::f32::consts::PI;

use bevy::prelude::*;
use shell::camera::MainCamera;
use shell::diorama::{clay, tint};
use worms_sim::{Match, Projectile};

use super::{Depicts, despawn_gone_and_find_new};
use crate::ViewSet;
use crate::models::{Attitude, Look, Models, ShotLook};
use crate::on_screen::{MatchOnScreen, MatchTime, Mover, Smoothing};

const GROWING_RATE: f32 = 9.0;
const SHOT_DEPTH: f32 = 0.2;
/// In metres toward the camera: what can be inside the land is drawn in front of it.
const CLEAR_OF_LAND: f32 = 1.3;
/// In radians. A walker shows a little of its side.
const RESTING_YAW: f32 = 0.3;
/// In m/s. Anything slower keeps the heading that it had.
const LEAST_HEADWAY: f32 = 0.05;
const TURNING_RATE: f32 = 14.0;
/// These three are in radians a second.
const BORING_SPIN: f32 = 22.0;
const WADDLE_RATE: f32 = 20.0;
const FLICKER_RATE: f32 = 15.0;
/// In radians.
const WADDLE: f32 = 0.1;
/// As a share of a flame's size.
const FLICKER: f32 = 0.16;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn_shots, pose_shots).chain().in_set(ViewSet::Mirror));
}

#[derive(Component)]
struct ShotModel {
    look: ShotLook,
    /// The way that it last moved.
    heading: Vec2,
    /// The seconds for which it has been shown, from a start of its own so that flames differ.
    clock: f32,
}

fn spawn_shots(
    mut commands: Commands,
    game: MatchOnScreen,
    models: Res<Models>,
    depictions: Query<(Entity, &Depicts), With<ShotModel>>,
) {
    let shots = game.projectiles().map(|shot| (Mover::Object(shot.id), shot));
    for (mover, shot) in despawn_gone_and_find_new(&mut commands, depictions, shots) {
        let (weapon, look) = (Look::of(game.weapon(shot.weapon)), look_of(shot, &game));
        let mesh = if shot.is_fragment { models.fragment(weapon) } else { models.shot(weapon) };
        let size = if look.attitude == Attitude::Marking { 0.05 } else { look.size };
        commands.spawn((
            Depicts(mover),
            ShotModel { look, heading: Vec2::X, clock: rand::random() },
            clay(mesh, tint(Color::WHITE, look.glow)),
            Transform::from_scale(Vec3::splat(size)),
        ));
    }
}

pub(super) fn look_of(shot: &Projectile, game: &Match) -> ShotLook {
    let look = Look::of(game.weapon(shot.weapon));
    if shot.is_fragment { look.fragment } else { look.shot }
}

/// It flies nose first, and leaves a trail.
pub(super) fn is_shell(shot: &Projectile, game: &Match) -> bool {
    matches!(look_of(shot, game).attitude, Attitude::NoseFirst | Attitude::Boring)
}

fn pose_shots(
    game: MatchOnScreen,
    smoothing: Res<Smoothing>,
    match_time: Res<MatchTime>,
    camera: Single<&Transform, (With<MainCamera>, Without<ShotModel>)>,
    mut depictions: Query<(&Depicts, &mut ShotModel, &mut Transform)>,
) {
    for (&Depicts(mover), mut model, mut transform) in &mut depictions {
        let mut shots = game.projectiles();
        let Some(shot) = shots.find(|shot| Mover::Object(shot.id) == mover) else { continue };
        let position = smoothing.position(mover, shot.position);
        transform.translation = match model.look.attitude {
            Attitude::Boring | Attitude::Marking => {
                position.extend(0.0).move_towards(camera.translation, CLEAR_OF_LAND)
            }
            _ => position.extend(SHOT_DEPTH),
        };
        model.carry(&mut transform, shot.velocity, match_time.delta_secs());
    }
}

impl ShotModel {
    fn carry(&mut self, transform: &mut Transform, velocity: Vec2, seconds: f32) {
        self.clock += seconds;
        // A walker that drops straight down goes on facing the same way.
        let is_walker = self.look.attitude == Attitude::Walking;
        let headway = if is_walker { velocity.with_y(0.0) } else { velocity };
        if headway.length() > LEAST_HEADWAY {
            self.heading = headway;
        }
        let nose_first = Quat::from_rotation_z(self.heading.to_angle());
        let size = Vec3::splat(self.look.size);
        match self.look.attitude {
            Attitude::NoseFirst => transform.rotation = nose_first,
            Attitude::Boring => {
                transform.rotation = nose_first * Quat::from_rotation_x(self.clock * BORING_SPIN);
            }
            Attitude::Tumbling => transform.rotate_z(-velocity.x * seconds),
            Attitude::Walking => {
                let yaw = if self.heading.x < 0.0 { RESTING_YAW - PI } else { -RESTING_YAW };
                let rock = (self.clock * WADDLE_RATE).sin() * WADDLE;
                let pose = Quat::from_rotation_y(yaw) * Quat::from_rotation_z(rock);
                transform.rotation.smooth_nudge(&pose, TURNING_RATE, seconds);
            }
            Attitude::Flickering => {
                let stretch = (self.clock * FLICKER_RATE).sin() * FLICKER;
                transform.scale = size * (Vec3::ONE + vec3(-0.5, 1.0, -0.5) * stretch);
            }
            Attitude::Upright => {}
            Attitude::Marking => transform.scale.smooth_nudge(&size, GROWING_RATE, seconds),
        }
    }
}
