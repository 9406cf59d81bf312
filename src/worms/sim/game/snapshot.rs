//! The whole state of a match between two turns, when everything is at rest.

use bevy::ecs::world::World;
use bevy::math::Vec2;

use crate::basics::{
    Checked, Clock, Dice, ObjectIds, TeamId, Ticks, WormId, copy_resource, require, within,
};
use crate::bodies::{Hazard, Hazards, Placed, Prop, PropKind, Water, Wind, Worm};
use crate::rules::{MatchRules, MatchSetup};
use crate::terrain::{Edit, Field, SEA_LEVEL, Terrain};
use crate::turns::{Endgame, FUSE_SECONDS, Outcome, Records, Team, TurnOrder};

/// Limits on what a file may claim, each far beyond real play.
const MOST_PROPS: usize = 1000;
const MOST_HEALTH: u16 = 10_000;
const LONGEST_MATCH: u32 = 1 << 30;
const STRONGEST_WIND: f32 = 100.0;

/// Declares [`Snapshot`], and the ways of its resources into and out of a `World`.
macro_rules! lasting_resources {
    ($($field:ident: $resource:ty,)*) => {
        /// It is no file format: a replay has types of its own, and converts.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Snapshot {
            $(pub $field: $resource,)*
            /// In order of id, as are the worms and the props.
            pub teams: Vec<Team>,
            pub worms: Vec<Placed<Worm>>,
            pub props: Vec<Placed<Prop>>,
            pub edits: Vec<Edit>,
        }

        impl Snapshot {
            pub(super) fn of(
                world: &World,
                teams: Vec<Team>,
                worms: Vec<Placed<Worm>>,
                props: Vec<Placed<Prop>>,
            ) -> Self {
                let edits = world.resource::<Terrain>().edits().to_vec();
                Self { $($field: world.resource::<$resource>().clone(),)* teams, worms, props, edits }
            }

            pub(super) fn put_resources_in(&self, world: &mut World) {
                $(world.insert_resource(self.$field.clone());)*
            }

            pub(super) fn copy_resources(from: &World, to: &mut World) {
                $(copy_resource::<$resource>(from, to);)*
            }
        }
    };
}

// Every resource that lasts from one turn to the next.
lasting_resources! {
    clock: Clock,
    order: TurnOrder,
    wind: Wind,
    water: Water,
    dice: Dice,
    object_ids: ObjectIds,
    records: Records,
    endgame: Endgame,
    hazards: Hazards,
}

impl Snapshot {
    /// The start of a match, with no props yet.
    pub(crate) fn first(setup: &MatchSetup, worms: Vec<Placed<Worm>>, mut dice: Dice) -> Self {
        let (rules, active) = (MatchRules::of(setup), WormId::new(TeamId(0), 0));
        let mut teams = vec![Team::new(&rules); setup.teams.len()];
        teams[active.team().index()].rotation.last_to_play = Some(active);
        Self {
            clock: Clock(Ticks(0)),
            order: TurnOrder { turn: 0, round: 0, active, outcome: None },
            wind: Wind::roll(rules.strongest_wind, &mut dice),
            water: Water(SEA_LEVEL),
            dice,
            object_ids: ObjectIds::default(),
            records: Records::default(),
            endgame: Endgame::default(),
            hazards: Hazards::default(),
            teams,
            worms,
            props: Vec::new(),
            edits: Vec::new(),
        }
    }

    pub(super) fn add_prop(&mut self, kind: PropKind, position: Vec2) {
        self.props.push(Placed::at_rest(Prop::new(self.object_ids.next(), kind), position));
    }

    /// The turn that this snapshot opens, from 0: also the number of turns played.
    pub fn turn(&self) -> u32 {
        self.order.turn
    }

    pub fn tick(&self) -> Ticks {
        self.clock.0
    }

    pub fn active(&self) -> WormId {
        self.order.active
    }

    /// Set in a match's last snapshot, which opens no turn.
    pub fn outcome(&self) -> Option<Outcome> {
        self.order.outcome
    }

    pub fn worms(&self) -> &[Placed<Worm>] {
        &self.worms
    }

    /// The total health of each team.
    pub fn team_health(&self) -> Vec<u32> {
        let mut health = vec![0; self.teams.len()];
        for worm in &self.worms {
            health[worm.team().index()] += u32::from(worm.health.0);
        }
        health
    }

    /// Names the first thing that no match could contain, in a snapshot that came from a file.
    pub fn check(&self, setup: &MatchSetup, land: &Field) -> Checked {
        let world = land.surroundings();
        self.check_progress(setup)?;
        require(self.wind.0.abs() <= STRONGEST_WIND, "wind")?;
        within(self.water.0, 0.0..=world.max.y, "water level")?;
        let is_worm = |worm: &Placed<Worm>| {
            setup.has_worm(worm.id)
                && (1..=MOST_HEALTH).contains(&worm.health.0)
                && worm.aim == worm.aim.raised(0)
                && world.contains(worm.position)
        };
        let in_order = self.worms.is_sorted_by(|a, b| a.id < b.id);
        require(in_order && self.worms.iter().all(is_worm), "worm")?;
        let is_alive = self.worms.iter().any(|worm| worm.id == self.active());
        require(is_alive || self.outcome().is_some(), "active worm")?;
        let is_prop = |prop: &Placed<Prop>| {
            let is_strangers_grave =
                matches!(prop.kind, PropKind::Tombstone(worm) if !setup.has_worm(worm));
            world.contains(prop.position) && !is_strangers_grave
        };
        require(self.props.len() <= MOST_PROPS && self.props.iter().all(is_prop), "object")?;
        let is_hazard =
            |hazard: &Hazard| hazard.position.is_finite() && hazard.spec.check().is_ok();
        let hazards = &self.hazards.0;
        require(hazards.len() <= Hazards::MOST && hazards.iter().all(is_hazard), "fire or gas")?;
        require(self.edits.iter().all(|edit| edit.is_possible_within(world)), "change to the land")
    }

    fn check_progress(&self, setup: &MatchSetup) -> Checked {
        let is_team = |team: &Team| {
            FUSE_SECONDS.contains(&team.selection.fuse_seconds)
                && team.grudge.0.is_none_or(|against| against.index() < setup.teams.len())
                && team.stats.counts().into_iter().all(|count| count < LONGEST_MATCH)
        };
        require(self.teams.len() == setup.teams.len() && self.teams.iter().all(is_team), "team")?;
        require(setup.has_worm(self.active()), "active worm")?;
        require(self.tick().0.max(self.order.turn).max(self.order.round) < LONGEST_MATCH, "clock")?;
        let winner = self.outcome().and_then(Outcome::winner);
        require(winner.is_none_or(|team| team.index() < setup.teams.len()), "winner")?;
        require(self.records.best_shot.is_none_or(|shot| setup.has_worm(shot.worm)), "best shot")
    }
}
