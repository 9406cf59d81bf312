//! The firing range: read access, for a system, to everything that a shot can hit.

use bevy::ecs::prelude::*;
use bevy::ecs::system::SystemParam;
use bevy::math::Vec2;

use super::body::Body;
use super::ledger::Ledger;
use super::{Obstacle, Prop, Rules, Surroundings, Terrain, Worm};

#[derive(SystemParam)]
pub(super) struct Range<'w, 's> {
    rules: Res<'w, Rules>,
    terrain: Res<'w, Terrain>,
    bodies: Query<'w, 's, (&'static Body, Option<&'static Worm>, Option<&'static Prop>)>,
}

impl Range<'_, '_> {
    pub(super) fn obstacles_near(&self, point: Vec2, reach: f32) -> Vec<Obstacle> {
        let mut obstacles = Vec::new();
        for (&Body { position, radius, .. }, worm, prop) in &self.bodies {
            let is_near = (position.x - point.x).abs() < reach + 2.0 * radius;
            if is_near && prop.is_none_or(|prop| prop.kind.blocks_shots()) {
                obstacles.push(Obstacle { position, radius, worm: worm.map(|worm| worm.id) });
            }
        }
        Obstacle::sort(&mut obstacles);
        obstacles
    }

    pub(super) fn surroundings<'a>(
        &'a self,
        obstacles: &'a [Obstacle],
        ledger: &Ledger,
    ) -> Surroundings<'a> {
        Surroundings::of(&self.terrain, obstacles, &self.rules, ledger)
    }
}
