//! What a worm's model remembers from frame to frame, so that it moves smoothly.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;
use worms_sim::{Gear, Motion, Placed, Worm};

use super::acting::Acting;

/// How far from facing the camera a worm turns to face left or right, in radians.
const PROFILE: f32 = 0.92;
/// Rates, per second.
const TURNING_RATE: f32 = 16.0;
const DONNING_RATE: f32 = 12.0;
pub(super) const RECOVERY_RATE: f32 = 6.0;
/// Radians of tumble for each metre flown.
const SPIN: f32 = 1.1;
const BACK_FLIP_SECONDS: f32 = 0.8;
/// Radians of lean for each m/s sideways, under a parachute or a jetpack.
const BANKING: f32 = 0.055;
/// In radians, and radians a second: the shudder of digging, and the swaying of a poisoned worm.
const SHUDDER: (f32, f32) = (0.06, 55.0);
const QUEASINESS: (f32, f32) = (0.12, 2.2);
/// A rescued worm is tossed to its ledge in so many seconds.
const RESCUE_SECONDS: f32 = 0.8;

#[derive(Component)]
pub(super) struct WormAnimation {
    pub(super) pupils: Entity,
    pub(super) face: Entity,
    pub(super) weapon: Entity,
    pub(super) acting: Acting,
    /// From where the sim has it, to make room for another.
    pub(super) aside: Vec3,
    /// From -1, facing left, to 1.
    pub(super) facing: f32,
    pub(super) roll: f32,
    /// Radians of back-flip still to turn.
    pub(super) flip: f32,
    /// These four are set to 1, and fade.
    pub(super) squash: f32,
    pub(super) flinch: f32,
    pub(super) shrink: f32,
    pub(super) rescue: f32,
    /// From the ledge that it is rescued to, back to the water.
    pub(super) rescued_from: Vec2,
    pub(super) worn: Worn,
    /// Seconds, for idle motion. It starts differently for each worm.
    pub(super) clock: f32,
}

impl WormAnimation {
    pub(super) fn new(worm: &Placed<Worm>, [pupils, face, weapon]: [Entity; 3]) -> Self {
        let (facing, clock) = (worm.facing.sign(), worm.position.x);
        Self {
            pupils,
            face,
            weapon,
            acting: Acting::default(),
            aside: Vec3::ZERO,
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

    pub(super) fn advance(&mut self, worm: &Placed<Worm>, gear: Option<&Gear>, seconds: f32) {
        self.worn.advance(worm, gear, seconds);
        self.shrink.smooth_nudge(&0.0, RECOVERY_RATE, seconds);
        self.rescue = (self.rescue - seconds / RESCUE_SECONDS).max(0.0);
        self.clock += seconds;
        let facing = self.acting.facing(worm).unwrap_or(worm.facing.sign());
        self.facing.smooth_nudge(&facing, TURNING_RATE, seconds);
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

    pub(super) fn yaw(&self) -> Quat {
        Quat::from_rotation_y(self.facing * PROFILE - FRAC_PI_2)
    }

    /// Its height, as a share of the usual.
    pub(super) fn stretch(&self, worm: &Placed<Worm>) -> f32 {
        let pose = match worm.motion {
            Motion::Standing => 1.0 + 0.025 * (self.clock * 2.6).sin(),
            Motion::Walking => 0.95 + 0.11 * (self.clock * 15.0).sin(),
            Motion::Crouching => 0.72,
            Motion::Airborne | Motion::Floating | Motion::Carried => 1.12,
            Motion::Tumbling => 1.0,
        };
        (pose + self.acting.bearing.stretch) * (1.0 - 0.3 * self.squash)
    }
}

/// The size of each thing that it wears, from 0 to 1, so that nothing pops in.
#[derive(Default)]
pub(super) struct Worn {
    pub(super) canopy: f32,
    pub(super) jetpack: f32,
    pub(super) buoy: f32,
}

impl Worn {
    fn on(worm: &Worm) -> Self {
        Self { buoy: worm.is_spared.into(), ..default() }
    }

    fn advance(&mut self, worm: &Placed<Worm>, gear: Option<&Gear>, seconds: f32) {
        for (size, is_worn) in [
            (&mut self.canopy, matches!(gear, Some(Gear::Parachute(_)))),
            (&mut self.jetpack, matches!(gear, Some(Gear::Jetpack(_)))),
            (&mut self.buoy, worm.is_spared),
        ] {
            size.smooth_nudge(&f32::from(is_worn), DONNING_RATE, seconds);
        }
    }
}
