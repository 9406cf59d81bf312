//! A team is an entity with its [`TeamId`]. Each of its other components has a file of its own.

use bevy::ecs::prelude::*;

use super::grudge::Grudge;
use super::inventory::Inventory;
use super::order::Rotation;
use super::score::TeamStats;
use super::selection::Selection;
use crate::rules::MatchRules;

#[derive(Bundle, Clone, Debug, PartialEq)]
pub struct Team {
    pub inventory: Inventory,
    pub selection: Selection,
    pub stats: TeamStats,
    pub rotation: Rotation,
    pub grudge: Grudge,
}

impl Team {
    pub(crate) fn new(rules: &MatchRules) -> Self {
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

    pub(crate) fn of(entity: EntityRef) -> Self {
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
