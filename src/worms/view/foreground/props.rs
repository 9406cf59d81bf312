//! Mines, barrels, crates and tombstones: they roll, topple, and come down under parachutes.

use std::collections::HashMap;
use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::mesh::MeshTag;
use bevy::prelude::*;
use shell::diorama::{clay, tint, untinted};
use shell::theme;
use worms_sim::{Motion, Placed, Prop, PropKind, Supplies, Ticks};

use super::sketch::{Sketch, sized};
use super::{Depicts, ForegroundSet, despawn_gone_and_find_new};
use crate::models::Models;
use crate::on_screen::{MatchChanged, MatchOnScreen, MatchTime, Mover, Smoothing};
use crate::team_colour;

/// Per second.
const EASING_RATE: f32 = 9.0;
/// Props stand a little behind the worms, which can walk through them.
const DEPTH: f32 = -0.4;
const BULKY_DEPTH: f32 = -0.9;
/// In metres. A grave shrinks away while a worm, or a newer grave, is this near.
const ROOM_FOR_A_WORM: f32 = 1.1;
const ROOM_FOR_A_GRAVE: f32 = 0.7;
const SHRUNK: f32 = 0.05;
/// In radians. A prop shows a little of its side.
const YAW: f32 = 0.3;
/// Whatever is about to explode is light for this long, and then dark.
const BLINK: Ticks = Ticks(6);
/// A barrel that spins faster than this, in radians a second, goes over on its side.
const TOPPLING_SPIN: f32 = 1.0;
/// Under a parachute: in radians, and in radians a second.
const SWAY: f32 = 0.16;
const SWAYING_RATE: f32 = 2.6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn_props, pose_props).chain().in_set(ForegroundSet::Pose));
    app.add_systems(Update, draw_parachutes.in_set(ForegroundSet::Sketch));
}

#[derive(Component, Default)]
struct PropModel {
    /// In radians, anticlockwise.
    roll: f32,
    /// From 0 to 1: how far a barrel has gone over, and how far a parachute is open.
    lying: f32,
    canopy: f32,
}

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
            PropKind::Tombstone(worm) => models.grave(game.setup().team(worm.team()).outfit.grave),
        };
        let size = Transform::from_scale(Vec3::splat(if is_new { SHRUNK } else { 1.0 }));
        commands.spawn((Depicts(mover), PropModel::default(), clay(mesh, untinted()), size));
    }
}

fn pose_props(
    game: MatchOnScreen,
    smoothing: Res<Smoothing>,
    match_time: Res<MatchTime>,
    mut depictions: Query<(&Depicts, &mut PropModel, &mut Transform, &mut MeshTag)>,
) {
    let props: HashMap<_, _> = game.props().map(|prop| (Mover::Object(prop.id), prop)).collect();
    let seconds = match_time.delta_secs();
    for (&Depicts(mover), mut model, mut transform, mut tag) in &mut depictions {
        let Some(prop) = props.get(&mover) else { continue };
        model.advance(prop, game.now(), seconds);
        let is_bulky = matches!(prop.kind, PropKind::Tombstone(_) | PropKind::Barrel);
        let depth = if is_bulky { BULKY_DEPTH } else { DEPTH };
        transform.translation = smoothing.position(mover, prop.position).extend(depth);
        let size = if is_covered_grave(prop, &game) { SHRUNK } else { 1.0 };
        transform.scale.smooth_nudge(&Vec3::splat(size), EASING_RATE, seconds);
        transform.rotation = Quat::from_rotation_y(YAW * (1.0 + model.lying))
            * Quat::from_rotation_z(model.roll)
            * Quat::from_rotation_x(model.lying * FRAC_PI_2);
        tag.set_if_neq(prop_tint(prop));
    }
}

fn is_covered_grave(prop: &Placed<Prop>, game: &MatchOnScreen) -> bool {
    let is_grave = |prop: &Placed<Prop>| matches!(prop.kind, PropKind::Tombstone(_));
    let is_within = |place: Vec2, room| place.distance(prop.position) < room;
    let mut newer = game.props().filter(|other| is_grave(other) && other.id > prop.id);
    is_grave(prop)
        && (game.worms().any(|worm| is_within(worm.position, ROOM_FOR_A_WORM))
            || newer.any(|grave| is_within(grave.position, ROOM_FOR_A_GRAVE)))
}

impl PropModel {
    fn advance(&mut self, prop: &Placed<Prop>, now: Ticks, seconds: f32) {
        let is_floating = prop.motion == Motion::Floating;
        if is_floating {
            self.roll = (now.seconds() * SWAYING_RATE).sin() * SWAY;
        } else if prop.motion.is_grounded() {
            let side = if matches!(prop.kind, PropKind::Crate(_)) { FRAC_PI_2 } else { TAU };
            let flat = (self.roll / side).round() * side;
            self.roll.smooth_nudge(&flat, EASING_RATE, seconds);
        } else {
            // The sim turns only lively barrels and crates.
            self.roll += seconds * if prop.spin == 0.0 { -prop.velocity.x } else { prop.spin };
        }
        let is_over = prop.spin.abs() > TOPPLING_SPIN || self.lying > 0.5;
        let lies = prop.kind == PropKind::Barrel && is_over && !prop.motion.is_grounded();
        self.lying.smooth_nudge(&f32::from(lies), EASING_RATE, seconds);
        self.canopy.smooth_nudge(&f32::from(is_floating), EASING_RATE, seconds);
    }
}

fn prop_tint(prop: &Placed<Prop>) -> MeshTag {
    match (prop.kind, prop.fuse) {
        (PropKind::Tombstone(worm), _) => tint(team_colour(worm.team()), 0.1),
        (_, Some(fuse)) if (fuse.0 / BLINK.0).is_multiple_of(2) => tint(theme::CREAM, 1.0),
        _ => tint(theme::CORAL, 0.1),
    }
}

fn draw_parachutes(
    models: Res<Models>,
    props: Query<(&PropModel, &Transform)>,
    mut sketch: Sketch,
) {
    for (model, transform) in &props {
        let place = *transform * sized(Vec3::Y * 0.1, model.canopy);
        sketch.solid(&models.canopy, place, tint(theme::TEAL, 0.3));
    }
}
