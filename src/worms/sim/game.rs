//! A match: a `World` of its own that takes `Controls` and can otherwise only be read.

use std::sync::Arc;

use bevy::ecs::prelude::*;

use super::blast::Detonations;
use super::body::Body;
use super::controls::Input;
use super::deploy::deploy;
use super::event::Events;
use super::ledger::Ledger;
use super::physics::Physics;
use super::turn::Turn;
use super::{
    BestShot, Charge, Controls, Event, Field, Forecast, Obstacle, Outcome, Phase, Placed,
    Projectile, Prop, Rules, Settings, Snapshot, Surroundings, Team, TeamId, Terrain, Ticks, Worm,
    WormId, tick_schedule,
};

pub(crate) struct Match {
    world: World,
    schedule: Schedule,
    settings: Settings,
    opening: Snapshot,
    // Worms, props and projectiles are one archetype each, and are respawned in order of id as a
    // turn opens. So the order of a query for one kind owes nothing to earlier turns.
    worms: QueryState<(&'static Worm, &'static Body)>,
    props: QueryState<(&'static Prop, &'static Body)>,
    projectiles: QueryState<&'static Projectile>,
}

/// Starting and playing.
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
        Self::assemble(
            self.settings.clone(),
            *self.rules(),
            self.terrain().clone(),
            self.opening.clone(),
        )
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
        if self.turn_state().handover.is_done() {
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
            ledger: self.ledger().clone(),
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
        world.insert_resource(Physics::default());
        world.insert_resource(Input::default());
        world.insert_resource(Detonations::default());
        world.clear_trackers();
        self.worms.update_archetypes(&self.world);
        self.props.update_archetypes(&self.world);
    }
}

/// Reading.
impl Match {
    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.world.resource()
    }

    pub(crate) fn terrain(&self) -> &Terrain {
        self.world.resource()
    }

    /// The snapshot that opened this turn, or the final one once the match is over.
    pub(crate) fn opening(&self) -> &Snapshot {
        &self.opening
    }

    /// What happened during the last tick, in order.
    pub(crate) fn events(&self) -> &[Event] {
        self.world.resource::<Events>().so_far()
    }

    pub(crate) fn phase(&self) -> Phase {
        self.turn_state().phase
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.opening.outcome()
    }

    /// What the turn clock shows, while there is a worm in control.
    pub(crate) fn clock(&self) -> Option<Ticks> {
        match self.phase() {
            Phase::Ready { .. } => Some(self.rules().turn_time),
            Phase::Acting { ticks_left } | Phase::Retreat { ticks_left } => Some(ticks_left),
            _ => None,
        }
    }

    /// Ticks played since the match began.
    pub(crate) fn now(&self) -> Ticks {
        self.ledger().tick
    }

    /// Counts from 0, so it is also the number of turns finished.
    pub(crate) fn turn(&self) -> u32 {
        self.opening.turn()
    }

    /// 0 once the water is rising.
    pub(crate) fn rounds_to_sudden_death(&self) -> u32 {
        self.rules().sudden_death_round.saturating_sub(self.ledger().round)
    }

    /// In m/s², positive to the right.
    pub(crate) fn wind(&self) -> f32 {
        self.ledger().wind
    }

    /// The height of the water, in metres.
    pub(crate) fn water(&self) -> f32 {
        self.ledger().water
    }

    /// Whose turn it is. The worm may have died during it.
    pub(crate) fn active(&self) -> WormId {
        self.opening.active()
    }

    pub(crate) fn active_worm(&self) -> Option<Placed<Worm>> {
        let (&worm, body) = self.worms.get_manual(&self.world, self.turn_state().entity).ok()?;
        Some(body.holding(worm))
    }

    /// Its weapon in hand, fuse, ammunition and statistics.
    pub(crate) fn team(&self, team: TeamId) -> &Team {
        &self.ledger().teams[team.index()]
    }

    pub(crate) fn active_team(&self) -> &Team {
        self.ledger().active_team()
    }

    /// While fire is being held.
    pub(crate) fn charge(&self) -> Option<Charge> {
        self.turn_state().charge
    }

    /// In this turn. After the first, the weapon cannot be changed.
    pub(crate) fn shots_fired(&self) -> u8 {
        self.turn_state().shots_fired
    }

    pub(crate) fn best_shot(&self) -> Option<BestShot> {
        self.ledger().best_shot
    }

    pub(crate) fn worms(&self) -> impl Iterator<Item = Placed<Worm>> {
        self.worms.iter_manual(&self.world).map(|(&worm, body)| body.holding(worm))
    }

    pub(crate) fn worm(&self, id: WormId) -> Option<Placed<Worm>> {
        self.worms().find(|worm| worm.id == id)
    }

    /// Mines, barrels, crates and tombstones.
    pub(crate) fn props(&self) -> impl Iterator<Item = Placed<Prop>> {
        self.props.iter_manual(&self.world).map(|(&prop, body)| body.holding(prop))
    }

    pub(crate) fn projectiles(&self) -> impl Iterator<Item = &Projectile> {
        self.projectiles.iter_manual(&self.world)
    }

    /// Everything that a shot can hit, sorted for [`Self::surroundings`].
    pub(crate) fn obstacles(&self) -> Vec<Obstacle> {
        let worms = self.worms().map(|worm| (worm.position, Worm::RADIUS, Some(worm.id)));
        let props = self.props().filter(|prop| prop.kind.blocks_shots());
        let mut obstacles: Vec<_> = worms
            .chain(props.map(|prop| (prop.position, prop.kind.radius(), None)))
            .map(|(position, radius, worm)| Obstacle { position, radius, worm })
            .collect();
        Obstacle::sort(&mut obstacles);
        obstacles
    }

    pub(crate) fn surroundings<'a>(&'a self, obstacles: &'a [Obstacle]) -> Surroundings<'a> {
        Surroundings::of(self.terrain(), obstacles, self.rules(), self.ledger())
    }

    /// Where a projectile will come down. It costs some microseconds.
    pub(crate) fn forecast(&self, projectile: &Projectile) -> Forecast {
        projectile.forecast(&self.surroundings(&self.obstacles()))
    }

    fn ledger(&self) -> &Ledger {
        self.world.resource()
    }

    fn turn_state(&self) -> &Turn {
        self.world.resource()
    }
}
