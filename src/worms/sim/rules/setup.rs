//! Everything that is chosen before a match begins.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::character::{Outfit, Temperament, USUAL_NAMES};
use super::scheme_rules::Rules;
use super::schemes::Scheme;
use crate::basics::{Checked, Sides, TeamId, WormId, is_plain_text, require};
use crate::terrain::{Map, OwnMap, Theme};

/// How well an AI team plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Rookie,
    Soldier,
    Veteran,
    Master,
    Legend,
}

impl Level {
    pub const ALL: [Self; 5] =
        [Self::Rookie, Self::Soldier, Self::Veteran, Self::Master, Self::Legend];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// Who plays a team, wherever they sit. The sim looks only for [`Self::Nobody`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Human,
    Ai(Level),
    /// The team never has a turn: a mission's targets, or a worm to be guarded.
    Nobody,
}

impl Player {
    /// Those that a team can be given outside a mission.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Human].into_iter().chain(Level::ALL.map(Self::Ai))
    }

    pub fn level(self) -> Option<Level> {
        if let Self::Ai(level) = self { Some(level) } else { None }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Ai(level) => level.name(),
            Self::Nobody => "nobody",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct TeamSetup {
    pub name: String,
    /// At least as many as the team has worms.
    pub worm_names: Vec<String>,
    pub player: Player,
    pub outfit: Outfit,
    pub temperament: Option<Temperament>,
    /// Teams with the same number win together.
    pub alliance: Option<u8>,
    /// Which of a player's own teams it is, whatever that is later called.
    pub own_id: Option<u32>,
}

impl TeamSetup {
    /// The team under its usual name, with names for the largest squad allowed.
    pub fn usual(team: TeamId, player: Player) -> Self {
        let (name, worm_names) = USUAL_NAMES[team.index() % USUAL_NAMES.len()];
        let worm_names = worm_names.split(' ').map(str::to_owned).collect();
        Self {
            name: name.to_owned(),
            worm_names,
            player,
            outfit: Outfit::default(),
            temperament: None,
            alliance: None,
            own_id: None,
        }
    }
}

/// What a match counts toward. The sim itself never looks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Contest {
    #[default]
    Single,
    /// Its result moves the player up or down the levels.
    Quick,
    /// With the winner of each earlier match that had one.
    BestOfThree(Vec<TeamId>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct MatchSetup {
    pub seed: u64,
    pub rules: Arc<Rules>,
    pub map: Map,
    pub own_map: Option<OwnMap>,
    /// Without one, the map's usual one.
    pub theme: Option<Theme>,
    /// In seconds.
    pub turn_time: u16,
    pub worms_per_team: u8,
    /// In playing order: the first team starts.
    pub teams: Vec<TeamSetup>,
    pub contest: Contest,
}

impl MatchSetup {
    pub const TEAMS: RangeInclusive<u8> = 2..=TeamId::MOST;
    pub const WORMS_PER_TEAM: RangeInclusive<u8> = 1..=WormId::PER_TEAM;
    pub const TURN_TIME: RangeInclusive<u16> = Rules::TURN_TIME;
    /// In characters.
    pub const LONGEST_NAME: usize = crate::basics::LONGEST_NAME;

    /// A standard match on the hills, with a team of four for each player.
    pub fn new(seed: u64, players: impl IntoIterator<Item = Player>) -> Self {
        let teams = (0..).map(TeamId).zip(players);
        Self {
            seed,
            rules: Scheme::Standard.rules(),
            map: Map::Hills,
            own_map: None,
            theme: None,
            turn_time: Scheme::Standard.rules().turn_time,
            worms_per_team: 4,
            teams: teams.map(|(team, player)| TeamSetup::usual(team, player)).collect(),
            contest: Contest::Single,
        }
    }

    /// Changes the rules, and the turn time with it.
    pub fn with_rules(self, rules: Arc<Rules>) -> Self {
        Self { turn_time: rules.turn_time, rules, ..self }
    }

    pub fn theme(&self) -> Theme {
        self.theme.unwrap_or(self.map.usual_theme())
    }

    pub fn map_name(&self) -> &str {
        self.own_map.as_ref().map_or(self.map.name(), |own| &own.name)
    }

    pub fn team_ids(&self) -> impl Iterator<Item = TeamId> + use<> {
        (0..self.teams.len() as u8).map(TeamId)
    }

    pub fn team(&self, team: TeamId) -> &TeamSetup {
        &self.teams[team.index()]
    }

    pub fn worm_name(&self, worm: WormId) -> &str {
        &self.team(worm.team()).worm_names[worm.place()]
    }

    pub fn worm_count(&self) -> usize {
        self.teams.len() * usize::from(self.worms_per_team)
    }

    pub fn is_human(&self, team: TeamId) -> bool {
        self.team(team).player == Player::Human
    }

    pub fn has_human(&self) -> bool {
        self.team_ids().any(|team| self.is_human(team))
    }

    pub fn sides(&self) -> Sides {
        Sides::of(|team| self.teams.get(team)?.alliance)
    }

    /// The team, and those that win with it.
    pub fn side_of(&self, team: TeamId) -> impl Iterator<Item = TeamId> + use<> {
        let sides = self.sides();
        self.team_ids().filter(move |&other| sides.are_allies(team, other))
    }

    pub fn has_two_sides(&self) -> bool {
        self.side_of(TeamId(0)).count() < self.teams.len()
    }

    pub(crate) fn has_worm(&self, worm: WormId) -> bool {
        worm.team().index() < self.teams.len() && worm.place() < self.worms_per_team.into()
    }

    /// Names the first thing that is out of bounds, in a set-up that came from a file.
    pub fn check(&self) -> Checked {
        self.rules.check()?;
        let is_name = |name: &String| is_plain_text(name, Self::LONGEST_NAME);
        let is_named = |team: &TeamSetup| {
            let enough = self.worms_per_team.into()..=WormId::PER_TEAM.into();
            is_name(&team.name)
                && enough.contains(&team.worm_names.len())
                && team.worm_names.iter().all(is_name)
        };
        let teams = u8::try_from(self.teams.len());
        require(teams.is_ok_and(|teams| Self::TEAMS.contains(&teams)), "number of teams")?;
        require(Self::WORMS_PER_TEAM.contains(&self.worms_per_team), "number of worms")?;
        require(Self::TURN_TIME.contains(&self.turn_time), "turn time")?;
        require(self.has_two_sides(), "alliance of every team")?;
        if let Contest::BestOfThree(winners) = &self.contest {
            let is_team = |winner: &TeamId| winner.index() < self.teams.len();
            require(winners.len() <= self.teams.len() && winners.iter().all(is_team), "series")?;
        }
        require(self.own_map.iter().all(|own| is_name(&own.name)), "name of its map")?;
        require(self.teams.iter().all(is_named), "name")
    }
}
