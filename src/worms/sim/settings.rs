//! Everything that is chosen before a match begins.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::names::ROSTERS;
use super::{TeamId, WormId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Scheme {
    /// One missile, no wind, nothing on the map but worms.
    Classic,
    Standard,
}

impl Scheme {
    pub(crate) const ALL: [Self; 2] = [Self::Classic, Self::Standard];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Standard => "standard",
        }
    }

    pub(super) fn turn_seconds(self) -> u16 {
        match self {
            Self::Classic => 15,
            Self::Standard => 30,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Map {
    Hills,
    Islands,
    Caverns,
}

impl Map {
    pub(crate) const ALL: [Self; 3] = [Self::Hills, Self::Islands, Self::Caverns];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Hills => "hills",
            Self::Islands => "islands",
            Self::Caverns => "caverns",
        }
    }
}

/// How well an AI team plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Level {
    Rookie,
    Veteran,
    Master,
}

impl Level {
    pub(crate) const ALL: [Self; 3] = [Self::Rookie, Self::Veteran, Self::Master];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Rookie => "rookie",
            Self::Veteran => "veteran",
            Self::Master => "master",
        }
    }
}

/// Who presses a team's buttons. The sim itself never looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Player {
    Human,
    Ai(Level),
}

impl Player {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Ai(level) => level.name(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TeamSetup {
    pub(crate) name: String,
    /// At least as many as the team has worms.
    pub(super) worm_names: Vec<String>,
    pub(crate) player: Player,
}

impl TeamSetup {
    /// The team under its usual name, with names for the largest squad allowed.
    pub(crate) fn usual(team: TeamId, player: Player) -> Self {
        let (name, worm_names) = ROSTERS[team.index() % ROSTERS.len()];
        let worm_names = worm_names.split(' ').map(str::to_owned).collect();
        Self { name: name.to_owned(), worm_names, player }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub(crate) seed: u64,
    pub(crate) scheme: Scheme,
    pub(crate) map: Map,
    pub(crate) turn_seconds: u16,
    pub(crate) worms_per_team: u8,
    /// In playing order: the first team starts.
    pub(crate) teams: Vec<TeamSetup>,
}

impl Settings {
    pub(crate) const TEAMS: RangeInclusive<u8> = 2..=8;
    pub(crate) const WORMS_PER_TEAM: RangeInclusive<u8> = 1..=WormId::PER_TEAM;
    pub(crate) const TURN_SECONDS: RangeInclusive<u16> = 5..=120;
    /// In characters.
    pub(super) const LONGEST_NAME: usize = 32;

    /// A standard match on the hills, with a team of four for each player.
    pub(crate) fn new(seed: u64, players: impl IntoIterator<Item = Player>) -> Self {
        let teams = (0..).map(TeamId).zip(players);
        Self {
            seed,
            scheme: Scheme::Standard,
            map: Map::Hills,
            turn_seconds: Scheme::Standard.turn_seconds(),
            worms_per_team: 4,
            teams: teams.map(|(team, player)| TeamSetup::usual(team, player)).collect(),
        }
    }

    /// Changes the scheme, and the turn time with it.
    pub(crate) fn with_scheme(self, scheme: Scheme) -> Self {
        Self { scheme, turn_seconds: scheme.turn_seconds(), ..self }
    }

    pub(crate) fn team_ids(&self) -> impl Iterator<Item = TeamId> + use<> {
        (0..self.teams.len() as u8).map(TeamId)
    }

    pub(crate) fn team(&self, team: TeamId) -> &TeamSetup {
        &self.teams[team.index()]
    }

    pub(crate) fn worm_name(&self, worm: WormId) -> &str {
        &self.team(worm.team()).worm_names[worm.place()]
    }

    pub(super) fn worm_count(&self) -> usize {
        self.teams.len() * usize::from(self.worms_per_team)
    }

    pub(crate) fn is_human(&self, team: TeamId) -> bool {
        self.team(team).player == Player::Human
    }

    pub(crate) fn has_human(&self) -> bool {
        self.team_ids().any(|team| self.is_human(team))
    }

    pub(super) fn has_worm(&self, worm: WormId) -> bool {
        worm.team().index() < self.teams.len() && worm.place() < self.worms_per_team.into()
    }

    /// Names the first thing that is out of bounds, in settings that came from a file.
    pub(crate) fn check(&self) -> Result<(), &'static str> {
        let is_name = |name: &String| {
            name.chars().count() <= Self::LONGEST_NAME && !name.contains(char::is_control)
        };
        let is_named = |team: &TeamSetup| {
            let enough = self.worms_per_team.into()..=WormId::PER_TEAM.into();
            is_name(&team.name)
                && enough.contains(&team.worm_names.len())
                && team.worm_names.iter().all(is_name)
        };
        let teams = u8::try_from(self.teams.len());
        require(teams.is_ok_and(|teams| Self::TEAMS.contains(&teams)), "number of teams")?;
        require(Self::WORMS_PER_TEAM.contains(&self.worms_per_team), "number of worms")?;
        require(Self::TURN_SECONDS.contains(&self.turn_seconds), "turn time")?;
        require(self.teams.iter().all(is_named), "name")
    }
}

/// For checks of what a file claims: `what` completes "an impossible …".
pub(super) fn require(holds: bool, what: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(what) }
}
