//! Worms: they breathe, inch along, crouch, tumble, swing, flinch, and look where they aim.

mod sickly;
mod weapon;
mod worn;

use std::collections::HashMap;
use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::mesh::MeshTag;
use bevy::prelude::*;

use super::{Depicts, ForegroundSet, despawn_gone_and_find_new};
use crate::shell::diorama::{clay, tint, untinted};
use crate::worms::sim::{Event, Gear, Jump, Motion, Phase, Placed, Worm};
use crate::worms::view::models::{EYES, Models};
use crate::worms::view::on_screen::{MatchEvent, MatchOnScreen, MatchTime, Mover, Smoothing};
use crate::worms::view::team_colour;
use worn::Worn;

/// How far from facing the camera a worm turns to face left or right, in radians.
const PROFILE: f32 = 0.92;
/// Rates, per second.
const TURNING_RATE: f32 = 16.0;
const RECOVERY_RATE: f32 = 6.0;
/// Radians of tumble for each metre flown.
const SPIN: f32 = 1.1;
const BACK_FLIP_SECONDS: f32 = 0.8;
/// Radians of lean for each m/s sideways, under a parachute or a jetpack.
const BANKING: f32 = 0.055;
/// In radians, and radians a second: the shudder of digging, and the swaying of a poisoned worm.
const SHUDDER: (f32, f32) = (0.06, 55.0);
const QUEASINESS: (f32, f32) = (0.12, 2.2);
/// A rescued worm is tossed to its ledge in so many seconds, this many metres over a straight line.
const RESCUE_SECONDS: f32 = 0.8;
const RESCUE_ARC: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    let pose = (spawn_worms, react, pose_worms, weapon::arm_active_worm, sickly::show_poison);
    app.add_systems(Update, pose.chain().in_set(ForegroundSet::Pose));
    let draw = (worn::draw_worn, worn::draw_jets_and_fuel);
    app.add_systems(Update, draw.in_set(ForegroundSet::Sketch));
}

#[derive(Component)]
struct WormAnimation {
    pupils: Entity,
    weapon: Entity,
    /// From -1, facing left, to 1.
    facing: f32,
    roll: f32,
    /// Radians of back-flip still to turn.
    flip: f32,
    /// These four are set to 1, and fade.
    squash: f32,
    flinch: f32,
    shrink: f32,
    rescue: f32,
    /// From the ledge that it is rescued to, back to the water.
    rescued_from: Vec2,
    worn: Worn,
    /// Seconds, for idle motion. It starts differently for each worm.
    clock: f32,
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
        let weapon = commands.spawn(weapon::in_hand(&models)).id();
        let body = clay(models.worm(game.setup().team(worm.team()).outfit.hat), untinted());
        let animation = (WormAnimation::new(&worm, pupils, weapon), body);
        commands.spawn((Depicts(mover), animation)).add_children(&[pupils, weapon]);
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

fn pose_worms(
    game: MatchOnScreen,
    smoothing: Res<Smoothing>,
    match_time: Res<MatchTime>,
    mut animations: Query<(&Depicts, &mut WormAnimation, &mut Transform, &mut MeshTag)>,
    mut parts: Query<&mut Transform, Without<WormAnimation>>,
) {
    let worms: HashMap<_, _> = game.worms().map(|worm| (Mover::Worm(worm.id), worm)).collect();
    for (Depicts(mover), mut animation, mut transform, mut tag) in &mut animations {
        let Some(worm) = worms.get(mover) else { continue };
        let gear = game.ride().filter(|_| worm.id == game.active()).map(|ride| &ride.gear);
        animation.advance(worm, gear, match_time.delta_secs());
        let has_won = matches!(game.phase(), Phase::Over(_));
        let hop = if has_won { (animation.clock * 6.0).sin().abs() * 0.6 } else { 0.0 };
        let stretch = animation.stretch(worm);
        // Stretching about the centre would lift its belly off the ground.
        let lift = (stretch - 1.0) * Worm::RADIUS + hop;
        let lean = animation.roll - animation.facing * animation.flip
            + (animation.clock * 40.0).sin() * 0.25 * animation.flinch;
        let toss = animation.rescued_from * animation.rescue
            + Vec2::Y * RESCUE_ARC * (animation.rescue * PI).sin();
        let centre = smoothing.position(*mover, worm.position) + toss;
        *transform = Transform {
            translation: (centre + Vec2::Y * lift).extend(0.0),
            rotation: Quat::from_rotation_z(lean) * animation.yaw(),
            scale: vec3(stretch.powf(-0.7), stretch, stretch.powf(-0.3))
                * (1.0 - 0.95 * animation.shrink),
        };
        tag.set_if_neq(tint(team_colour(worm.team()), 0.12 + animation.flinch * 0.7));
        if let Ok(mut pupils) = parts.get_mut(animation.pupils) {
            let idle = (animation.clock * 0.7).sin() * 0.25;
            let gaze = if worm.id == game.active() { worm.aim.radians() * 0.55 } else { idle };
            pupils.rotation = Quat::from_rotation_z(gaze);
        }
    }
}

impl WormAnimation {
    fn new(worm: &Placed<Worm>, pupils: Entity, weapon: Entity) -> Self {
        let (facing, clock) = (worm.facing.sign(), worm.position.x);
        Self {
            pupils,
            weapon,
            facing,
            clock,
            roll: 0.0,
            flip: 0.0,
            squash: 0.0,
            flinch: 0.0,
            shrink: 0.0,
            rescue: 0.0,
            rescued_from: Vec2::ZERO,
            worn: Worn::on(worm),
        }
    }

    fn advance(&mut self, worm: &Placed<Worm>, gear: Option<&Gear>, seconds: f32) {
        self.worn.advance(worm, gear, seconds);
        self.shrink.smooth_nudge(&0.0, RECOVERY_RATE, seconds);
        self.rescue = (self.rescue - seconds / RESCUE_SECONDS).max(0.0);
        self.clock += seconds;
        self.facing.smooth_nudge(&worm.facing.sign(), TURNING_RATE, seconds);
        self.squash.smooth_nudge(&0.0, RECOVERY_RATE, seconds);
        self.flinch.smooth_nudge(&0.0, RECOVERY_RATE / 2.0, seconds);
        self.flip = (self.flip - TAU * seconds / BACK_FLIP_SECONDS).max(0.0);
        if worm.motion == Motion::Tumbling {
            let spin = worm.velocity.length().copysign(worm.velocity.x) * SPIN;
            self.roll = (self.roll - spin * seconds + PI).rem_euclid(TAU) - PI;
        } else {
            // By the shorter way round, since a swing can go over the top.
            let mut gap = (self.roll - self.lean(worm, gear) + PI).rem_euclid(TAU) - PI;
            gap.smooth_nudge(&0.0, TURNING_RATE, seconds);
            self.roll = self.lean(worm, gear) + gap;
        }
    }

    /// In radians, anticlockwise.
    fn lean(&self, worm: &Placed<Worm>, gear: Option<&Gear>) -> f32 {
        let rock = |(reach, rate): (f32, f32)| (self.clock * rate).sin() * reach;
        match gear {
            Some(Gear::Rope(rope)) => (rope.pivot() - worm.position).to_angle() - FRAC_PI_2,
            Some(Gear::Parachute(_) | Gear::Jetpack(_)) => -worm.velocity.x * BANKING,
            Some(Gear::Bore(bore)) if bore.is_cutting => rock(SHUDDER),
            _ if worm.poison > 0 => rock(QUEASINESS),
            _ => 0.0,
        }
    }

    fn yaw(&self) -> Quat {
        Quat::from_rotation_y(self.facing * PROFILE - FRAC_PI_2)
    }

    /// Its height, as a share of the usual.
    fn stretch(&self, worm: &Placed<Worm>) -> f32 {
        let pose = match worm.motion {
            _ if worm.health.is_spent() => 0.85 + 0.05 * (self.clock * 30.0).sin(),
            Motion::Standing => 1.0 + 0.025 * (self.clock * 2.6).sin(),
            Motion::Walking => 0.95 + 0.11 * (self.clock * 15.0).sin(),
            Motion::Crouching => 0.72,
            Motion::Airborne | Motion::Floating | Motion::Carried => 1.12,
            Motion::Tumbling => 1.0,
        };
        pose * (1.0 - 0.3 * self.squash)
    }
}
