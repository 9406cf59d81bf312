//! A shot, from the buttons that decide it to the projectile that it launches.

use bevy::math::Vec2;

use super::scheme_rules::Rules;
use crate::basics::{ObjectId, WeaponId, WormId};
use crate::bodies::{Aim, Facing};
use crate::weapons::{Charge, Projectile, ProjectileBundle, Tilt, Usage};

/// Everything that the buttons decide about a shot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub shooter: WormId,
    pub weapon: WeaponId,
    pub from: Vec2,
    pub facing: Facing,
    pub aim: Aim,
    pub charge: Charge,
    pub fuse_seconds: u8,
    pub target: Option<Vec2>,
    /// Of a girder.
    pub tilt: Tilt,
    /// The velocity of a worm that lets it fall from a rope or the like.
    pub let_fall_at: Option<Vec2>,
}

impl Shot {
    /// The same shot, pointed as nearly along `direction` as the crosshair goes.
    pub fn along(self, direction: Vec2) -> Self {
        Self { facing: Facing::toward(direction.x), aim: Aim::along(direction), ..self }
    }

    pub fn nudged(self, notches: i16, ticks: i8) -> Self {
        let charge = Charge(self.charge.0.saturating_add_signed(ticks).clamp(1, Charge::FULL.0));
        Self { aim: self.aim.raised(notches), charge, ..self }
    }

    pub fn velocity(&self, rules: &Rules) -> Vec2 {
        let fired =
            || rules.weapon(self.weapon).muzzle_velocity(self.facing, self.aim, self.charge);
        self.let_fall_at.unwrap_or_else(fired)
    }

    pub fn projectile(&self, rules: &Rules) -> ProjectileBundle {
        let Self { shooter, weapon, facing, fuse_seconds, target, .. } = *self;
        let is_pointed = rules.weapon(weapon).usage == Usage::Pointed;
        let projectile = Projectile {
            id: ObjectId::default(),
            weapon,
            is_fragment: false,
            position: target.filter(|_| is_pointed).unwrap_or(self.from),
            velocity: self.velocity(rules),
            shooter,
            facing,
            fuse_seconds,
            target,
            is_underground: false,
            pulses: false,
            touch: None,
            streak: None,
            fate: None,
        };
        ProjectileBundle::launch(projectile, &rules.weapon(weapon).spawns)
    }
}
