//! Worms: they breathe, inch along, crouch, tumble, swing, flinch, and look where they aim.

mod acting;
mod animation;
mod elbow_room;
mod gestures;
mod sickly;
mod weapon;
mod worn;

use std::collections::HashMap;
use std::f32::consts::{PI, TAU};

use animation::{RECOVERY_RATE, WormAnimation};
use bevy::mesh::MeshTag;
use bevy::prelude::*;
use elbow_room::step_aside;
use shell::diorama::{clay, tint, untinted};
use worms_sim::{Event, Jump, Worm};

use super::{Depicts, ForegroundSet, despawn_gone_and_find_new};
use crate::camera::Picture;
use crate::models::{EYES, Models};
use crate::moods::{Mood, Moods};
use crate::on_screen::{MatchEvent, MatchOnScreen, MatchTime, Mover, Smoothing};
use crate::team_colour;

/// A worm is drawn larger than the ball that the sim has, so that its face can be read. In a picture
/// higher than `WIDE_PICTURE` metres it grows with that, up to `LARGEST_SIZE`.
const SIZE: f32 = 1.3;
const WIDE_PICTURE: f32 = 40.0;
const LARGEST_SIZE: f32 = 1.8;
/// A rescued worm is tossed to its ledge this many metres over a straight line.
const RESCUE_ARC: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    let pose =
        (spawn_worms, react, animate, pose_worms, weapon::arm_active_worm, sickly::show_poison)
            .chain();
    app.add_systems(Update, (pose, gestures::show_faces).chain().in_set(ForegroundSet::Pose));
    let draw = (worn::draw_worn, worn::draw_jets_and_fuel, gestures::draw_hands);
    app.add_systems(Update, draw.in_set(ForegroundSet::Sketch));
}

fn spawn_worms(
    mut commands: Commands,
    game: MatchOnScreen,
    models: Res<Models>,
    animations: Query<(Entity, &Depicts), With<WormAnimation>>,
) {
    let worms = game.worms().map(|worm| (Mover::Worm(worm.id), worm));
    for (mover, worm) in despawn_gone_and_find_new(&mut commands, animations, worms) {
        let eyes = (clay(&models.pupils, untinted()), Transform::from_translation(EYES));
        let pupils = commands.spawn(eyes).id();
        let face = commands.spawn(clay(models.face(Mood::Calm), untinted())).id();
        let weapon = commands.spawn(weapon::in_hand(&models)).id();
        let body = clay(models.worm(game.setup().team(worm.team()).outfit.hat), untinted());
        let animation = (WormAnimation::new(&worm, [pupils, face, weapon]), body);
        commands.spawn((Depicts(mover), animation)).add_children(&[pupils, face, weapon]);
    }
}

fn react(
    mut events: MessageReader<MatchEvent>,
    mut animations: Query<(&Depicts, &mut WormAnimation)>,
) {
    for event in events.read() {
        let (Event::Landed { worm, .. }
        | Event::Shot { worm, .. }
        | Event::Damage { worm, .. }
        | Event::Jumped { worm, .. }
        | Event::Teleported { worm, .. }
        | Event::Rescued { worm, .. }) = **event
        else {
            continue;
        };
        let Some((_, mut animation)) =
            animations.iter_mut().find(|(depicts, _)| depicts.0 == Mover::Worm(worm))
        else {
            continue;
        };
        match **event {
            Event::Landed { .. } | Event::Shot { .. } => animation.squash = 1.0,
            Event::Damage { .. } => animation.flinch = 1.0,
            Event::Jumped { jump: Jump::BackFlip, .. } => animation.flip = TAU,
            Event::Teleported { .. } => animation.shrink = 1.0,
            Event::Rescued { from, to, .. } => {
                (animation.rescue, animation.rescued_from) = (1.0, from - to);
            }
            _ => {}
        }
    }
}

fn animate(
    (game, moods): (MatchOnScreen, Res<Moods>),
    match_time: Res<MatchTime>,
    mut animations: Query<(&Depicts, &mut WormAnimation)>,
) {
    let worms: HashMap<_, _> = game.worms().map(|worm| (Mover::Worm(worm.id), worm)).collect();
    let places = Vec::from_iter(game.worms().map(|worm| (worm.id, worm.position)));
    let seconds = match_time.delta_secs();
    for (Depicts(mover), mut animation) in &mut animations {
        let Some(worm) = worms.get(mover) else { continue };
        let is_active = worm.id == game.active();
        let (clock, aim) = (animation.clock, is_active.then(|| worm.aim.radians()));
        animation.acting.advance(worm, (moods.of(worm.id), aim), clock, seconds);
        animation.advance(worm, game.ride().filter(|_| is_active).map(|ride| &ride.gear), seconds);
        let aside = step_aside((worm.id, worm.position), game.active(), &places);
        animation.aside.smooth_nudge(&aside, RECOVERY_RATE, seconds);
    }
}

fn pose_worms(
    game: MatchOnScreen,
    (smoothing, picture): (Res<Smoothing>, Res<Picture>),
    mut animations: Query<(&Depicts, &WormAnimation, &mut Transform, &mut MeshTag)>,
    mut parts: Query<&mut Transform, Without<WormAnimation>>,
) {
    let worms: HashMap<_, _> = game.worms().map(|worm| (Mover::Worm(worm.id), worm)).collect();
    let size = (SIZE * picture.area().height() / WIDE_PICTURE).clamp(SIZE, LARGEST_SIZE);
    for (Depicts(mover), animation, mut transform, mut tag) in &mut animations {
        let Some(worm) = worms.get(mover) else { continue };
        let (stretch, bearing) = (animation.stretch(worm), animation.acting.bearing);
        // Growing about the centre would move its belly off the ground.
        let lift = (stretch * size - 1.0) * Worm::RADIUS + bearing.hop;
        let lean = animation.roll
            + animation.facing * (bearing.lean - animation.flip)
            + (animation.clock * 40.0).sin() * 0.25 * animation.flinch;
        let toss = animation.rescued_from * animation.rescue
            + Vec2::Y * RESCUE_ARC * (animation.rescue * PI).sin();
        let centre = smoothing.position(*mover, worm.position) + toss;
        *transform = Transform {
            translation: (centre + Vec2::Y * lift).extend(0.0) + animation.aside,
            rotation: Quat::from_rotation_z(lean) * animation.yaw(),
            scale: vec3(stretch.powf(-0.7), stretch, stretch.powf(-0.3))
                * size
                * (1.0 - 0.95 * animation.shrink),
        };
        tag.set_if_neq(tint(team_colour(worm.team()), 0.12 + animation.flinch * 0.7));
        if let Ok(mut pupils) = parts.get_mut(animation.pupils) {
            animation.acting.pose_pupils(&mut pupils, animation.clock);
        }
    }
}
