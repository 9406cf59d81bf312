//! Whatever a weapon has sent on its way.

use bevy::math::Vec2;

use crate::basics::{ObjectId, WeaponId, WormId};
use crate::bodies::{Explosive, Facing, Obstacle, Touch};

/// What every behaviour of one projectile shares.
#[derive(bevy::ecs::component::Component, Clone, Copy, Debug)]
pub struct Projectile {
    pub id: ObjectId,
    pub weapon: WeaponId,
    /// It came out of another projectile, and not straight from the weapon.
    pub is_fragment: bool,
    pub position: Vec2,
    pub velocity: Vec2,
    pub(crate) shooter: WormId,
    pub(crate) facing: Facing,
    pub(crate) fuse_seconds: u8,
    pub(crate) target: Option<Vec2>,
    pub is_underground: bool,
    /// Some behaviour has an effect on this tick, short of a burst.
    pub(crate) pulses: bool,
    /// What it ran into on this tick.
    pub(crate) touch: Option<Touch>,
    pub(crate) streak: Option<Streak>,
    pub(crate) fate: Option<Fate>,
}

/// The way that something came, if it came all at once.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Streak {
    pub(crate) from: Vec2,
    /// It met a worm or a prop.
    pub(crate) connected: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Burst,
    Sunk,
    /// It is gone, and nothing comes of it.
    Spent,
}

impl Projectile {
    /// In metres.
    pub(crate) const RADIUS: f32 = 0.15;

    pub(super) fn explosive(&self) -> Explosive {
        match self.is_fragment {
            true => Explosive::Fragment(self.weapon),
            false => Explosive::Weapon(self.weapon),
        }
    }

    /// Whether an obstacle is within `reach`, and is not the worm that fired this.
    pub(super) fn meets(&self, obstacle: &Obstacle, reach: f32) -> bool {
        obstacle.worm != Some(self.shooter) && obstacle.position.distance(self.position) < reach
    }

    /// Of two fates on one tick, the first holds.
    pub(crate) fn end(&mut self, fate: Fate) {
        self.fate.get_or_insert(fate);
    }
}
