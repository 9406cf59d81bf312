//! Drives a match: asks a person, the AI or a replay for each tick's buttons, and keeps the record.

use std::sync::Arc;

use super::ai::{Mind, Pilot};
use super::replay::{Origin, Recorder, Replay, ReplayError, Tape};
use super::sim::{Controls, Match, Settings, Snapshot, TeamId};

/// A finished turn: enough to play it again.
#[derive(Clone, Debug)]
pub(crate) struct PlayedTurn {
    pub(super) opening: Snapshot,
    pub(crate) controls: Tape,
}

pub(crate) struct Session {
    game: Match,
    /// The replay being watched, if the match is not live.
    script: Option<Arc<Replay>>,
    /// A new one for each AI turn, so it remembers nothing between turns.
    pilot: Option<Pilot>,
    recorder: Option<Recorder>,
    recording_error: Option<ReplayError>,
    origin: Origin,
    pressed: Controls,
    this_turn: PlayedTurn,
    last_turn: Option<PlayedTurn>,
    health_history: Vec<Vec<u32>>,
}

impl Session {
    /// A live match. Nothing is written until [`Self::record_to`].
    pub(crate) fn new(settings: Settings) -> Self {
        let origin = if settings.has_human() { Origin::Played } else { Origin::Spectated };
        Self::around(Match::new(settings), origin)
    }

    /// Plays a replay back from its first turn.
    pub(crate) fn watch(replay: Arc<Replay>) -> Self {
        Self::at_turn(&replay, 0).following(replay)
    }

    pub(super) fn following(self, replay: Arc<Replay>) -> Self {
        Self { script: Some(replay), ..self }
    }

    /// Goes on live from where a replay stops. For a take-over, see [`Replay::take_over`].
    pub(super) fn resume(replay: &Replay) -> Self {
        Self::at_turn(replay, replay.turns())
    }

    fn at_turn(replay: &Replay, turn: u32) -> Self {
        let health_history = replay.health_history(turn);
        Self { health_history, ..Self::around(replay.match_at(turn), replay.origin()) }
    }

    /// A live session that carries on from the start of a match's current turn.
    pub(super) fn around(game: Match, origin: Origin) -> Self {
        Self {
            script: None,
            pilot: Pilot::for_turn(&game),
            recorder: None,
            recording_error: None,
            origin,
            pressed: Controls::NONE,
            this_turn: PlayedTurn { opening: game.opening().clone(), controls: Tape::default() },
            last_turn: None,
            health_history: vec![game.opening().team_health()],
            game,
        }
    }

    /// The match so far must already be in the recorder's file. An error becomes a notice.
    pub(crate) fn record_to(&mut self, recorder: Result<Recorder, ReplayError>) {
        match recorder {
            Ok(recorder) => self.recorder = Some(recorder),
            Err(error) => self.recording_error = Some(error),
        }
    }

    /// Plays one tick. `human` counts only on a person's turn in a live match.
    /// Afterwards, [`Match::events`] has what happened.
    pub(crate) fn tick(&mut self, human: Controls) {
        if self.is_finished() {
            self.pressed = Controls::NONE;
            return self.game.clear_events();
        }
        self.pressed = self.choose_controls(human);
        self.game.tick(self.pressed);
        self.this_turn.controls.push(self.pressed);
        let turn = self.this_turn.opening.turn();
        if let Some(script) = &self.script {
            // The file has the last word, even if a newer release plays the turn differently.
            let is_spent = self.this_turn.controls.len() >= script.controls(turn).len();
            if is_spent || self.game.turn() != turn {
                self.game.restart_from(script.snapshot(turn + 1));
            }
        }
        if self.game.turn() != turn {
            self.close_turn();
        }
    }

    fn choose_controls(&mut self, human: Controls) -> Controls {
        let piloted = self.pilot.as_mut().map(|pilot| pilot.steer(&self.game));
        let Some(script) = &self.script else {
            // Leaving out buttons that do nothing keeps replays small.
            return piloted.unwrap_or(human.when(self.game.phase().takes_controls()));
        };
        let recorded = script.controls(self.game.turn()).at(self.this_turn.controls.len());
        // In a replay the pilot thinks along only to show its mind, for as long as it agrees.
        self.pilot.take_if(|_| piloted != Some(recorded));
        recorded
    }

    fn close_turn(&mut self) {
        let played = self.open_turn();
        self.health_history.push(self.game.opening().team_health());
        if let Some(recorder) = &mut self.recorder
            && let Err(error) = recorder.add_turn(&played.controls, self.game.opening())
        {
            self.recording_error = Some(error);
        }
        self.last_turn = Some(played);
    }

    /// Returns the turn that was open before.
    fn open_turn(&mut self) -> PlayedTurn {
        self.pilot = Pilot::for_turn(&self.game);
        let opening = self.game.opening().clone();
        std::mem::replace(&mut self.this_turn, PlayedTurn { opening, controls: Tape::default() })
    }

    /// Jumps to the start of a turn of the replay being watched, or to its end if that is sooner.
    pub(crate) fn seek(&mut self, turn: u32) {
        let Some(script) = &self.script else { return };
        let turn = turn.min(script.turns());
        self.game.restart_from(script.snapshot(turn));
        self.game.clear_events();
        self.health_history = script.health_history(turn);
        self.last_turn = None;
        self.open_turn();
    }

    pub(crate) fn game(&self) -> &Match {
        &self.game
    }

    pub(super) fn replay(&self) -> Option<&Arc<Replay>> {
        self.script.as_ref()
    }

    pub(crate) fn origin(&self) -> Origin {
        self.origin
    }

    /// The match is over, or the replay has no more turns.
    pub(crate) fn is_finished(&self) -> bool {
        let ran_out = self.script.as_ref().is_some_and(|script| self.game.turn() >= script.turns());
        ran_out || self.game.outcome().is_some()
    }

    /// The team whose turn it is, if a person is to press its buttons.
    pub(super) fn human_team(&self) -> Option<TeamId> {
        let team = self.game.active().team();
        let is_live = self.script.is_none() && !self.is_finished();
        (is_live && self.game.settings().is_human(team)).then_some(team)
    }

    /// The buttons of the last tick, whoever pressed them.
    pub(super) fn pressed(&self) -> Controls {
        self.pressed
    }

    /// What the AI is thinking, on an AI's turn.
    pub(crate) fn mind(&self) -> Option<&Mind> {
        self.pilot.as_ref().map(Pilot::mind)
    }

    /// The turn in progress, with its buttons so far.
    pub(crate) fn this_turn(&self) -> &PlayedTurn {
        &self.this_turn
    }

    /// For a repeat: [`Match::fork_turn`], [`Match::restart_from`] its opening, and tick its tape.
    pub(super) fn last_turn(&self) -> Option<&PlayedTurn> {
        self.last_turn.as_ref()
    }

    /// Each team's total health at the start of the match and after every turn since.
    pub(super) fn health_history(&self) -> &[Vec<u32>] {
        &self.health_history
    }

    /// Why the match could not be saved, once for each failure. Play goes on regardless.
    pub(crate) fn take_recording_error(&mut self) -> Option<ReplayError> {
        self.recording_error.take()
    }
}
