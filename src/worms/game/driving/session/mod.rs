//! Drives a match: asks the right seat for each tick's controls, and keeps the record.

mod refereed;

use std::path::Path;
use std::sync::Arc;

pub use refereed::Feed;
use refereed::Refereed;
use table::{ClockPolicy, Seat, Table};
use worms_ai::{AiSeat, Mind};
use worms_sim::{ControlSource, Controls, Match, MatchSetup, Player, Snapshot, TeamId, TeamSetup};

use crate::missions::{Attempt, Mission};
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
    table: Table,
    /// Online, a server has the last word on every turn.
    refereed: Option<Refereed>,
    /// The replay being watched, if the match is not live.
    watched: Option<Arc<Replay>>,
    /// In a mission, it has the last word on when the match is over.
    attempt: Option<Attempt>,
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
        let origin = Origin::of_new(&setup);
        Self::around(Match::new(setup), origin)
    }

    /// `own` is the player's team.
    pub fn on_mission(mission: Arc<Mission>, own: TeamSetup) -> Self {
        Self::around(mission.begin(own), Origin::Played).judged_by(Attempt::at(mission))
    }

    pub fn showing_solution(mission: Arc<Mission>, own: TeamSetup) -> Self {
        let session = Self::on_mission(mission, own);
        let table = table_of(session.game.setup(), Seat::Tape, Seat::Ai);
        Self { table, origin: Origin::Spectated, ..session }
    }

    pub(crate) fn judged_by(self, attempt: Attempt) -> Self {
        Self { attempt: Some(attempt), ..self }
    }

    /// Plays a replay back from its first turn.
    pub fn watch(replay: Arc<Replay>) -> Self {
        Self::at_turn(&replay, 0).following(replay)
    }

    fn following(mut self, replay: Arc<Replay>) -> Self {
        self.table = table_of(replay.setup(), Seat::Tape, Seat::Tape);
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
            table: table_of(game.setup(), Seat::Local, Seat::Ai),
            refereed: None,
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
    /// `person` sits for every [`Seat::Local`], and is asked only while such a team's controls count.
    /// Whether its "not yet" stops the clock is for the table's policy.
    pub fn tick(&mut self, person: &mut impl ControlSource) -> bool {
        let Some(controls) = self.ask_for_controls(person) else {
            self.pressed = Controls::NONE;
            self.game.clear_events();
            return false;
        };
        self.play(controls);
        let turn = self.this_turn.opening.turn();
        let confirmed = self.refereed.as_ref().and_then(|refereed| refereed.confirming(turn));
        if let Some(replay) = self.watched.as_ref().or(confirmed) {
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

    fn ask_for_controls(&mut self, person: &mut impl ControlSource) -> Option<Controls> {
        if self.is_finished() {
            return None;
        }
        if let Some(replay) = &self.watched {
            let recorded = ControlSource::controls(&mut replay.as_ref(), &self.game)?;
            self.think_along(recorded);
            return Some(recorded);
        }
        if let Some(refereed) = self.refereed.as_ref().filter(|_| !self.awaits_person()) {
            return refereed.controls(&self.game, self.this_turn.controls.len());
        }
        let waits = self.table.clock().waits_for_viewer();
        match self.active_seat().filter(|_| self.game.phase().takes_controls()) {
            Some(Seat::Local) => person.controls(&self.game).or((!waits).then_some(Controls::NONE)),
            Some(Seat::Remote) => None,
            Some(Seat::Tape) => Some(self.attempt.as_ref()?.solutions_controls(&self.game)),
            Some(Seat::Ai) | None => self.ai.controls(&self.game),
        }
    }

    fn active_seat(&self) -> Option<Seat> {
        self.table.seat(self.game.active().team().index())
    }

    pub fn is_solutions_turn(&self) -> bool {
        self.attempt.is_some() && self.active_seat() == Some(Seat::Tape)
    }

    /// Through a recorded turn the AI thinks as it did then, for as long as it agrees with the tape.
    fn think_along(&mut self, recorded: Controls) {
        if self.ai.controls(&self.game) != Some(recorded) {
            self.ai.stand_down();
        }
    }

    fn play(&mut self, controls: Controls) {
        if let Some(refereed) =
            self.refereed.as_mut().filter(|_| self.game.phase().takes_controls())
        {
            refereed.ticks_in_control.0 += 1;
        }
        self.pressed = controls;
        self.game.tick(controls);
        self.this_turn.controls.push(controls);
        self.attempt.iter_mut().for_each(|attempt| attempt.follow(&self.game));
    }

    fn close_turn(&mut self) {
        let played = self.open_turn();
        self.health_history.push(self.game.opening().team_health());
        self.record(|recorder, session| {
            recorder.add_turn(&played.controls, session.game.opening())
        });
        self.last_turn = Some(played);
    }

    /// Returns the turn that was open before.
    fn open_turn(&mut self) -> PlayedTurn {
        if self.refereed.is_none() {
            self.ai.take_turn(&self.game);
        }
        self.refereed.iter_mut().for_each(Refereed::open_turn);
        let opening = self.game.opening().clone();
        std::mem::replace(&mut self.this_turn, PlayedTurn { opening, controls: Tape::default() })
    }

    fn record(&mut self, write: impl FnOnce(&mut Recorder, &Self) -> Result<(), ReplayError>) {
        let Some(mut recorder) = self.recorder.take() else { return };
        if let Err(error) = write(&mut recorder, self) {
            self.recording_error = Some(error);
        }
        self.recorder = Some(recorder);
    }

    /// Whole turns save themselves.
    pub fn save_turn_so_far(&mut self) {
        self.record(|recorder, session| recorder.add_turn_so_far(&session.this_turn.controls));
    }

    /// Has the turn so far saved if the page is hidden or closed before the next call.
    #[cfg(target_arch = "wasm32")]
    pub fn save_turn_on_parting(&mut self) {
        self.record(|recorder, session| recorder.add_on_parting(&session.this_turn.controls));
    }

    /// Jumps to the start of a turn of the replay being watched, or to its end if that is sooner.
    pub fn seek(&mut self, turn: u32) {
        let confirmed = self.refereed.as_ref().map(|refereed| &refereed.feed.confirmed);
        let Some(replay) = self.watched.as_ref().or(confirmed) else { return };
        let turn = turn.min(replay.turns());
        self.game.restart_from(replay.snapshot(turn));
        self.game.clear_events();
        self.health_history = replay.health_history(turn);
        self.last_turn = None;
        self.open_turn();
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Whether a person at this machine plays the team.
    pub fn is_local(&self, team: TeamId) -> bool {
        self.table.seat(team.index()) == Some(Seat::Local)
    }

    /// The file that the match is being written to.
    pub fn recording(&self) -> Option<&Path> {
        self.recorder.as_ref().map(Recorder::path)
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
        !self.table.has(Seat::Tape)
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

    /// The team whose turn it is, if a person at this machine is to press its buttons.
    pub fn human_team(&self) -> Option<TeamId> {
        let is_local = self.active_seat() == Some(Seat::Local);
        (is_local && !self.is_finished() && !self.is_told_what_to_press())
            .then(|| self.game.active().team())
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

fn table_of(setup: &MatchSetup, people: Seat, ais: Seat) -> Table {
    let seat = |team: &TeamSetup| match team.player {
        Player::Human => Some(people),
        Player::Ai(_) => Some(ais),
        Player::Nobody => None,
    };
    Table::new(setup.teams.iter().map(seat), ClockPolicy::MayPause)
}
