//! A worm, and the types that describe one.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use super::event::Events;
use super::{Aim, Cause, Controls, Event, TeamId};

/// Unique in a match. It says which team the worm is in, even once the worm is dead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct WormId(pub u8);

impl WormId {
    pub(super) const PER_TEAM: u8 = 16;

    pub const fn new(team: TeamId, place: u8) -> Self {
        Self(team.0 * Self::PER_TEAM + place)
    }

    pub fn team(self) -> TeamId {
        TeamId(self.0 / Self::PER_TEAM)
    }

    /// Its place in its team, from 0.
    pub fn place(self) -> usize {
        (self.0 % Self::PER_TEAM).into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Health(pub u16);

impl Health {
    pub fn is_spent(self) -> bool {
        self.0 == 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    Left,
    Right,
}

impl Facing {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The way to face something that lies `offset` metres to the right.
    pub fn toward(offset: f32) -> Self {
        if offset < 0.0 { Self::Left } else { Self::Right }
    }

    pub fn sign(self) -> f32 {
        match self {
            Self::Left => -1.0,
            Self::Right => 1.0,
        }
    }

    pub fn reversed(self) -> Self {
        Self::toward(-self.sign())
    }

    pub fn button(self) -> Controls {
        match self {
            Self::Left => Controls::LEFT,
            Self::Right => Controls::RIGHT,
        }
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
    pub(super) fatal_blow: Option<(Cause, Option<WormId>)>,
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

    pub(super) fn heal(&mut self, amount: u8) {
        self.health.0 = self.health.0.saturating_add(amount.into());
        self.poison = 0;
    }

    pub(super) fn poison(&mut self, doses: u8, position: Vec2, events: &mut Events) {
        if self.poison == 0 {
            events.announce(Event::Poisoned { worm: self.id, position });
        }
        self.poison = self.poison.max(doses);
    }

    /// Tells whether there was one to take.
    pub(super) fn take_dose(&mut self) -> bool {
        let was_poisoned = self.poison > 0;
        self.poison = self.poison.saturating_sub(1);
        was_poisoned
    }

    /// All the health that it can lose.
    pub fn health_at_stake(&self) -> u16 {
        self.health.0.saturating_sub(self.is_spared.into())
    }

    /// Harm that is nobody's doing, and that leaves it alive.
    pub(super) fn weaken(&mut self, damage: u8, cause: Cause, position: Vec2, events: &mut Events) {
        let amount = u16::from(damage).min(self.health.0.saturating_sub(1));
        self.hurt(Harm { amount, cause, by: None }, position, events);
    }

    /// The only way in which a worm loses health.
    pub(super) fn hurt(&mut self, harm: Harm, position: Vec2, events: &mut Events) {
        let Harm { cause, by, .. } = harm;
        let amount = harm.amount.min(self.health_at_stake());
        if amount == 0 {
            return;
        }
        self.health.0 -= amount;
        if self.health.is_spent() {
            self.fatal_blow = Some((cause, by));
        }
        events.announce(Event::Damage { worm: self.id, amount, cause, by, position });
    }
}

#[derive(Clone, Copy)]
pub(super) struct Harm {
    pub(super) amount: u16,
    pub(super) cause: Cause,
    pub(super) by: Option<WormId>,
}
