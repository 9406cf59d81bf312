//! A copy of a match in the middle of a turn, in which to try something out.

use std::ops::Deref;

use bevy::ecs::entity::EntityHashMap;
use bevy::ecs::prelude::*;

use super::match_world::{Match, clear_the_map};
use super::snapshot::Snapshot;
use crate::basics::{Controls, Dice, Roster, Teams, copy_resource};
use crate::bodies::{Body, Physics, Prop, Worm};
use crate::rules::Shot;
use crate::terrain::Terrain;
use crate::turns::{Team, Turn};

/// It has dice of its own, so it tells nothing of the crates and winds to come.
pub struct Fork(Match);

impl Fork {
    pub fn of(game: &Match, seed: u64) -> Self {
        let mut fork = Self(game.at_start_of_turn());
        fork.catch_up_with(game, seed);
        fork
    }

    /// Becomes a copy of the match that it was forked from, as that is now. It is far quicker than
    /// a new fork.
    pub fn catch_up_with(&mut self, game: &Match, seed: u64) {
        let (from, to) = (&game.world, &mut self.0.world);
        clear_the_map(to);
        let mut twins = EntityHashMap::new();
        copy_bodies::<Worm>(from, to, &mut twins);
        copy_bodies::<Prop>(from, to, &mut twins);
        game.projectile_bundles().for_each(|bundle| bundle.spawn(to));
        for (index, &team) in from.resource::<Teams>().all().iter().enumerate() {
            to.entity_mut(to.resource::<Teams>().all()[index]).insert(Team::of(from.entity(team)));
        }
        to.resource_mut::<Terrain>().copy_from(from.resource());
        Snapshot::copy_resources(from, to);
        to.insert_resource(Dice::seeded(seed));
        copy_resource::<Turn>(from, to);
        game.sim.turn_states.iter().for_each(|state| (state.copy)(from, to));
        let twin_of = |entity| twins.get(&entity).copied().unwrap_or(Entity::PLACEHOLDER);
        to.resource_mut::<Turn>().map_entities(twin_of);
        to.resource_mut::<Physics>().map_entities(twin_of);
        to.clear_trackers();
        self.0.opening = game.opening.clone();
        self.0.opening.dice = Dice::seeded(seed);
        self.0.clear_events();
        self.0.notice_new_entities();
    }

    pub fn tick(&mut self, controls: Controls) {
        self.0.tick(controls);
    }

    /// Stands the active worm where it would fire from, facing and aiming as it would. Nothing like
    /// this can be done to a real match.
    pub fn pose_for(&mut self, shot: &Shot) {
        let world = &mut self.0.world;
        let entity = world.resource::<Turn>().entity();
        let Some(&worm) = world.get::<Worm>(entity) else { return };
        world.resource_mut::<Physics>().remove(entity);
        let posed = Worm { facing: shot.facing, aim: shot.aim, ..worm };
        world.entity_mut(entity).insert((posed, Body::at_rest(shot.from, Worm::RADIUS)));
    }
}

impl Deref for Fork {
    type Target = Match;

    fn deref(&self) -> &Match {
        &self.0
    }
}

fn copy_bodies<T: Component + Copy>(
    from: &World,
    to: &mut World,
    twins: &mut EntityHashMap<Entity>,
) {
    for entity in from.resource::<Roster<T>>().iter() {
        if let Some((&thing, &body)) = from.get::<T>(entity).zip(from.get::<Body>(entity)) {
            twins.insert(entity, to.spawn((thing, body)).id());
        }
    }
}
