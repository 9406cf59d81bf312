//! A match: a `World` of its own that takes `Controls` and can otherwise only be read.

use std::sync::Arc;

use bevy::ecs::prelude::*;

use super::aim::Sweep;
use super::blast::Detonations;
use super::body::Body;
use super::controls::Input;
use super::deploy::deploy;
use super::event::Events;
use super::handover::Handover;
use super::ledger::Ledger;
use super::movement::Legs;
use super::physics::Physics;
use super::score::Tally;
use super::trigger::Trigger;
use super::turn::Turn;
use super::{
    Controls, Field, Projectile, Prop, Rules, Settings, Snapshot, Terrain, Worm, tick_schedule,
};

pub(crate) struct Match {
    pub(super) world: World,
    schedule: Schedule,
    pub(super) settings: Settings,
    pub(super) opening: Snapshot,
    // Worms, props and projectiles are one archetype each, and are respawned in order of id as a
    // turn opens. So the order of a query for one kind owes nothing to earlier turns.
    pub(super) worms: QueryState<(&'static Worm, &'static Body)>,
    pub(super) props: QueryState<(&'static Prop, &'static Body)>,
    pub(super) projectiles: QueryState<&'static Projectile>,
}

impl Match {
    pub(crate) fn new(settings: Settings) -> Self {
        let rules = Rules::of(&settings);
        let (terrain, opening) = deploy(&settings, &rules);
        Self::assemble(settings, rules, terrain, opening)
    }

    /// A match that begins at the start of any turn. `land` is the terrain without its craters.
    pub(crate) fn from_snapshot(settings: Settings, land: Arc<Field>, opening: Snapshot) -> Self {
        let rules = Rules::of(&settings);
        Self::assemble(settings, rules, Terrain::new(land), opening)
    }

    /// A second match, at the start of this one's current turn.
    pub(crate) fn fork_turn(&self) -> Self {
        let (settings, terrain) = (self.settings.clone(), self.terrain().clone());
        Self::assemble(settings, *self.rules(), terrain, self.opening.clone())
    }

    /// The same match under other physics, as a later release might have.
    #[cfg(test)]
    pub(crate) fn with_rules(mut self, rules: Rules) -> Self {
        self.world.insert_resource(rules);
        self
    }

    fn assemble(settings: Settings, rules: Rules, terrain: Terrain, opening: Snapshot) -> Self {
        let mut world = World::new();
        world.insert_resource(rules);
        world.insert_resource(terrain);
        world.init_resource::<Events>();
        let (worms, props, projectiles) = (world.query(), world.query(), world.query());
        let mut schedule = tick_schedule();
        // Now, so that the first tick costs no more than any other.
        schedule.initialize(&mut world).expect("the sets form a chain");
        let mut game = Self { world, schedule, settings, opening, worms, props, projectiles };
        game.open_turn();
        game
    }

    /// Plays one tick. A turn's last tick leaves the match at the start of the next turn.
    pub(crate) fn tick(&mut self, controls: Controls) {
        self.clear_events();
        if self.outcome().is_some() {
            return;
        }
        self.world.resource_mut::<Input>().advance(controls);
        self.world.resource_mut::<Ledger>().tick.0 += 1;
        self.schedule.run(&mut self.world);
        self.projectiles.update_archetypes(&self.world);
        self.props.update_archetypes(&self.world);
        if self.world.resource::<Handover>().is_done() {
            self.restart_from(self.snapshot());
        }
    }

    /// For a moment in which no tick is played, so that no event is heard twice.
    pub(crate) fn clear_events(&mut self) {
        self.world.resource_mut::<Events>().clear();
    }

    /// Drops the turn in progress, and opens the one in a snapshot of this match.
    pub(crate) fn restart_from(&mut self, opening: Snapshot) {
        self.opening = opening;
        self.open_turn();
    }

    fn snapshot(&self) -> Snapshot {
        let (mut worms, mut props): (Vec<_>, Vec<_>) =
            (self.worms().collect(), self.props().collect());
        worms.sort_by_key(|worm| worm.id);
        props.sort_by_key(|prop| prop.id);
        Snapshot {
            ledger: self.world.resource::<Ledger>().clone(),
            worms,
            props,
            craters: self.terrain().craters().to_vec(),
        }
    }

    /// Builds everything afresh from the snapshot, so that nothing hidden carries over.
    fn open_turn(&mut self) {
        let Self { world, opening, .. } = self;
        let mut things = world.query_filtered::<Entity, Or<(With<Body>, With<Projectile>)>>();
        for entity in things.iter(world).collect::<Vec<_>>() {
            world.despawn(entity);
        }
        let mut active = Entity::PLACEHOLDER;
        for worm in &opening.worms {
            let entity = world.spawn((worm.item, Body::at_rest(worm.position, Worm::RADIUS))).id();
            if worm.id == opening.active() {
                active = entity;
            }
        }
        for prop in &opening.props {
            world.spawn((prop.item, Body::at_rest(prop.position, prop.kind.radius())));
        }
        world.resource_mut::<Terrain>().restore(&opening.craters);
        world.insert_resource(opening.ledger.clone());
        world.insert_resource(Turn::new(active, opening.outcome()));
        reset_for_a_turn(world);
        world.clear_trackers();
        self.worms.update_archetypes(&self.world);
        self.props.update_archetypes(&self.world);
    }
}

/// Whatever lasts for one turn is in no snapshot, so it must be listed here.
fn reset_for_a_turn(world: &mut World) {
    world.insert_resource(Input::default());
    world.insert_resource(Legs::default());
    world.insert_resource(Sweep::default());
    world.insert_resource(Trigger::default());
    world.insert_resource(Physics::default());
    world.insert_resource(Detonations::default());
    world.insert_resource(Handover::default());
    world.insert_resource(Tally::default());
}
