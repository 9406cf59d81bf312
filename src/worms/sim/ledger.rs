//! Everything that outlasts a turn and is not on the map.

use std::ops::RangeInclusive;

use bevy::ecs::prelude::*;
use rand::RngExt;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::terrain::SEA_LEVEL;
use super::{
    Arsenal, BestShot, ObjectId, Rules, Scheme, Settings, TeamId, TeamStats, Ticks, WeaponId,
    WormId,
};

/// The fuses that a player can choose.
pub(crate) const FUSE_SECONDS: RangeInclusive<u8> = 1..=5;
const USUAL_FUSE_SECONDS: u8 = 3;
/// The wind has this many strengths each way, as a gauge can show.
const WIND_STEPS: i8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ammo {
    Unlimited,
    Rounds(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Outcome {
    Won(TeamId),
    /// Nobody survived.
    Draw,
}

impl Outcome {
    pub(crate) fn winner(self) -> Option<TeamId> {
        match self {
            Self::Won(team) => Some(team),
            Self::Draw => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Team {
    /// The weapon in hand, which a team keeps from turn to turn.
    pub(crate) weapon: WeaponId,
    pub(crate) fuse_seconds: u8,
    pub(crate) stats: TeamStats,
    /// By position in the weapon table.
    pub(super) ammo: Vec<Ammo>,
    pub(super) last_to_play: Option<WormId>,
}

impl Team {
    fn new(scheme: Scheme) -> Self {
        let issue = |weapon: WeaponId| match weapon.spec() {
            spec if spec.scheme == scheme => spec.ammo,
            _ => Ammo::Rounds(0),
        };
        Self {
            weapon: Arsenal::of(scheme).next().expect("the table gives each scheme a weapon"),
            fuse_seconds: USUAL_FUSE_SECONDS,
            stats: TeamStats::default(),
            ammo: Arsenal::all().map(issue).collect(),
            last_to_play: None,
        }
    }

    /// A saved game has none of a weapon that was added since.
    pub(crate) fn ammo(&self, weapon: WeaponId) -> Ammo {
        self.ammo.get(weapon.index()).copied().unwrap_or(Ammo::Rounds(0))
    }

    pub(crate) fn has(&self, weapon: WeaponId) -> bool {
        self.ammo(weapon) != Ammo::Rounds(0)
    }

    pub(super) fn change_ammo(&mut self, weapon: WeaponId, change: i8) {
        if let Some(Ammo::Rounds(rounds)) = self.ammo.get_mut(weapon.index()) {
            *rounds = rounds.saturating_add_signed(change);
        }
    }

    pub(super) fn select_next_fuse(&mut self) {
        self.fuse_seconds = self.fuse_seconds % FUSE_SECONDS.end() + 1;
    }

    pub(super) fn select_next_weapon(&mut self) {
        let mut loaded = Arsenal::all().filter(|&weapon| self.has(weapon));
        let later = loaded.clone().find(|&weapon| weapon > self.weapon);
        self.weapon = later.or_else(|| loaded.next()).unwrap_or(self.weapon);
    }
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Ledger {
    /// Ticks played so far.
    pub(super) tick: Ticks,
    /// Turns finished so far.
    pub(super) turn: u32,
    pub(super) round: u32,
    pub(super) active: WormId,
    /// In m/s², positive to the right.
    pub(super) wind: f32,
    pub(super) water: f32,
    pub(super) teams: Vec<Team>,
    pub(super) best_shot: Option<BestShot>,
    pub(super) outcome: Option<Outcome>,
    pub(super) dice: Pcg32,
    last_object: ObjectId,
}

impl Ledger {
    pub(super) fn opening(settings: &Settings, rules: &Rules, dice: Pcg32) -> Self {
        let mut ledger = Self {
            tick: Ticks(0),
            turn: 0,
            round: 0,
            active: WormId::new(TeamId(0), 0),
            wind: 0.0,
            water: SEA_LEVEL,
            teams: vec![Team::new(settings.scheme); settings.teams.len()],
            best_shot: None,
            outcome: None,
            dice,
            last_object: ObjectId::default(),
        };
        ledger.give_turn_to(ledger.active, rules);
        ledger
    }

    pub(super) fn give_turn_to(&mut self, worm: WormId, rules: &Rules) {
        self.active = worm;
        let strength = f32::from(self.dice.random_range(-WIND_STEPS..=WIND_STEPS));
        // Adding zero turns a calm of -0 into 0.
        self.wind = rules.strongest_wind * strength / f32::from(WIND_STEPS) + 0.0;
        let team = self.active_team_mut();
        team.last_to_play = Some(worm);
        if !team.has(team.weapon) {
            team.weapon = Arsenal::of(rules.scheme).next().unwrap_or(team.weapon);
        }
    }

    pub(super) fn active_team(&self) -> &Team {
        &self.teams[self.active.team().index()]
    }

    pub(super) fn active_team_mut(&mut self) -> &mut Team {
        self.team_mut(self.active.team())
    }

    pub(super) fn team_mut(&mut self, team: TeamId) -> &mut Team {
        &mut self.teams[team.index()]
    }

    pub(super) fn new_object(&mut self) -> ObjectId {
        self.last_object.0 = self.last_object.0.wrapping_add(1);
        self.last_object
    }
}
