//! A worm, and what can hurt one.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use super::aim::{Aim, Facing};
use crate::basics::{TeamId, WeaponId, WormId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Health(pub u16);

impl Health {
    pub fn is_spent(self) -> bool {
        self.0 == 0
    }
}

/// A worm on the map. One whose health is spent stays there until the world has come to rest.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Worm {
    pub id: WormId,
    pub health: Health,
    pub facing: Facing,
    pub aim: Aim,
    /// The doses that are still to come, one after each turn.
    pub poison: u8,
    /// It cannot die, since its team has yet to play. No snapshot has this set.
    pub is_spared: bool,
    /// What took the last of its health, and who gets the credit. No turn opens with this set.
    pub(crate) fatal_blow: Option<(Cause, Option<WormId>)>,
}

impl Worm {
    /// To the physics a worm is a ball, and its position is the centre. In metres.
    pub const RADIUS: f32 = 0.45;

    pub fn new(id: WormId, health: Health, facing: Facing, aim: Aim) -> Self {
        Self { id, health, facing, aim, poison: 0, is_spared: false, fatal_blow: None }
    }

    pub fn team(&self) -> TeamId {
        self.id.team()
    }

    /// The unit vector from the worm through its crosshair.
    pub fn aim_direction(&self) -> Vec2 {
        self.aim.direction(self.facing)
    }

    /// All the health that it can lose.
    pub fn health_at_stake(&self) -> u16 {
        self.health.0.saturating_sub(self.is_spared.into())
    }
}

/// What hurt or killed a worm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Blast(Explosive),
    Blow(WeaponId),
    Fire,
    Poison,
    /// What sudden death takes from every worm.
    Wasting,
    Fall,
    Drowned,
}

/// Anything that can go off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Explosive {
    Weapon(WeaponId),
    Fragment(WeaponId),
    Mine,
    Barrel,
    Crate,
    /// A worm that has died.
    Worm,
}
