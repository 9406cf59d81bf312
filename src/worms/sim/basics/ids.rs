//! What teams, worms, weapons and objects are known by.

use bevy::ecs::prelude::*;
use serde::Serialize;

/// Teams count from 0, in playing order.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
pub struct TeamId(pub u8);

impl TeamId {
    pub(crate) const MOST: u8 = 8;

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Finds a team's entity by its id.
#[derive(Resource)]
pub(crate) struct Teams(Vec<Entity>);

impl Teams {
    pub(crate) fn spawn(world: &mut World, ids: impl Iterator<Item = TeamId>) {
        let entities = ids.map(|id| world.spawn(id).id()).collect();
        world.insert_resource(Self(entities));
    }

    pub(crate) fn entity(&self, team: TeamId) -> Entity {
        self.0[team.index()]
    }

    pub(crate) fn all(&self) -> &[Entity] {
        &self.0
    }
}

/// Unique in a match. It says which team the worm is in, even once the worm is dead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct WormId(pub u8);

impl WormId {
    pub(crate) const PER_TEAM: u8 = 16;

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

/// A weapon's place in its match's rules. Files name weapons instead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WeaponId(pub(crate) u8);

impl WeaponId {
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// Names a prop or a projectile. Never used twice in a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObjectId(pub u32);

/// The last that was given out.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ObjectIds(pub ObjectId);

impl ObjectIds {
    pub(crate) fn next(&mut self) -> ObjectId {
        self.0.0 = self.0.0.wrapping_add(1);
        self.0
    }
}

/// For each team, the first team of its side.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sides([TeamId; TeamId::MOST as usize]);

impl Sides {
    pub(crate) fn of(alliance_of: impl Fn(usize) -> Option<u8>) -> Self {
        Self(std::array::from_fn(|team| {
            let is_ally = |&other: &usize| {
                alliance_of(team).is_some() && alliance_of(other) == alliance_of(team)
            };
            TeamId((0..team).find(is_ally).unwrap_or(team) as u8)
        }))
    }

    /// A team is its own ally.
    pub fn are_allies(self, one: TeamId, other: TeamId) -> bool {
        self.0[one.index()] == self.0[other.index()]
    }
}
