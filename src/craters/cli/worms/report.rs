//! The result of one simulated match, as `simulate --json` prints it.

use serde::Serialize;
use worms_game::career::league::Club;
use worms_game::driving::session::Session;
use worms_sim::{Outcome, TeamId, TeamStats, Temperament, Ticks};

#[derive(Serialize)]
pub(super) struct MatchReport {
    pub(super) seed: u64,
    pub(super) winner: Option<TeamId>,
    pub(super) turns: u32,
    pub(super) ticks: Ticks,
    pub(super) wall_seconds: f64,
    hash: String,
    pub(super) sudden_death: bool,
    pub(super) teams: Vec<TeamReport>,
}

#[derive(Serialize)]
pub(super) struct TeamReport {
    pub(super) ai: &'static str,
    /// These two are only for a team of the league.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    temperament: Option<&'static str>,
    #[serde(flatten)]
    pub(super) stats: TeamStats,
    survivors: usize,
}

impl MatchReport {
    pub(super) fn of(session: &Session, wall_seconds: f64) -> Self {
        let (game, setup) = (session.game(), session.game().setup());
        let team = |team| TeamReport {
            ai: setup.team(team).player.name(),
            name: Club::of(setup.team(team)).map(|club| club.name),
            temperament: setup.team(team).temperament.map(Temperament::name),
            stats: game.stats(team),
            survivors: game.worms().filter(|worm| worm.team() == team).count(),
        };
        Self {
            seed: setup.seed,
            winner: game.outcome().and_then(Outcome::winner),
            turns: game.turn(),
            ticks: game.now(),
            wall_seconds,
            hash: session.hash(),
            sudden_death: game.rounds_to_sudden_death() == 0,
            teams: setup.team_ids().map(team).collect(),
        }
    }
}
