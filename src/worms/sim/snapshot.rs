//! The whole state of a match between two turns, when everything is at rest.

use bevy::math::{Rect, Vec2};
use serde::{Deserialize, Serialize};

use super::ledger::Ledger;
use super::settings::require;
use super::{
    Blast, Crater, FUSE_SECONDS, Field, Outcome, Placed, Prop, PropKind, Settings, Supplies, Team,
    Ticks, Worm, WormId,
};

/// Limits on what a file may claim, each far beyond real play.
const MOST_PROPS: usize = 1000;
const MOST_HEALTH: u16 = 10_000;
const LONGEST_MATCH: u32 = 1 << 30;
const STRONGEST_WIND: f32 = 100.0;
const FURTHEST_OFF_MAP: f32 = 500.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    pub(super) ledger: Ledger,
    /// In order of id, as are the props.
    pub(super) worms: Vec<Placed<Worm>>,
    pub(super) props: Vec<Placed<Prop>>,
    pub(super) craters: Vec<Crater>,
}

impl Snapshot {
    /// The turn that this snapshot opens, from 0: also the number of turns played.
    pub(crate) fn turn(&self) -> u32 {
        self.ledger.turn
    }

    pub(crate) fn tick(&self) -> Ticks {
        self.ledger.tick
    }

    pub(crate) fn active(&self) -> WormId {
        self.ledger.active
    }

    /// Set in a match's last snapshot, which opens no turn.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.ledger.outcome
    }

    pub(crate) fn worms(&self) -> &[Placed<Worm>] {
        &self.worms
    }

    /// The total health of each team.
    pub(crate) fn team_health(&self) -> Vec<u32> {
        let mut health = vec![0; self.ledger.teams.len()];
        for worm in &self.worms {
            health[worm.team().index()] += u32::from(worm.health.0);
        }
        health
    }

    pub(crate) fn craters(&self) -> &[Crater] {
        &self.craters
    }

    /// For a replay, which stores each crater only once.
    pub(crate) fn with_craters(&self, craters: &[Crater]) -> Self {
        let (ledger, worms, props) = (self.ledger.clone(), self.worms.clone(), self.props.clone());
        Self { ledger, worms, props, craters: craters.to_vec() }
    }

    /// FNV-1a over every stored bit, as sixteen hexadecimal digits.
    pub(crate) fn hash(&self) -> String {
        let bytes = postcard::to_stdvec(self).expect("a snapshot is plain data");
        let hash = bytes.into_iter().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
        format!("{hash:016x}")
    }

    /// Names the first thing that no match could contain, in a snapshot that came from a file.
    pub(crate) fn check(&self, settings: &Settings, land: &Field) -> Result<(), &'static str> {
        let world = Rect::from_corners(Vec2::ZERO, land.size()).inflate(FURTHEST_OFF_MAP);
        self.check_ledger(settings, world)?;
        let is_worm = |worm: &Placed<Worm>| {
            settings.has_worm(worm.id)
                && (1..=MOST_HEALTH).contains(&worm.health.0)
                && worm.aim == worm.aim.raised(0)
                && world.contains(worm.position)
        };
        let in_order = self.worms.is_sorted_by(|a, b| a.id < b.id);
        require(in_order && self.worms.iter().all(is_worm), "worm")?;
        let is_alive = self.worms.iter().any(|worm| worm.id == self.active());
        require(is_alive || self.outcome().is_some(), "active worm")?;
        let is_prop = |prop: &Placed<Prop>| {
            world.contains(prop.position)
                && match prop.kind {
                    PropKind::Tombstone(worm) => settings.has_worm(worm),
                    PropKind::Crate(Supplies::Weapon(weapon)) => weapon.exists(),
                    _ => true,
                }
        };
        require(self.props.len() <= MOST_PROPS && self.props.iter().all(is_prop), "object")?;
        let is_crater = |crater: &Crater| {
            world.contains(crater.centre) && (0.0..=Blast::WIDEST_CRATER).contains(&crater.radius)
        };
        require(self.craters.iter().all(is_crater), "crater")
    }

    fn check_ledger(&self, settings: &Settings, world: Rect) -> Result<(), &'static str> {
        let ledger = &self.ledger;
        let is_team = |team: &Team| {
            team.weapon.exists()
                && FUSE_SECONDS.contains(&team.fuse_seconds)
                && team.stats.counts().into_iter().all(|count| count < LONGEST_MATCH)
        };
        let all_teams = ledger.teams.len() == settings.teams.len();
        require(all_teams && ledger.teams.iter().all(is_team), "team")?;
        require(settings.has_worm(ledger.active), "active worm")?;
        require(ledger.tick.0.max(ledger.turn).max(ledger.round) < LONGEST_MATCH, "clock")?;
        require(ledger.wind.abs() <= STRONGEST_WIND, "wind")?;
        require((0.0..=world.max.y).contains(&ledger.water), "water level")?;
        let winner = ledger.outcome.and_then(Outcome::winner);
        require(winner.is_none_or(|team| team.index() < settings.teams.len()), "winner")?;
        let best = ledger.best_shot;
        require(
            best.is_none_or(|shot| settings.has_worm(shot.worm) && shot.weapon.exists()),
            "best shot",
        )
    }
}
