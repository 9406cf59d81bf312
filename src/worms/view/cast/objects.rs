//! Projectiles, mines, barrels, crates and tombstones.

use std::collections::HashMap;

use bevy::mesh::MeshTag;
use bevy::prelude::*;

use super::{Double, roll_call};
use crate::shell::theme;
use crate::worms::sim::{Fuse, Placed, Projectile, Prop, PropKind, Supplies, Ticks};
use crate::worms::view::materials::{clay, tint, untinted};
use crate::worms::view::models::Models;
use crate::worms::view::show::{Mover, Show};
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
        ((cast_props, pose_props).chain(), (cast_shots, pose_shots).chain())
            .in_set(ViewSet::Mirror),
    );
}

#[derive(Component)]
struct PropDouble;

#[derive(Component)]
struct ShotDouble;

fn cast_props(
    mut commands: Commands,
    show: Res<Show>,
    models: Res<Models>,
    doubles: Query<(Entity, &Double), With<PropDouble>>,
) {
    let props = show.game().props().map(|prop| (Mover::Object(prop.id), prop));
    for (mover, prop) in roll_call(&mut commands, doubles, props) {
        let mesh = match prop.kind {
            PropKind::Mine => &models.mine,
            PropKind::Barrel => &models.barrel,
            PropKind::Crate(Supplies::Health(_)) => &models.health_crate,
            PropKind::Crate(Supplies::Weapon(_)) => &models.weapon_crate,
            PropKind::Tombstone(_) => &models.tombstone,
        };
        // What turns up during a turn grows into place. What a turn opens with is simply there.
        let is_new = show.game().now() > show.game().opening().tick();
        let size = Transform::from_scale(Vec3::splat(if is_new { 0.05 } else { 1.0 }));
        commands.spawn((Double(mover), PropDouble, clay(mesh, untinted()), size));
    }
}

fn pose_props(
    show: Res<Show>,
    mut doubles: Query<(&Double, &mut Transform, &mut MeshTag), With<PropDouble>>,
) {
    let props: HashMap<_, _> =
        show.game().props().map(|prop| (Mover::Object(prop.id), prop)).collect();
    let seconds = show.seconds_shown();
    for (&Double(mover), mut transform, mut tag) in &mut doubles {
        let Some(prop) = props.get(&mover) else {
            continue;
        };
        transform.translation = show.smoothed(mover, prop.position).extend(PROP_DEPTH);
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

fn cast_shots(
    mut commands: Commands,
    show: Res<Show>,
    models: Res<Models>,
    doubles: Query<(Entity, &Double), With<ShotDouble>>,
) {
    let shots = show.game().projectiles().map(|shot| (Mover::Object(shot.id), shot));
    for (mover, shot) in roll_call(&mut commands, doubles, shots) {
        let mesh =
            if is_shell(shot) { &models.shell } else { models.weapon(shot.weapon.spec().look) };
        let size = Vec3::splat(if shot.is_fragment { FRAGMENT_SIZE } else { SHOT_SIZE });
        commands.spawn((
            Double(mover),
            ShotDouble,
            clay(mesh, tint(Color::WHITE, 0.2)),
            Transform::from_scale(size),
        ));
    }
}

/// It flies nose first, and leaves a trail.
pub(super) fn is_shell(shot: &Projectile) -> bool {
    shot.weapon.spec().fuse == Fuse::Impact
}

fn pose_shots(show: Res<Show>, mut doubles: Query<(&Double, &mut Transform), With<ShotDouble>>) {
    for (&Double(mover), mut transform) in &mut doubles {
        let mut shots = show.game().projectiles();
        let Some(shot) = shots.find(|shot| Mover::Object(shot.id) == mover) else { continue };
        transform.translation = show.smoothed(mover, shot.position).extend(SHOT_DEPTH);
        if is_shell(shot) {
            transform.rotation = Quat::from_rotation_z(shot.velocity.to_angle());
        } else {
            transform.rotate_z(-shot.velocity.x * show.seconds_shown());
        }
    }
}
