//! Projectiles, mines, barrels, crates and tombstones.

use std::collections::HashMap;

use bevy::mesh::MeshTag;
use bevy::prelude::*;

use super::{Depicts, despawn_gone_and_find_new};
use crate::shell::diorama::{clay, tint, untinted};
use crate::shell::theme;
use crate::worms::sim::{Match, Placed, Projectile, Prop, PropKind, Supplies, Ticks};
use crate::worms::view::models::{Look, Models};
use crate::worms::view::on_screen::{MatchChanged, MatchOnScreen, MatchTime, Mover, Smoothing};
use crate::worms::view::{ViewSet, team_colour};

const GROWING_RATE: f32 = 9.0;
const FRAGMENT_SIZE: f32 = 0.65;
/// Shots are drawn larger than they are, to be easy to follow.
const SHOT_SIZE: f32 = 1.25;
/// Props stand a little behind the worms, which can walk through them.
const PROP_DEPTH: f32 = -0.25;
const SHOT_DEPTH: f32 = 0.2;
/// In radians. A prop at rest shows a little of its side.
const RESTING_YAW: f32 = 0.3;
/// Whatever is about to explode is light for this long, and then dark.
const BLINK: Ticks = Ticks(6);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        ((spawn_props, pose_props).chain(), (spawn_shots, pose_shots).chain())
            .in_set(ViewSet::Mirror),
    );
}

#[derive(Component)]
struct PropModel;

#[derive(Component)]
struct ShotModel;

fn spawn_props(
    mut commands: Commands,
    game: MatchOnScreen,
    models: Res<Models>,
    mut changes: MessageReader<MatchChanged>,
    depictions: Query<(Entity, &Depicts), With<PropModel>>,
) {
    // What turns up during a turn grows into place. What a turn opens or resumes with is there.
    let is_new = changes.read().count() == 0 && game.now() > game.opening().tick();
    let props = game.props().map(|prop| (Mover::Object(prop.id), prop));
    for (mover, prop) in despawn_gone_and_find_new(&mut commands, depictions, props) {
        let mesh = match prop.kind {
            PropKind::Mine => &models.mine,
            PropKind::Barrel => &models.barrel,
            PropKind::Crate(Supplies::Health(_)) => &models.health_crate,
            PropKind::Crate(Supplies::Weapon(_) | Supplies::Trap) => &models.weapon_crate,
            PropKind::Tombstone(_) => &models.tombstone,
        };
        let size = Transform::from_scale(Vec3::splat(if is_new { 0.05 } else { 1.0 }));
        commands.spawn((Depicts(mover), PropModel, clay(mesh, untinted()), size));
    }
}

fn pose_props(
    game: MatchOnScreen,
    smoothing: Res<Smoothing>,
    match_time: Res<MatchTime>,
    mut depictions: Query<(&Depicts, &mut Transform, &mut MeshTag), With<PropModel>>,
) {
    let props: HashMap<_, _> = game.props().map(|prop| (Mover::Object(prop.id), prop)).collect();
    let seconds = match_time.delta_secs();
    for (&Depicts(mover), mut transform, mut tag) in &mut depictions {
        let Some(prop) = props.get(&mover) else {
            continue;
        };
        transform.translation = smoothing.position(mover, prop.position).extend(PROP_DEPTH);
        transform.scale.smooth_nudge(&Vec3::ONE, GROWING_RATE, seconds);
        if prop.motion.is_grounded() {
            transform.rotation.smooth_nudge(
                &Quat::from_rotation_y(RESTING_YAW),
                GROWING_RATE,
                seconds,
            );
        } else {
            transform.rotate_z(-prop.velocity.x * seconds);
        }
        tag.set_if_neq(prop_tint(prop));
    }
}

fn prop_tint(prop: &Placed<Prop>) -> MeshTag {
    match (prop.kind, prop.fuse) {
        (PropKind::Tombstone(worm), _) => tint(team_colour(worm.team()), 0.1),
        (_, Some(fuse)) if (fuse.0 / BLINK.0).is_multiple_of(2) => tint(theme::CREAM, 1.0),
        _ => tint(theme::CORAL, 0.1),
    }
}

fn spawn_shots(
    mut commands: Commands,
    game: MatchOnScreen,
    models: Res<Models>,
    depictions: Query<(Entity, &Depicts), With<ShotModel>>,
) {
    let shots = game.projectiles().map(|shot| (Mover::Object(shot.id), shot));
    for (mover, shot) in despawn_gone_and_find_new(&mut commands, depictions, shots) {
        let mesh = if is_shell(shot, &game) {
            &models.shell
        } else {
            models.weapon(Look::of(game.weapon(shot.weapon)))
        };
        let size = Vec3::splat(if shot.is_fragment { FRAGMENT_SIZE } else { SHOT_SIZE });
        commands.spawn((
            Depicts(mover),
            ShotModel,
            clay(mesh, tint(Color::WHITE, 0.2)),
            Transform::from_scale(size),
        ));
    }
}

/// It flies nose first, and leaves a trail.
pub(super) fn is_shell(shot: &Projectile, game: &Match) -> bool {
    game.weapon(shot.weapon).traits().bursts_on_impact
}

fn pose_shots(
    game: MatchOnScreen,
    smoothing: Res<Smoothing>,
    match_time: Res<MatchTime>,
    mut depictions: Query<(&Depicts, &mut Transform), With<ShotModel>>,
) {
    for (&Depicts(mover), mut transform) in &mut depictions {
        let mut shots = game.projectiles();
        let Some(shot) = shots.find(|shot| Mover::Object(shot.id) == mover) else { continue };
        transform.translation = smoothing.position(mover, shot.position).extend(SHOT_DEPTH);
        if is_shell(shot, &game) {
            transform.rotation = Quat::from_rotation_z(shot.velocity.to_angle());
        } else {
            transform.rotate_z(-shot.velocity.x * match_time.delta_secs());
        }
    }
}
