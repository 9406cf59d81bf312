//! Matches as files. A saved game is a replay that has not ended.
//!
//! `docs/replay-format.md` describes the bytes.

mod error;
mod format;
mod frame;
mod library;
mod recorder;
mod tape;
#[cfg(test)]
mod tests;
mod verify;

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::sim::{Crater, Field, Match, Outcome, Player, Settings, Snapshot, TeamId, WormId};
use crate::storage::read_limited;
pub(crate) use error::{Fault, ReplayError};
pub(crate) use library::{Entry, Library, Summary};
pub(crate) use recorder::Recorder;
pub(crate) use tape::Tape;
pub(crate) use verify::Verdict;

/// How a match came about, which decides whether it is kept and whether it earns anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Origin {
    /// With a person at the controls from the start.
    Played,
    /// All AI. These are the only files that the library deletes unasked.
    Spectated,
    /// Continued from another replay, at the start of this turn.
    TakenOver { turn: u32 },
}

/// A whole replay, in memory.
#[derive(Clone, Debug)]
pub(crate) struct Replay {
    rules_version: u16,
    origin: Origin,
    settings: Settings,
    land: Arc<Field>,
    /// The start of the match, and the end of each turn.
    moments: Vec<Moment>,
    /// The buttons between one moment and the next.
    tapes: Vec<Tape>,
    craters: Vec<Crater>,
    is_cut_short: bool,
}

/// A snapshot whose craters are the first `craters` of the replay's.
#[derive(Clone, Debug)]
struct Moment {
    state: Snapshot,
    craters: usize,
}

impl Replay {
    /// Reads and checks a file, and never changes it.
    pub(crate) fn load(path: &Path) -> Result<Self, ReplayError> {
        let bytes = read_limited(path, format::LARGEST_FILE)?;
        let (replay, _) = format::decode(&bytes).map_err(ReplayError::in_file(path))?;
        Ok(replay)
    }

    /// A replay with no turns yet, of a match that has not begun.
    pub(crate) fn beginning(game: &Match, origin: Origin) -> Self {
        let mut replay = Self {
            rules_version: super::sim::RULES_VERSION,
            origin,
            settings: game.settings().clone(),
            land: game.terrain().original().clone(),
            moments: Vec::new(),
            tapes: Vec::new(),
            craters: Vec::new(),
            is_cut_short: false,
        };
        replay.add_moment(game.opening());
        replay
    }

    /// `news` holds only the craters that are new since the last moment.
    fn add_moment(&mut self, news: &Snapshot) {
        self.craters.extend(news.craters());
        self.moments.push(Moment { state: news.with_craters(&[]), craters: self.craters.len() });
    }

    /// This match up to the start of `turn`, with a person playing `team` from there on. Give it to
    /// [`Library::save`] and to `Session::resume`.
    pub(super) fn take_over(&self, turn: u32, team: TeamId) -> Self {
        let turn = turn.min(self.turns());
        let mut branch = self.clone();
        branch.moments.truncate(turn as usize + 1);
        branch.tapes.truncate(turn as usize);
        branch.craters.truncate(self.moments[turn as usize].craters);
        branch.settings.teams[team.index()].player = Player::Human;
        Self { origin: Origin::TakenOver { turn }, is_cut_short: false, ..branch }
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn origin(&self) -> Origin {
        self.origin
    }

    /// How many whole turns it holds.
    pub(crate) fn turns(&self) -> u32 {
        self.tapes.len() as u32
    }

    /// `None` for a match that has not ended.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.moments.last()?.state.outcome()
    }

    /// The file ends part of the way through a turn, which has been left out.
    pub(crate) fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    /// The start of a turn. The one after the last is where the replay ends.
    pub(crate) fn snapshot(&self, turn: u32) -> Snapshot {
        let moment = &self.moments[turn as usize];
        moment.state.with_craters(&self.craters[..moment.craters])
    }

    pub(crate) fn match_at(&self, turn: u32) -> Match {
        Match::from_snapshot(self.settings.clone(), self.land.clone(), self.snapshot(turn))
    }

    pub(crate) fn controls(&self, turn: u32) -> &Tape {
        &self.tapes[turn as usize]
    }

    /// The worms that died during a turn.
    pub(super) fn deaths(&self, turn: u32) -> impl Iterator<Item = WormId> {
        let [before, after] =
            [turn, turn + 1].map(|turn| self.moments[turn as usize].state.worms());
        before.iter().map(|worm| worm.id).filter(|&id| after.iter().all(|worm| worm.id != id))
    }

    /// Each team's total health at the start of every turn up to and including `turn`.
    pub(super) fn health_history(&self, turn: u32) -> Vec<Vec<u32>> {
        self.moments[..=turn as usize].iter().map(|moment| moment.state.team_health()).collect()
    }
}
