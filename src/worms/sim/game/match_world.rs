//! A match: a `World` of its own that takes `Controls` and can otherwise only be read.

use std::sync::Arc;

use bevy::ecs::prelude::*;

use super::deploy::deploy;
use super::snapshot::Snapshot;
use crate::basics::{Clock, Controls, Roster, SimBuilder, Teams, TickControls};
use crate::bodies::{Body, Events, Gravity, Prop, Worm};
use crate::play::Handover;
use crate::rules::{MatchRules, MatchSetup};
use crate::terrain::{Field, Terrain};
use crate::turns::{Team, Turn};
use crate::weapons::Projectile;
use crate::{basics, bodies, play, turns, weapons};

pub struct Match {
    pub(crate) world: World,
    pub(super) sim: SimBuilder,
    pub(crate) setup: MatchSetup,
    pub(super) opening: Snapshot,
    pub(super) worms: QueryState<(&'static Worm, &'static Body)>,
    pub(super) props: QueryState<(&'static Prop, &'static Body)>,
}

impl Match {
    pub fn new(setup: MatchSetup) -> Self {
        let (terrain, opening) = deploy(&setup);
        Self::assemble(setup, terrain, opening)
    }

    /// A match that begins at the start of any turn. `land` is the terrain without its edits.
    pub fn from_snapshot(setup: MatchSetup, land: Arc<Field>, opening: Snapshot) -> Self {
        Self::assemble(setup, Terrain::new(land), opening)
    }

    /// A second match, at the start of this one's current turn, and with the same dice.
    pub fn at_start_of_turn(&self) -> Self {
        Self::assemble(self.setup.clone(), self.terrain().clone(), self.opening.clone())
    }

    fn assemble(setup: MatchSetup, terrain: Terrain, opening: Snapshot) -> Self {
        let mut world = World::new();
        world.insert_resource(MatchRules::of(&setup));
        world.insert_resource(Gravity(setup.rules.gravity));
        world.insert_resource(setup.sides());
        world.insert_resource(terrain);
        world.init_resource::<Events>();
        Roster::<Worm>::keep_in(&mut world);
        Roster::<Prop>::keep_in(&mut world);
        Roster::<Projectile>::keep_in(&mut world);
        Teams::spawn(&mut world, setup.team_ids());
        let (worms, props) = (world.query(), world.query());
        let mut sim = SimBuilder::new();
        for plugin in [basics::plugin, bodies::plugin, weapons::plugin, turns::plugin, play::plugin]
        {
            plugin(&mut sim);
        }
        // Now, so that the first tick costs no more than any other.
        sim.schedule.initialize(&mut world).expect("the sets form a chain");
        let mut game = Self { world, sim, setup, opening, worms, props };
        game.open_turn();
        game
    }

    /// Plays one tick. A turn's last tick leaves the match at the start of the next turn.
    pub fn tick(&mut self, controls: Controls) {
        self.clear_events();
        if self.outcome().is_some() {
            return;
        }
        self.world.resource_mut::<TickControls>().advance(controls);
        self.world.resource_mut::<Clock>().advance();
        self.sim.schedule.run(&mut self.world);
        self.notice_new_entities();
        if self.world.resource::<Handover>().is_done() {
            self.restart_from(self.snapshot());
        }
    }

    /// For a moment in which no tick is played, so that no event is heard twice.
    pub fn clear_events(&mut self) {
        self.world.resource_mut::<Events>().clear();
    }

    /// Drops the turn in progress, and opens the one in a snapshot of this match.
    pub fn restart_from(&mut self, opening: Snapshot) {
        self.opening = opening;
        self.open_turn();
    }

    fn snapshot(&self) -> Snapshot {
        let world = &self.world;
        let (mut worms, mut props): (Vec<_>, Vec<_>) =
            (self.worms().collect(), self.props().collect());
        worms.sort_by_key(|worm| worm.id);
        worms.iter_mut().for_each(|worm| worm.item.is_spared = false);
        props.sort_by_key(|prop| prop.id);
        let teams = world.resource::<Teams>().all().iter();
        let teams = teams.map(|&team| Team::of(world.entity(team))).collect();
        Snapshot::of(world, teams, worms, props)
    }

    /// Builds everything afresh from the snapshot, so that nothing hidden carries over.
    fn open_turn(&mut self) {
        let Self { world, sim, opening, setup, .. } = self;
        let Snapshot { order, teams, worms, props, edits, .. } = &*opening;
        clear_the_map(world);
        let mut active = Entity::PLACEHOLDER;
        for worm in worms {
            let is_spared = setup.rules.spares_openers && order.awaits_opening(worm.id);
            let entity = world
                .spawn((
                    Worm { is_spared, ..worm.item },
                    Body::at_rest(worm.position, Worm::RADIUS),
                ))
                .id();
            if worm.id == order.active {
                active = entity;
            }
        }
        for prop in props {
            world.spawn((prop.item, setup.rules.body_of(prop.kind, prop.position)));
        }
        for (index, team) in teams.iter().enumerate() {
            world.entity_mut(world.resource::<Teams>().all()[index]).insert(team.clone());
        }
        world.resource_mut::<Terrain>().restore(edits);
        opening.put_resources_in(world);
        world.insert_resource(Turn::new(active, order.outcome));
        sim.turn_states.iter().for_each(|state| (state.reset)(world));
        world.clear_trackers();
        self.notice_new_entities();
    }

    pub(super) fn notice_new_entities(&mut self) {
        self.worms.update_archetypes(&self.world);
        self.props.update_archetypes(&self.world);
    }
}

pub(super) fn clear_the_map(world: &mut World) {
    Roster::<Worm>::despawn_all(world);
    Roster::<Prop>::despawn_all(world);
    Roster::<Projectile>::despawn_all(world);
}
