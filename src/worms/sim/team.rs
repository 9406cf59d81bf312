//! A team is an entity with its [`TeamId`]. Each of its other components has a file of its own.

use bevy::ecs::prelude::*;

use super::{Grudge, Inventory, Rotation, Rules, Selection, TeamStats};

/// Teams count from 0, in playing order.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
pub struct TeamId(pub u8);

impl TeamId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Bundle, Clone, Debug, PartialEq)]
pub struct Team {
    pub inventory: Inventory,
    pub selection: Selection,
    pub stats: TeamStats,
    pub rotation: Rotation,
    pub grudge: Grudge,
}

impl Team {
    pub(super) fn new(rules: &Rules) -> Self {
        let inventory = Inventory::issued_by(rules);
        let selection = Selection::first_in(&inventory, rules, 0);
        Self {
            inventory,
            selection,
            stats: TeamStats::default(),
            rotation: Rotation::default(),
            grudge: Grudge::default(),
        }
    }

    pub(super) fn of(entity: EntityRef) -> Self {
        let (inventory, &selection, &stats, &rotation, &grudge): (
            &Inventory,
            &Selection,
            &TeamStats,
            &Rotation,
            &Grudge,
        ) = entity.components::<(&Inventory, &Selection, &TeamStats, &Rotation, &Grudge)>();
        Self { inventory: inventory.clone(), selection, stats, rotation, grudge }
    }
}

/// Finds a team's entity by its id.
#[derive(Resource)]
pub(super) struct Teams(Vec<Entity>);

impl Teams {
    pub(super) fn spawn(world: &mut World, ids: impl Iterator<Item = TeamId>) {
        let entities = ids.map(|id| world.spawn(id).id()).collect();
        world.insert_resource(Self(entities));
    }

    pub(super) fn entity(&self, team: TeamId) -> Entity {
        self.0[team.index()]
    }

    pub(super) fn all(&self) -> &[Entity] {
        &self.0
    }
}
