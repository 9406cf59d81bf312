//! Plays a mission with nobody watching, to show that it can be won, and not by doing nothing.

use std::sync::Arc;

use worms_sim::{ControlSource, Controls, Match};

use super::session::Session;
use crate::career::own_teams::OwnTeams;
use crate::missions::{Mission, Verdict};

/// Of all teams together. A lesson has no limit of its own.
const MOST_TURNS: u32 = 120;

/// 0 unless the stored solution wins.
pub fn stars_of_solution(mission: &Arc<Mission>) -> u8 {
    stars_won(Session::showing_solution(mission.clone(), OwnTeams::default().first_team()))
}

pub fn is_won_by_idling(mission: &Arc<Mission>) -> bool {
    stars_won(Session::on_mission(mission.clone(), OwnTeams::default().first_team())) > 0
}

fn stars_won(mut session: Session) -> u8 {
    while !session.is_finished() && session.game().turn() < MOST_TURNS {
        session.tick(&mut Idler);
    }
    match session.attempt().and_then(|attempt| attempt.verdict()) {
        Some(Verdict::Won { stars, .. }) => stars,
        _ => 0,
    }
}

/// Skips every turn.
struct Idler;

impl ControlSource for Idler {
    fn controls(&mut self, game: &Match) -> Option<Controls> {
        Some(Controls::SKIP.when(game.now().0.is_multiple_of(2)))
    }
}
