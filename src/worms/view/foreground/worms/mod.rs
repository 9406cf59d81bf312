//! Worms: they breathe, inch along, crouch, tumble, flinch, and look where they aim.

mod weapon;

use std::collections::HashMap;
use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::mesh::MeshTag;
use bevy::prelude::*;

use super::{Depicts, despawn_gone_and_find_new};
use crate::shell::diorama::{clay, tint, untinted};
use crate::worms::sim::{Event, Jump, Motion, Phase, Placed, Worm};
use crate::worms::view::models::{EYES, Models};
use crate::worms::view::on_screen::{MatchEvent, MatchOnScreen, MatchTime, Mover, Smoothing};
use crate::worms::view::{ViewSet, team_colour};

/// How far from facing the camera a worm turns to face left or right, in radians.
const PROFILE: f32 = 0.92;
/// Rates, per second.
const TURNING_RATE: f32 = 16.0;
const RECOVERY_RATE: f32 = 6.0;
/// Radians of tumble for each metre flown.
const SPIN: f32 = 1.1;
const BACK_FLIP_SECONDS: f32 = 0.8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn_worms, react, pose_worms, weapon::arm_active_worm).chain().in_set(ViewSet::Mirror),
    );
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
    /// These two are set to 1, and fade.
    squash: f32,
    flinch: f32,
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
        let animation = (WormAnimation::new(&worm, pupils, weapon), clay(&models.worm, untinted()));
        commands.spawn((Depicts(mover), animation)).add_children(&[pupils, weapon]);
    }
}

fn react(
    mut events: MessageReader<MatchEvent>,
    mut animations: Query<(&Depicts, &mut WormAnimation)>,
) {
    for event in events.read() {
        let (worm, reaction): (_, fn(&mut WormAnimation)) = match **event {
            Event::Landed { worm, .. } | Event::Shot { worm, .. } => {
                (worm, |animation| animation.squash = 1.0)
            }
            Event::Damage { worm, .. } => (worm, |animation| animation.flinch = 1.0),
            Event::Jumped { worm, jump: Jump::BackFlip, .. } => {
                (worm, |animation| animation.flip = TAU)
            }
            _ => continue,
        };
        if let Some((_, mut animation)) =
            animations.iter_mut().find(|(depicts, _)| depicts.0 == Mover::Worm(worm))
        {
            reaction(&mut animation);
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
        animation.advance(worm, match_time.delta_secs());
        let has_won = matches!(game.phase(), Phase::Over(_));
        let hop = if has_won { (animation.clock * 6.0).sin().abs() * 0.6 } else { 0.0 };
        let stretch = animation.stretch(worm);
        // Stretching about the centre would lift its belly off the ground.
        let lift = (stretch - 1.0) * Worm::RADIUS + hop;
        let lean = animation.roll - animation.facing * animation.flip
            + (animation.clock * 40.0).sin() * 0.25 * animation.flinch;
        *transform = Transform {
            translation: (smoothing.position(*mover, worm.position) + Vec2::Y * lift).extend(0.0),
            rotation: Quat::from_rotation_z(lean) * animation.yaw(),
            scale: vec3(stretch.powf(-0.7), stretch, stretch.powf(-0.3)),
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
        Self { pupils, weapon, facing, clock, roll: 0.0, flip: 0.0, squash: 0.0, flinch: 0.0 }
    }

    fn advance(&mut self, worm: &Placed<Worm>, seconds: f32) {
        self.clock += seconds;
        self.facing.smooth_nudge(&worm.facing.sign(), TURNING_RATE, seconds);
        self.squash.smooth_nudge(&0.0, RECOVERY_RATE, seconds);
        self.flinch.smooth_nudge(&0.0, RECOVERY_RATE / 2.0, seconds);
        self.flip = (self.flip - TAU * seconds / BACK_FLIP_SECONDS).max(0.0);
        if worm.motion == Motion::Tumbling {
            let spin = worm.velocity.length().copysign(worm.velocity.x) * SPIN;
            self.roll = (self.roll - spin * seconds + PI).rem_euclid(TAU) - PI;
        } else {
            self.roll.smooth_nudge(&0.0, TURNING_RATE, seconds);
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
