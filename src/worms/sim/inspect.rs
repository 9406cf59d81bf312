//! Everything that the AI, the view and the commands can read of a match.

use super::event::Events;
use super::ledger::Ledger;
use super::trigger::Trigger;
use super::turn::Turn;
use super::{
    BestShot, Charge, Event, Forecast, Match, Obstacle, Outcome, Phase, Placed, Projectile, Prop,
    Rules, Settings, Snapshot, Surroundings, Team, TeamId, Terrain, Ticks, Worm, WormId,
};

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
        self.turn_state().phase()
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
        let (&worm, body) = self.worms.get_manual(&self.world, self.turn_state().entity()).ok()?;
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
        self.world.resource::<Trigger>().charge(self.turn_state())
    }

    /// In this turn. After the first, the weapon cannot be changed.
    pub(crate) fn shots_fired(&self) -> u8 {
        self.world.resource::<Trigger>().shots_fired()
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
