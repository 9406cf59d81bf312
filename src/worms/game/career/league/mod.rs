//! The league of named AI teams that meet in royales, and `league.json`, its table.

mod cast;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

pub use cast::{CAST, Club};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use store::JsonFile;
use worms_sim::{MatchSetup, Player, TeamId, TeamSetup};

const FIRST_RATING: i32 = 1000;
/// Elo's two constants: the most that one match can move a rating, and the lead that makes a team
/// ten times as likely to finish above another as below it.
const LARGEST_CHANGE: f32 = 48.0;
const TENFOLD_LEAD: f32 = 400.0;

/// Puts teams of the league, drawn by the seed, in every AI's seat. `backed` is sure of one.
pub fn drawn(setup: MatchSetup, backed: Option<&Club>) -> MatchSetup {
    let mut dice = Pcg32::seed_from_u64(setup.seed);
    let mut clubs = Vec::from_iter(CAST);
    clubs.shuffle(&mut dice);
    clubs.sort_by_key(|&club| Some(club) != backed);
    clubs.truncate(setup.teams.len());
    clubs.shuffle(&mut dice);
    let seat = |(team, club): (TeamId, &Club)| match setup.team(team).player {
        Player::Ai(level) => club.in_place_of(TeamSetup::usual(team, Player::Ai(level))),
        Player::Human | Player::Nobody => setup.team(team).clone(),
    };
    MatchSetup { teams: setup.team_ids().zip(clubs).map(seat).collect(), ..setup }
}

/// Draws a league match's teams again, for a new seed, and leaves any other match alone.
pub fn redrawn(setup: MatchSetup, backed: Option<&Club>) -> MatchSetup {
    if is_league_match(&setup) { drawn(setup, backed) } else { setup }
}

fn is_league_match(setup: &MatchSetup) -> bool {
    setup.teams.iter().all(|team| Club::of(team).is_some())
}

/// Only between equals, since a rating is the team's and not its level's.
pub fn is_rated(setup: &MatchSetup) -> bool {
    is_league_match(setup) && setup.teams.iter().all(|team| team.player == setup.teams[0].player)
}

/// How a match ended, as far as the league cares.
#[derive(Clone, Debug)]
pub struct Finish {
    /// The same teams and the same end are the same match, however it was opened.
    id: String,
    /// Each team's name, and the number of turns that it lived to see.
    teams: Vec<(String, usize)>,
    winner: Option<TeamId>,
}

impl Finish {
    /// `health` is each team's, at the start and after every turn. `hash` is the last state's.
    pub fn of(setup: &MatchSetup, health: &[Vec<u32>], hash: &str) -> Self {
        let names = Vec::from_iter(setup.teams.iter().map(|team| team.name.clone()));
        let lasted = |team: TeamId| health.iter().filter(|all| all[team.index()] > 0).count();
        Self {
            id: format!("{hash}{:08x}", crc32fast::hash(names.concat().as_bytes())),
            teams: names.into_iter().zip(setup.team_ids().map(lasted)).collect(),
            winner: setup.team_ids().find(|&team| lasted(team) == health.len()),
        }
    }

    /// From 1. Teams that go out in the same turn share a place.
    pub fn place(&self, team: TeamId) -> usize {
        1 + self.teams.iter().filter(|(_, lasted)| *lasted > self.teams[team.index()].1).count()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct League {
    backed: Option<String>,
    /// By name. One that this release does not have is kept.
    teams: BTreeMap<String, Standing>,
    /// The [`Finish::id`] of every match that has been entered.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    rated: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    pub rating: i32,
    /// By its last match.
    pub change: i32,
    pub played: u32,
    pub won: u32,
}

impl Default for Standing {
    fn default() -> Self {
        Self { rating: FIRST_RATING, change: 0, played: 0, won: 0 }
    }
}

impl JsonFile for League {
    const NAME: &str = "league.json";
    const VERSION: u64 = 1;

    /// Two ratings cannot be added, so a team keeps the one that rests on more matches.
    fn merge(&mut self, other: Self) {
        for (name, standing) in other.teams {
            if standing.played > self.standing(&name).played {
                self.teams.insert(name, standing);
            }
        }
        self.rated.extend(other.rated);
        self.backed = self.backed.take().or(other.backed);
    }
}

impl League {
    pub fn standing(&self, name: &str) -> Standing {
        self.teams.get(name).copied().unwrap_or_default()
    }

    /// Best first.
    pub fn table(&self) -> Vec<&'static Club> {
        let mut clubs = Vec::from_iter(CAST);
        clubs.sort_by_key(|club| Reverse(self.standing(club.name).rating));
        clubs
    }

    pub fn backed(&self) -> Option<&'static Club> {
        CAST.iter().find(|club| Some(club.name) == self.backed.as_deref())
    }

    pub fn backed_in(&self, setup: &MatchSetup) -> Option<TeamId> {
        let backed = self.backed()?;
        setup.team_ids().find(|&team| Club::of(setup.team(team)) == Some(backed))
    }

    pub fn back(&mut self, club: Option<&Club>) {
        self.backed = club.map(|club| club.name.to_owned());
    }

    pub fn has_rated(&self, finish: &Finish) -> bool {
        self.rated.contains(&finish.id)
    }

    /// Each team has in effect played each of the others. A match counts only once.
    pub fn enter(&mut self, finish: &Finish) {
        if !self.rated.insert(finish.id.clone()) {
            return;
        }
        let before =
            Vec::from_iter(finish.teams.iter().map(|(name, it)| (self.standing(name), *it)));
        for ((team, (name, _)), &(own, lasted)) in (0..).map(TeamId).zip(&finish.teams).zip(&before)
        {
            // Against itself it draws, as expected.
            let surprise = |&(other, other_lasted): &(Standing, usize)| {
                let deficit = other.rating as f32 - own.rating as f32;
                let score = (f32::from(lasted.cmp(&other_lasted) as i8) + 1.0) / 2.0;
                score - 1.0 / (1.0 + 10.0_f32.powf(deficit / TENFOLD_LEAD))
            };
            let rivals = before.len() as f32 - 1.0;
            let change =
                (LARGEST_CHANGE * before.iter().map(surprise).sum::<f32>() / rivals).round() as i32;
            let after = Standing {
                rating: own.rating.saturating_add(change),
                change,
                played: own.played.saturating_add(1),
                won: own.won.saturating_add((finish.winner == Some(team)).into()),
            };
            self.teams.insert(name.clone(), after);
        }
    }
}
