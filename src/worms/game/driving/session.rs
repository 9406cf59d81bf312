//! Drives a match: asks the right seat for each tick's controls, and keeps the record.

use std::sync::Arc;

use worms_ai::{AiSeat, Mind};
use worms_sim::{Controls, Match, MatchSetup, Seat, Snapshot, TeamId, TeamSetup};

use crate::missions::{Attempt, Mission, PLAYER};
use crate::replay;
use crate::replay::{Origin, Recorder, Replay, ReplayError, Tape};

/// A turn, or as much of it as has been played: enough to play it again.
#[derive(Clone, Debug)]
pub struct PlayedTurn {
    pub opening: Snapshot,
    pub controls: Tape,
}

pub struct Session {
    game: Match,
    /// The replay being watched, if the match is not live.
    watched: Option<Arc<Replay>>,
    /// In a mission, it has the last word on when the match is over.
    attempt: Option<Attempt>,
    /// The mission's stored solution plays in the person's place.
    shows_solution: bool,
    ai: AiSeat,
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
    pub fn new(setup: MatchSetup) -> Self {
        let origin = if setup.has_human() { Origin::Played } else { Origin::Spectated };
        Self::around(Match::new(setup), origin)
    }

    /// `own` is the player's team.
    pub fn on_mission(mission: Arc<Mission>, own: TeamSetup) -> Self {
        Self::around(mission.begin(own), Origin::Played).judged_by(Attempt::at(mission))
    }

    pub fn showing_solution(mission: Arc<Mission>, own: TeamSetup) -> Self {
        Self { shows_solution: true, origin: Origin::Spectated, ..Self::on_mission(mission, own) }
    }

    pub fn judged_by(self, attempt: Attempt) -> Self {
        Self { attempt: Some(attempt), ..self }
    }

    /// Plays a replay back from its first turn.
    pub fn watch(replay: Arc<Replay>) -> Self {
        Self::at_turn(&replay, 0).following(replay)
    }

    pub fn following(mut self, replay: Arc<Replay>) -> Self {
        self.watched = Some(replay);
        self
    }

    /// Goes on live from the very tick at which a replay stops. For a take-over, see
    /// [`Replay::take_over`].
    pub fn resume(replay: &Replay) -> Self {
        let mut session = Self::at_turn(replay, replay.turns());
        for controls in replay.begun().iter() {
            session.think_along(controls);
            session.play(controls);
            if session.game.turn() != replay.turns() {
                // Other rules recorded it, and under these it ends too soon.
                return Self::at_turn(replay, replay.turns());
            }
        }
        if session.ai.mind().is_none() {
            session.ai.take_turn(&session.game);
        }
        session.game.clear_events();
        session
    }

    fn at_turn(replay: &Replay, turn: u32) -> Self {
        let mut session = Self::around(replay.match_at(turn), replay.origin());
        session.health_history = replay.health_history(turn);
        session
    }

    /// A live session that carries on from the start of a match's current turn.
    pub fn around(game: Match, origin: Origin) -> Self {
        Self {
            watched: None,
            attempt: None,
            shows_solution: false,
            ai: AiSeat::new(&game),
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
    pub fn record_to(&mut self, recorder: Result<Recorder, ReplayError>) {
        match recorder {
            Ok(recorder) => self.recorder = Some(recorder),
            Err(error) => self.recording_error = Some(error),
        }
    }

    /// Plays one tick, and tells whether it did. Afterwards [`Match::events`] has what happened.
    ///
    /// `person` sits for every team that is not an AI's, wherever its player is. It is asked only
    /// while such a team's controls count, so nobody else can stop the clock.
    pub fn tick(&mut self, person: &mut impl Seat) -> bool {
        let Some(controls) = self.ask_for_controls(person) else {
            self.pressed = Controls::NONE;
            self.game.clear_events();
            return false;
        };
        self.play(controls);
        let turn = self.this_turn.opening.turn();
        if let Some(replay) = &self.watched {
            // The file has the last word, even if this release plays the turn differently.
            let is_spent = self.this_turn.controls.len() >= replay.controls(turn).len();
            if is_spent || self.game.turn() != turn {
                self.game.restart_from(replay.snapshot(turn + 1));
            }
        }
        if self.game.turn() != turn {
            self.close_turn();
        }
        true
    }

    /// For a match with no person in it.
    pub fn tick_unattended(&mut self) {
        self.tick(&mut Controls::default());
    }

    fn ask_for_controls(&mut self, person: &mut impl Seat) -> Option<Controls> {
        if self.is_finished() {
            None
        } else if let Some(replay) = &self.watched {
            let recorded = Seat::controls(&mut replay.as_ref(), &self.game)?;
            self.think_along(recorded);
            Some(recorded)
        } else if self.awaits_person() {
            person.controls(&self.game)
        } else if let Some(attempt) = self.attempt.as_ref().filter(|_| self.awaits_solution()) {
            Some(attempt.solutions_controls(&self.game))
        } else {
            self.ai.controls(&self.game)
        }
    }

    fn awaits_solution(&self) -> bool {
        self.is_solutions_turn() && self.game.phase().takes_controls()
    }

    pub fn is_solutions_turn(&self) -> bool {
        self.shows_solution && self.game.active().team() == PLAYER
    }

    /// Through a recorded turn the AI thinks as it did then, for as long as it agrees with the tape.
    fn think_along(&mut self, recorded: Controls) {
        if self.ai.controls(&self.game) != Some(recorded) {
            self.ai.stand_down();
        }
    }

    fn play(&mut self, controls: Controls) {
        self.pressed = controls;
        self.game.tick(controls);
        self.this_turn.controls.push(controls);
        self.attempt.iter_mut().for_each(|attempt| attempt.follow(&self.game));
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
        self.ai.take_turn(&self.game);
        let opening = self.game.opening().clone();
        std::mem::replace(&mut self.this_turn, PlayedTurn { opening, controls: Tape::default() })
    }

    /// Whole turns save themselves.
    pub fn save_turn_so_far(&mut self) {
        if let Some(recorder) = &mut self.recorder
            && let Err(error) = recorder.add_turn_so_far(&self.this_turn.controls)
        {
            self.recording_error = Some(error);
        }
    }

    /// Jumps to the start of a turn of the replay being watched, or to its end if that is sooner.
    pub fn seek(&mut self, turn: u32) {
        let Some(replay) = &self.watched else { return };
        let turn = turn.min(replay.turns());
        self.game.restart_from(replay.snapshot(turn));
        self.game.clear_events();
        self.health_history = replay.health_history(turn);
        self.last_turn = None;
        self.open_turn();
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn replay(&self) -> Option<&Arc<Replay>> {
        self.watched.as_ref()
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    /// It is neither a replay nor a mission's solution.
    pub fn is_live(&self) -> bool {
        self.watched.is_none() && !self.shows_solution
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// The match or the mission is over, or the replay has no more turns.
    pub fn is_finished(&self) -> bool {
        let ran_out =
            self.watched.as_ref().is_some_and(|replay| self.game.turn() >= replay.turns());
        let is_judged = self.attempt.as_ref().is_some_and(|attempt| attempt.verdict().is_some());
        ran_out || is_judged || self.game.outcome().is_some()
    }

    /// The team whose turn it is, if a person is to press its buttons.
    pub fn human_team(&self) -> Option<TeamId> {
        let team = self.game.active().team();
        (self.is_live() && !self.is_finished() && self.game.setup().is_human(team)).then_some(team)
    }

    /// A person's controls do something right now.
    pub fn awaits_person(&self) -> bool {
        self.human_team().is_some() && self.game.phase().takes_controls()
    }

    /// Of the state that opened this turn, or of the final one.
    pub fn hash(&self) -> String {
        replay::hash(self.game.opening(), self.game.rules())
    }

    /// The buttons of the last tick, whoever pressed them.
    pub fn pressed(&self) -> Controls {
        self.pressed
    }

    /// What the AI is thinking, on an AI's turn.
    pub fn mind(&self) -> Option<&Mind> {
        self.ai.mind()
    }

    /// The turn in progress, with its buttons so far.
    pub fn this_turn(&self) -> &PlayedTurn {
        &self.this_turn
    }

    /// For a repeat: [`Match::at_start_of_turn`], [`Match::restart_from`] its opening, and tick its tape.
    pub fn last_turn(&self) -> Option<&PlayedTurn> {
        self.last_turn.as_ref()
    }

    /// Each team's total health at the start of the match and after every turn since.
    pub fn health_history(&self) -> &[Vec<u32>] {
        &self.health_history
    }

    /// Why the match could not be saved, once for each failure. Play goes on regardless.
    pub fn take_recording_error(&mut self) -> Option<ReplayError> {
        self.recording_error.take()
    }
}
