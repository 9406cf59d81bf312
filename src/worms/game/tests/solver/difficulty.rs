//! How hard a fight is, by how often the AI wins it in the player's place.

use std::sync::Arc;

use worms_sim::{Level, Match, Player};

use crate::career::own_teams::OwnTeams;
use crate::driving::session::Session;
use crate::missions::{Attempt, Mission, Verdict};
use crate::replay::Origin;

const ATTEMPTS: u64 = 10;
const MOST_TURNS: u32 = 80;

/// The same turn, with an AI in the player's place. `seed` gives every AI its dice.
pub(super) fn played_by(level: Level, seed: u64, game: &Match) -> Match {
    let mut setup = game.setup().clone();
    (setup.seed, setup.teams[0].player) = (seed, Player::Ai(level));
    Match::from_snapshot(setup, game.terrain().original().clone(), game.opening().clone())
}

pub(super) fn gauge(mission: &Arc<Mission>) -> String {
    if mission.level().is_none() {
        return "nobody shoots back".to_owned();
    }
    let opening = mission.begin(OwnTeams::default().first_team());
    let wins = |level, seed| {
        let session = Session::around(played_by(level, seed, &opening), Origin::Spectated);
        let mut session = session.judged_by(Attempt::at(mission.clone()));
        while !session.is_finished() && session.game().turn() < MOST_TURNS {
            session.tick_unattended();
        }
        matches!(session.attempt().unwrap().verdict(), Some(Verdict::Won { .. }))
    };
    let record = |level: Level| {
        format!("{} {}", level.name(), (0..ATTEMPTS).filter(|&seed| wins(level, seed)).count())
    };
    format!("wins in {ATTEMPTS}: {}", [Level::Soldier, Level::Veteran].map(record).join(", "))
}
