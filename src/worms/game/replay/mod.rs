//! Matches as files. A saved game is a replay that has not ended.
//!
//! `docs/replay-format.md` describes the bytes.

mod error;
mod frame;
mod ledger;
mod library;
mod parts;
mod read;
mod recorder;
mod records;
mod tape;
#[cfg(test)]
mod tests;
mod thumbnail;
mod v1;
mod v2;
mod verify;
mod write;

use std::path::Path;
use std::sync::Arc;

pub use error::{Fault, ReplayError};
pub use ledger::Ledger;
pub use library::{Library, LibraryEntry};
pub(crate) use parts::encode_turn;
pub use parts::{decode_setup, encode_setup};
pub use read::Summary;
pub use recorder::Recorder;
use store::read_limited;
pub use tape::Tape;
pub use thumbnail::Thumbnail;
pub use verify::Verification;
use worms_sim::{
    Contest, Edit, Field, Match, MatchSetup, Outcome, Player, Snapshot, TeamId, WormId,
};
pub use write::hash;

/// How a match came about, which decides whether it is kept and whether it earns anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// With a person at the controls from the start.
    Played,
    /// All AI.
    Spectated,
    /// Continued from another replay, at the start of this turn.
    TakenOver { turn: u32 },
}

impl Origin {
    pub(crate) fn of_new(setup: &MatchSetup) -> Self {
        if setup.has_human() { Self::Played } else { Self::Spectated }
    }
}

/// A whole replay, in memory.
#[derive(Clone, Debug)]
pub struct Replay {
    origin: Origin,
    setup: MatchSetup,
    land: Arc<Field>,
    /// The start of the match, and the end of each turn.
    moments: Vec<Moment>,
    /// What leads from one moment to the next.
    turns: Vec<RecordedTurn>,
    /// The turn after the last whole one, as far as it was played.
    begun: Tape,
    edits: Vec<Edit>,
    is_cut_short: bool,
}

/// A snapshot whose edits are the first `edits` of the replay's.
#[derive(Clone, Debug)]
struct Moment {
    state: Snapshot,
    edits: usize,
}

#[derive(Clone, Debug)]
struct RecordedTurn {
    controls: Tape,
    rules_version: u16,
}

impl Replay {
    /// Reads and checks a file, and never changes it.
    pub fn load(path: &Path) -> Result<Self, ReplayError> {
        Self::decode(&read_limited(path, read::LARGEST_FILE)?).map_err(ReplayError::in_file(path))
    }

    pub fn decode(file: &[u8]) -> Result<Self, Fault> {
        read::decode(file)
    }

    /// A replay with no turns yet, of a match that has not begun.
    pub fn beginning(game: &Match, origin: Origin) -> Self {
        let mut replay =
            Self::empty(game.setup().clone(), origin, game.terrain().original().clone());
        replay.add_moment(game.opening().clone());
        replay
    }

    fn empty(setup: MatchSetup, origin: Origin, land: Arc<Field>) -> Self {
        let (moments, turns, begun, edits) = Default::default();
        Self { origin, setup, land, moments, turns, begun, edits, is_cut_short: false }
    }

    /// `state` holds only the edits that are new since the last moment.
    fn add_moment(&mut self, mut state: Snapshot) {
        self.edits.append(&mut state.edits);
        self.moments.push(Moment { state, edits: self.edits.len() });
    }

    /// This match up to the start of `turn`, with a person playing `team` from there on. If
    /// an AI had that team, it takes the seats that people had. Give it to
    /// [`Library::save`] and to `Session::resume`.
    pub fn take_over(&self, turn: u32, team: TeamId) -> Self {
        let turn = turn.min(self.turns());
        let mut branch = self.clone();
        branch.moments.truncate(turn as usize + 1);
        branch.turns.truncate(turn as usize);
        branch.edits.truncate(self.moments[turn as usize].edits);
        let displaced = self.setup.team(team).player;
        for other in branch.setup.teams.iter_mut().filter(|it| it.player == Player::Human) {
            other.player = displaced.level().map_or(Player::Human, Player::Ai);
        }
        branch.setup.teams[team.index()].player = Player::Human;
        branch.setup.contest = Contest::Single;
        Self {
            origin: Origin::TakenOver { turn },
            begun: Tape::default(),
            is_cut_short: false,
            ..branch
        }
    }

    pub fn setup(&self) -> &MatchSetup {
        &self.setup
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// How many whole turns it holds.
    pub fn turns(&self) -> u32 {
        self.turns.len() as u32
    }

    /// `None` for a match that has not ended.
    pub fn outcome(&self) -> Option<Outcome> {
        self.moments.last()?.state.outcome()
    }

    /// The file ends part of the way through a turn, which has been left out.
    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    /// The start of a turn. The one after the last is where the replay ends.
    pub(crate) fn snapshot(&self, turn: u32) -> Snapshot {
        let moment = &self.moments[turn as usize];
        Snapshot { edits: self.edits[..moment.edits].to_vec(), ..moment.state.clone() }
    }

    pub fn match_at(&self, turn: u32) -> Match {
        Match::from_snapshot(self.setup.clone(), self.land.clone(), self.snapshot(turn))
    }

    pub fn controls(&self, turn: u32) -> &Tape {
        &self.turns[turn as usize].controls
    }

    /// The controls of the turn in which play stopped.
    pub(crate) fn begun(&self) -> &Tape {
        &self.begun
    }

    /// Of the state after its last whole turn.
    pub fn hash(&self) -> String {
        self.hash_after(self.turns())
    }

    /// The worms that died during a turn.
    pub fn deaths(&self, turn: u32) -> impl Iterator<Item = WormId> {
        let [before, after] =
            [turn, turn + 1].map(|turn| self.moments[turn as usize].state.worms());
        before.iter().map(|worm| worm.id).filter(|&id| after.iter().all(|worm| worm.id != id))
    }

    /// Each team's total health at the start of every turn up to and including `turn`.
    pub(crate) fn health_history(&self, turn: u32) -> Vec<Vec<u32>> {
        self.moments[..=turn as usize].iter().map(|moment| moment.state.team_health()).collect()
    }
}
