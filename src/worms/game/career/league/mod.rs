//! The league of named AI teams that meet in royales, and `league.json`, its table.

mod cast;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BTreeMap;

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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct League {
    backed: Option<String>,
    /// By name. One that this release does not have is kept.
    teams: BTreeMap<String, Standing>,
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

    /// `ranking` is best first. Each team has in effect played each of the others.
    pub fn enter(&mut self, setup: &MatchSetup, ranking: &[TeamId], winner: Option<TeamId>) {
        let before = Vec::from_iter(ranking.iter().map(|&it| self.standing(&setup.team(it).name)));
        let rivals = ranking.len() as f32 - 1.0;
        for (place, (&team, own)) in ranking.iter().zip(&before).enumerate() {
            let chance = |other: &Standing| {
                let deficit = other.rating as f32 - own.rating as f32;
                1.0 / (1.0 + 10.0_f32.powf(deficit / TENFOLD_LEAD))
            };
            // Its chance against itself is a half.
            let expected = before.iter().map(chance).sum::<f32>() - 0.5;
            let change =
                (LARGEST_CHANGE * (rivals - place as f32 - expected) / rivals).round() as i32;
            let after = Standing {
                rating: own.rating.saturating_add(change),
                change,
                played: own.played.saturating_add(1),
                won: own.won.saturating_add((winner == Some(team)).into()),
            };
            self.teams.insert(setup.team(team).name.clone(), after);
        }
    }
}
