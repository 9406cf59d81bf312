//! The reach and the force of a blast, a shove and a lick of flame.

use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use crate::basics::{Checked, WeaponId, within};
use crate::bodies::{Explosive, Facing};
use crate::terrain::Edit;

/// Anything this near the centre takes the full force, in metres: a direct hit.
const CORE: f32 = 0.2;
/// How much a push is bent upward, so that worms fly and do not just skid.
const LIFT: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Detonation {
    pub source: Explosive,
    pub blast: Blast,
    pub centre: Vec2,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Blast {
    /// The crater's radius, in metres.
    pub crater: f32,
    /// Damage and push fade to nothing at this many metres.
    pub reach: f32,
    pub damage: f32,
    /// In m/s.
    push: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Blow {
    pub damage: u16,
    /// Added to the victim's velocity.
    pub push: Vec2,
}

impl Blast {
    pub(crate) fn check(&self) -> Checked {
        within(self.crater, 0.0..=Edit::WIDEST, "crater")?;
        within(self.reach, 0.0..=20.0, "reach")?;
        within(self.damage, 0.0..=500.0, "damage")?;
        within(self.push, 0.0..=40.0, "push")
    }

    /// What it does to a ball of `radius` whose centre is `offset` from its own.
    pub fn blow(&self, offset: Vec2, radius: f32) -> Option<Blow> {
        let distance = (offset.length() - radius - CORE).max(0.0);
        (distance < self.reach).then(|| {
            let force = 1.0 - distance / self.reach;
            let direction = (offset.normalize_or_zero() + Vec2::Y * LIFT).normalize_or(Vec2::Y);
            Blow { damage: (self.damage * force + 0.5) as u16, push: direction * self.push * force }
        })
    }
}

/// It reaches things up to this far behind the worm's centre, in metres.
const BACKSWING: f32 = 0.2;

#[derive(Clone, Copy, Debug)]
pub struct Shove {
    pub(crate) weapon: WeaponId,
    pub(crate) from: Vec2,
    pub(super) facing: Facing,
    pub(super) range: f32,
    pub damage: u8,
    /// Given to whatever it reaches.
    pub velocity: Vec2,
}

impl Shove {
    /// The furthest that it reaches along its velocity.
    pub fn end(&self) -> Vec2 {
        self.from + self.velocity.normalize_or_zero() * self.range
    }

    pub fn reaches(&self, centre: Vec2) -> bool {
        let offset = centre - self.from;
        offset.length() <= self.range && offset.x * self.facing.sign() >= -BACKSWING
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Scorch {
    pub centre: Vec2,
    /// In metres, centre to centre.
    pub reach: f32,
    pub damage: u8,
}

impl Scorch {
    pub fn reaches(&self, centre: Vec2) -> bool {
        self.centre.distance(centre) < self.reach
    }
}
