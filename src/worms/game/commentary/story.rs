//! What a commentator remembers of a match: leads, streaks, wrongs to avenge, and low points.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use worms_sim::{Event, Match, TeamId, WormId};

/// A lead is of at least this much health.
const CLEAR_LEAD: u32 = 25;
/// A team with no more than this share of the leader's health has been written off.
const WRITTEN_OFF: f32 = 0.6;
/// A run of hits is remarked on at each multiple of this.
const STREAK: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Twist {
    Lead(TeamId),
    Comeback(TeamId),
    /// With the number of hits that its team has had in a row.
    Streak(WormId, u32),
    StreakEnds(WormId, u32),
    Revenge {
        avenger: WormId,
        on: WormId,
    },
}

#[derive(Default)]
pub(super) struct Story {
    leader: Option<TeamId>,
    written_off: HashSet<TeamId>,
    hits_running: HashMap<TeamId, u32>,
    /// A team, and a worm that has killed one of its own.
    wrongs: HashSet<(TeamId, WormId)>,
    /// By this turn's shot.
    punished: Option<WormId>,
}

impl Story {
    pub(super) fn follow(&mut self, event: &Event, game: &Match) -> Option<Twist> {
        match *event {
            Event::Turn { .. } => {
                self.punished = None;
                return self.weigh_teams(&game.opening().team_health());
            }
            Event::Damage { worm, by: Some(by), .. } if self.wrongs.remove(&(by.team(), worm)) => {
                self.punished = Some(worm);
            }
            Event::Death { worm, by: Some(by), .. } if !game.are_allies(worm.team(), by.team()) => {
                self.wrongs.insert((worm.team(), by));
            }
            Event::ShotScored { worm, damage, .. } => return self.score(worm, damage > 0),
            _ => {}
        }
        None
    }

    fn score(&mut self, worm: WormId, is_hit: bool) -> Option<Twist> {
        let run = self.hits_running.entry(worm.team()).or_default();
        let before = std::mem::replace(run, if is_hit { *run + 1 } else { 0 });
        match self.punished {
            Some(on) => Some(Twist::Revenge { avenger: worm, on }),
            None if is_hit => run.is_multiple_of(STREAK).then_some(Twist::Streak(worm, *run)),
            None => (before >= STREAK).then_some(Twist::StreakEnds(worm, before)),
        }
    }

    pub(super) fn weigh_teams(&mut self, healths: &[u32]) -> Option<Twist> {
        let mut teams = Vec::from_iter((0..).map(TeamId).zip(healths.iter().copied()));
        teams.sort_by_key(|&(_, health)| Reverse(health));
        let [(first, most), (_, next), ..] = teams[..] else { return None };
        let trailing =
            teams.iter().filter(|&&(_, health)| health as f32 <= WRITTEN_OFF * most as f32);
        self.written_off.extend(trailing.map(|&(team, _)| team));
        if most < next + CLEAR_LEAD || self.leader.replace(first) == Some(first) {
            return None;
        }
        Some(if self.written_off.remove(&first) {
            Twist::Comeback(first)
        } else {
            Twist::Lead(first)
        })
    }
}
