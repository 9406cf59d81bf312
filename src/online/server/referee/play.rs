//! The game that a room is playing, or has just finished.

use online_protocol::{Millis, Playhead};
use tictactoe_game::rules::Game;
use worms_game::driving::arbiter::{Arbiter, Standing};
use worms_game::replay::Tape;
use worms_sim::Ticks;

/// How long the turn of someone who is away waits for them.
pub(super) const GRACE: Millis = 20_000;

pub(super) enum Play {
    Board(Box<BoardPlay>),
    Worms(Box<WormsPlay>),
}

pub(super) struct BoardPlay {
    pub(super) game: Game,
    /// On each clock, at the time `since`.
    pub(super) left: [Millis; 2],
    pub(super) since: Millis,
}

pub(super) struct WormsPlay {
    pub(super) replay: Vec<u8>,
    pub(super) standing: Standing,
    /// It is away while a turn is worked out.
    pub(super) arbiter: Option<Box<Arbiter>>,
    pub(super) playhead: Playhead,
    /// Where that stood as the game was last paused.
    pub(super) paused_at: Ticks,
    /// For each seat, a tick that its player is known to have seen.
    pub(super) seen: Vec<Ticks>,
    /// The rest are of the open turn.
    pub(super) streamed: Tape,
    pub(super) is_all_sent: bool,
    /// When its player is shown it, which is later if there is much to watch first.
    pub(super) opened: Millis,
    pub(super) was_player_away: bool,
    /// Its player has just come back, and may bring what they played while cut off.
    pub(super) is_player_back: bool,
}

impl WormsPlay {
    pub(super) fn new(replay: Vec<u8>, standing: Standing, at: Millis) -> Self {
        Self {
            replay,
            standing,
            arbiter: None,
            playhead: Playhead::new(Ticks(0), Ticks(0), at),
            paused_at: Ticks(0),
            seen: Vec::new(),
            streamed: Tape::default(),
            is_all_sent: false,
            opened: at,
            was_player_away: false,
            is_player_back: false,
        }
    }

    pub(super) fn add_turn(&mut self, record: &[u8], standing: Standing) {
        self.replay.extend(record);
        (self.standing, self.streamed) = (standing, Tape::default());
        (self.is_all_sent, self.was_player_away, self.is_player_back) = (false, false, false);
    }

    pub(super) fn start_of_turn(&self) -> Ticks {
        Ticks(self.standing.ticks)
    }

    pub(super) fn end(&self) -> Ticks {
        self.start_of_turn() + self.streamed.len()
    }

    pub(super) fn show_from(&mut self, tick: Ticks, now: Millis) {
        self.playhead = Playhead::new(tick, self.end(), now);
    }
}
