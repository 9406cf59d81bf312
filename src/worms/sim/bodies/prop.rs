//! Mines, barrels, crates and tombstones.

use bevy::ecs::prelude::*;

use super::worm::Explosive;
use crate::basics::{ObjectId, Ticks, WeaponId, WormId};

/// A worm this near a mine arms it, centre to centre, in metres.
pub const MINE_TRIGGER_RANGE: f32 = 1.3;
/// A worm this near a crate collects it, centre to centre, in metres.
pub const PICK_UP_RANGE: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Supplies {
    Health(u8),
    /// One round.
    Weapon(WeaponId),
    /// It looks like a weapon, and blows up on whoever opens it.
    Trap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PropKind {
    Mine,
    Barrel,
    Crate(Supplies),
    Tombstone(WormId),
}

impl PropKind {
    /// To the physics a prop is a ball, and its position is the centre. In metres.
    pub fn radius(self) -> f32 {
        match self {
            Self::Mine => 0.2,
            Self::Barrel => 0.45,
            Self::Crate(_) => 0.4,
            Self::Tombstone(_) => 0.35,
        }
    }

    pub fn explosive(self) -> Option<Explosive> {
        match self {
            Self::Mine => Some(Explosive::Mine),
            Self::Barrel => Some(Explosive::Barrel),
            Self::Crate(_) => Some(Explosive::Crate),
            Self::Tombstone(_) => None,
        }
    }

    pub(super) fn blocks_shots(self) -> bool {
        matches!(self, Self::Barrel | Self::Crate(_))
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Prop {
    pub id: ObjectId,
    pub kind: PropKind,
    /// The time until it explodes, once a mine is armed or a barrel hit. No turn opens with one.
    pub fuse: Option<Ticks>,
}

impl Prop {
    pub fn new(id: ObjectId, kind: PropKind) -> Self {
        Self { id, kind, fuse: None }
    }

    /// How near a worm must come to arm it or collect it, if one can.
    pub(crate) fn reach(&self) -> Option<f32> {
        match (self.kind, self.fuse) {
            (PropKind::Mine, None) => Some(MINE_TRIGGER_RANGE),
            (PropKind::Crate(_), None) => Some(PICK_UP_RANGE),
            _ => None,
        }
    }
}
