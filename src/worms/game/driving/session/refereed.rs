//! A session whose referee is elsewhere. Its own player's turn is played at once; every other tick
//! comes from the referee, whose snapshot then takes the place of whatever the turn came to here.

use std::sync::Arc;

use table::Table;
use worms_sim::{Controls, Match, Ticks};

use super::Session;
use crate::replay::{Replay, Tape};

/// All that a referee has said of a match.
#[derive(Clone, Debug)]
pub struct Feed {
    pub confirmed: Arc<Replay>,
    /// The controls of the open turn, as far as they have come.
    pub streamed: Tape,
    pub is_paused: bool,
}

impl Feed {
    /// The one after the last that is confirmed.
    pub fn open_turn(&self) -> u32 {
        self.confirmed.turns()
    }

    /// The tick of the match up to which it can be played.
    pub fn end(&self) -> Ticks {
        self.confirmed.start_of(self.open_turn()) + self.streamed.len()
    }

    fn tape_of(&self, turn: u32) -> &Tape {
        if turn < self.open_turn() { self.confirmed.controls(turn) } else { &self.streamed }
    }
}

pub(super) struct Refereed {
    pub(super) feed: Feed,
    /// Of the turn in progress.
    pub(super) ticks_in_control: Ticks,
}

impl Refereed {
    pub(super) fn open_turn(&mut self) {
        self.ticks_in_control = Ticks(0);
    }

    pub(super) fn confirming(&self, turn: u32) -> Option<&Arc<Replay>> {
        Some(&self.feed.confirmed).filter(|replay| turn < replay.turns())
    }

    /// Once nobody has control it runs on unasked, up to the referee's ruling.
    pub(super) fn controls(&self, game: &Match, played: Ticks) -> Option<Controls> {
        let tape = self.feed.tape_of(game.turn());
        let is_coasting = !game.phase().takes_controls() && !game.is_about_to_hand_over();
        (!self.feed.is_paused && (played < tape.len() || is_coasting)).then(|| tape.at(played))
    }
}

impl Session {
    /// From the start of a turn that is confirmed or open.
    pub fn refereed(feed: Feed, table: Table, turn: u32) -> Self {
        let mut session = Self::at_turn(&feed.confirmed, turn.min(feed.open_turn()));
        session.ai.stand_down();
        Self { table, refereed: Some(Refereed { feed, ticks_in_control: Ticks(0) }), ..session }
    }

    /// If this turn has gone otherwise here, as when it was cut short while the link was down, it
    /// is played again the referee's way.
    pub fn hear(&mut self, feed: Feed) {
        let Some(refereed) = &mut self.refereed else { return };
        let (turn, played) = (self.game.turn(), &self.this_turn.controls);
        let official = feed.tape_of(turn);
        let has_overrun = turn < feed.open_turn() && played.len() >= official.len();
        let is_astray = has_overrun || !official.agrees_with(played);
        refereed.feed = feed;
        if is_astray {
            let now = self.game.now();
            self.seek(turn);
            self.run_to(now);
        }
    }

    /// Goes to a later tick of the match unseen, or as near as the referee has come.
    pub fn skip_to(&mut self, tick: Ticks) {
        let Some(Refereed { feed, .. }) = &self.refereed else { return };
        let later = self.game.turn() + 1..=feed.open_turn();
        if let Some(turn) = later.rev().find(|&turn| feed.confirmed.start_of(turn) <= tick) {
            self.seek(turn);
        }
        self.run_to(tick);
    }

    fn run_to(&mut self, tick: Ticks) {
        while self.game.now() < tick && !self.awaits_person() && self.tick(&mut Controls::default())
        {
        }
    }

    /// What the referee has sent and is yet to be played, in ticks.
    pub fn backlog(&self) -> Ticks {
        self.refereed.as_ref().map_or(Ticks(0), |refereed| refereed.feed.end() - self.game.now())
    }

    /// The ticks of this turn in which the buttons counted.
    pub fn ticks_in_control(&self) -> Ticks {
        self.refereed.as_ref().map_or(Ticks(0), |refereed| refereed.ticks_in_control)
    }

    /// Even a player's own turn is only watched, as far as the referee has it already.
    pub(super) fn is_told_what_to_press(&self) -> bool {
        self.refereed.as_ref().is_some_and(|it| it.feed.is_paused) || self.backlog() > Ticks(0)
    }
}
