//! Everything that the AI, the view and the commands can read of a match.

use bevy::ecs::prelude::*;

use super::match_world::Match;
use super::snapshot::Snapshot;
use crate::basics::{Clock, Roster, Target, TeamId, Teams, TickControls, Ticks, WeaponId, WormId};
use crate::bodies::{
    Body, Event, Events, Hazard, Hazards, Obstacle, Obstacles, Placed, Prop, Surroundings, Water,
    Wind, Worm,
};
use crate::play::{Handover, Riding};
use crate::rules::{MatchRules, MatchSetup, Shot};
use crate::terrain::Terrain;
use crate::turns::{
    BestShot, Endgame, Grudge, Inventory, Outcome, Phase, Records, Rotation, Selection, TeamStats,
    Trigger, Turn, next_after,
};
use crate::weapons::{
    Charge, Forecast, Placement, Projectile, ProjectileBundle, Ride, Site, Tilt, Weapon,
};

impl Match {
    pub fn setup(&self) -> &MatchSetup {
        &self.setup
    }

    pub fn rules(&self) -> &MatchRules {
        self.world.resource()
    }

    /// A team is its own ally.
    pub fn are_allies(&self, one: TeamId, other: TeamId) -> bool {
        self.rules().sides.are_allies(one, other)
    }

    pub fn terrain(&self) -> &Terrain {
        self.world.resource()
    }

    /// The snapshot that opened this turn, or the final one once the match is over.
    pub fn opening(&self) -> &Snapshot {
        &self.opening
    }

    /// What happened during the last tick, in order.
    pub fn events(&self) -> &[Event] {
        self.world.resource::<Events>().so_far()
    }

    pub fn phase(&self) -> Phase {
        self.turn_state().phase()
    }

    /// Nobody has control, and the next tick may roll the dice. They are rolled no sooner in a turn.
    pub fn is_about_to_hand_over(&self) -> bool {
        self.world.resource::<Handover>().is_imminent()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.opening.outcome()
    }

    /// What the turn clock shows, while there is a worm in control.
    pub fn clock(&self) -> Option<Ticks> {
        match self.phase() {
            Phase::Ready { .. } => Some(self.rules().turn_time),
            Phase::Acting { ticks_left } | Phase::Retreat { ticks_left } => Some(ticks_left),
            _ => None,
        }
    }

    /// Ticks played since the match began.
    pub fn now(&self) -> Ticks {
        self.world.resource::<Clock>().0
    }

    /// Counts from 0, so it is also the number of turns finished.
    pub fn turn(&self) -> u32 {
        self.opening.turn()
    }

    /// 0 once the water is rising.
    pub fn rounds_to_sudden_death(&self) -> u32 {
        self.world.resource::<Endgame>().rounds_left(self.rules(), self.opening.order.round)
    }

    /// How many more harmless turns would bring on sudden death, once there has been a warning.
    pub fn turns_to_stalemate(&self) -> Option<u8> {
        let (round, living) = (self.opening.order.round, self.worms().map(|worm| worm.id));
        let is_over = self.world.resource::<Handover>().has_reckoned_turn();
        let is_to_play =
            |team| team > self.active().team() || (team == self.active().team() && !is_over);
        self.world.resource::<Endgame>().warning(self.rules(), round, living, is_to_play)
    }

    /// In m/s², positive to the right.
    pub fn wind(&self) -> f32 {
        self.world.resource::<Wind>().0
    }

    /// The height of the water, in metres.
    pub fn water(&self) -> f32 {
        self.world.resource::<Water>().0
    }

    /// Whose turn it is. The worm may have died during it.
    pub fn active(&self) -> WormId {
        self.opening.active()
    }

    pub fn active_worm(&self) -> Option<Placed<Worm>> {
        let (&worm, body) = self.worms.get_manual(&self.world, self.turn_state().entity()).ok()?;
        Some(body.holding(worm))
    }

    pub fn enemies_of(&self, team: TeamId) -> impl Iterator<Item = Placed<Worm>> {
        self.worms().filter(move |worm| !self.are_allies(worm.team(), team))
    }

    /// The first enemy worm to play, if all who have health now live that long.
    pub fn next_enemy_of(&self, team: TeamId) -> Option<Placed<Worm>> {
        if !self.are_allies(self.active().team(), team) {
            return self.active_worm();
        }
        let living = || self.worms().filter(|worm| !worm.health.is_spent()).map(|worm| worm.id);
        let is_threat = |&other: &TeamId| {
            !self.are_allies(team, other) && !self.rules().bystanders.contains(&other)
        };
        let next = next_after(Some(team), || living().map(WormId::team).filter(is_threat))?;
        let last = self.of_team::<Rotation>(next).last_to_play;
        self.worm(next_after(last, || living().filter(|worm| worm.team() == next))?)
    }

    pub fn weapon(&self, weapon: WeaponId) -> &Weapon {
        self.setup.rules.weapon(weapon)
    }

    /// Of the team whose turn it is, as is [`Self::inventory`].
    pub fn selection(&self) -> Selection {
        *self.of_team(self.active().team())
    }

    pub fn weapon_in_hand(&self) -> &Weapon {
        self.weapon(self.selection().weapon)
    }

    pub fn inventory(&self) -> &Inventory {
        self.of_team(self.active().team())
    }

    /// What `worm` would fire as things stand, at full charge.
    pub fn shot_by(&self, worm: &Placed<Worm>) -> Shot {
        let Selection { weapon, fuse_seconds } = self.selection();
        Shot {
            shooter: worm.id,
            weapon,
            from: worm.position,
            facing: worm.facing,
            aim: worm.aim,
            charge: Charge::FULL,
            fuse_seconds,
            target: self.target().map(Target::position),
            tilt: self.tilt(),
            let_fall_at: None,
        }
    }

    /// The team whose turn it is has some, and it is unlocked.
    pub fn can_use(&self, weapon: WeaponId) -> bool {
        self.inventory().can_use(weapon, self.rules(), self.opening.order.round)
    }

    /// Tools too, in the rules' order.
    pub fn usable_weapons(&self) -> impl Iterator<Item = WeaponId> + Clone {
        self.rules().weapon_ids().filter(|&weapon| self.can_use(weapon))
    }

    pub fn rounds_until_unlocked(&self, weapon: WeaponId) -> u32 {
        u32::from(self.weapon(weapon).delay).saturating_sub(self.opening.order.round)
    }

    /// The gear that the active worm is on.
    pub fn ride(&self) -> Option<&Ride> {
        self.world.resource::<Riding>().ride()
    }

    pub fn tilt(&self) -> Tilt {
        *self.world.resource()
    }

    /// What a teleport or a girder would do at a place. `None` for anything else.
    pub fn placement(&self, tool: WeaponId, tilt: Tilt, target: Target) -> Option<Placement> {
        let (user, target) = (self.active_worm()?.position, target.position());
        let worms = self.worms().map(|worm| (worm.position, Worm::RADIUS));
        let bodies = worms.chain(self.props().map(|prop| (prop.position, prop.kind.radius())));
        let around = self.surroundings(self.world.resource());
        self.weapon(tool).tool?.placement(&Site {
            user,
            target,
            tilt,
            bodies: bodies.collect(),
            around,
        })
    }

    /// Fires and clouds of gas.
    pub fn hazards(&self) -> &[Hazard] {
        &self.world.resource::<Hazards>().0
    }

    pub fn stats(&self, team: TeamId) -> TeamStats {
        *self.of_team(team)
    }

    pub fn grudge(&self, team: TeamId) -> Option<TeamId> {
        self.of_team::<Grudge>(team).0
    }

    /// The last place that was pointed at in this turn.
    pub fn target(&self) -> Option<Target> {
        self.world.resource::<TickControls>().target()
    }

    /// While fire is being held.
    pub fn charge(&self) -> Option<Charge> {
        self.world.resource::<Trigger>().charge(self.turn_state())
    }

    /// Of any weapon, in this turn.
    pub fn uses(&self) -> u32 {
        self.world.resource::<Trigger>().uses()
    }

    /// The uses that count toward ending the turn. After the first, the weapon cannot be changed.
    pub fn shots_fired(&self) -> u8 {
        self.world.resource::<Trigger>().shots_fired()
    }

    pub fn best_shot(&self) -> Option<BestShot> {
        self.world.resource::<Records>().best_shot
    }

    pub fn worms(&self) -> impl Iterator<Item = Placed<Worm>> {
        let roster = self.world.resource::<Roster<Worm>>().iter();
        self.worms.iter_many_manual(&self.world, roster).map(|(&worm, body)| body.holding(worm))
    }

    pub fn worm(&self, id: WormId) -> Option<Placed<Worm>> {
        self.worms().find(|worm| worm.id == id)
    }

    /// Mines, barrels, crates and tombstones.
    pub fn props(&self) -> impl Iterator<Item = Placed<Prop>> {
        let roster = self.world.resource::<Roster<Prop>>().iter();
        self.props.iter_many_manual(&self.world, roster).map(|(&prop, body)| body.holding(prop))
    }

    /// A copy of each projectile, with its behaviours as they now are.
    pub fn projectile_bundles(&self) -> impl Iterator<Item = ProjectileBundle> {
        let roster = self.world.resource::<Roster<Projectile>>().iter();
        roster.filter_map(|entity| ProjectileBundle::of(self.world.entity(entity)))
    }

    pub fn projectiles(&self) -> impl Iterator<Item = &Projectile> {
        self.world
            .resource::<Roster<Projectile>>()
            .iter()
            .filter_map(|entity| self.world.get(entity))
    }

    /// Everything that a shot can hit, but for one worm if it is given.
    pub fn obstacles(&self, except: Option<WormId>) -> Obstacles {
        let of_worm = |(worm, body): (&Worm, &Body)| Obstacle::of(body, Some(worm), None);
        let of_prop = |(prop, body): (&Prop, &Body)| Obstacle::of(body, None, Some(prop));
        let worms = self.worms.iter_manual(&self.world).filter(|(worm, _)| Some(worm.id) != except);
        worms
            .filter_map(of_worm)
            .chain(self.props.iter_manual(&self.world).filter_map(of_prop))
            .collect()
    }

    pub fn surroundings<'a>(&'a self, obstacles: &'a Obstacles) -> Surroundings<'a> {
        let (gravity, wind, water) = (self.setup.rules.gravity, self.wind(), self.water());
        let sides = self.rules().sides;
        Surroundings { terrain: self.terrain(), obstacles, gravity, wind, water, sides }
    }

    /// Where each projectile will come down. Each costs some microseconds.
    pub fn forecasts(&self) -> impl Iterator<Item = Forecast> {
        self.projectile_bundles()
            .map(|bundle| bundle.forecast(&self.surroundings(&self.obstacles(None))))
    }

    fn of_team<T: Component>(&self, team: TeamId) -> &T {
        let entity = self.world.resource::<Teams>().entity(team);
        self.world.get(entity).expect("each turn opens with every team whole")
    }

    fn turn_state(&self) -> &Turn {
        self.world.resource()
    }
}
