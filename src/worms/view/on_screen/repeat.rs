//! A great shot, played again in slow motion in a match of its own.

use bevy::prelude::*;
use worms_game::driving::session::Session;
use worms_sim::{Match, Ticks};

use super::highlights::{Highlights, Moment};

/// The repeat begins this long before the first blow, and slows down for the end of it.
const RUN_UP: Ticks = Ticks::from_seconds(1.8);
const SLOW_RUN_UP: Ticks = Ticks::from_seconds(0.35);
const AFTERMATH: Ticks = Ticks::from_seconds(1.6);
const RUN_UP_SPEED: f32 = 0.8;
const SLOW_SPEED: f32 = 0.35;

#[derive(Resource, Default)]
pub(super) struct Repeats {
    highlights: Highlights,
    playing: Option<Repeat>,
}

impl Repeats {
    pub(super) fn playing(&self) -> Option<&Match> {
        self.playing.as_ref().map(|repeat| &repeat.game)
    }

    pub(super) fn speed(&self) -> Option<f32> {
        self.playing.as_ref().map(Repeat::speed)
    }

    pub(super) fn tick(&mut self) {
        self.playing.iter_mut().for_each(Repeat::tick);
    }

    /// After each live tick.
    pub(super) fn watch(&mut self, session: &Session) {
        self.highlights.watch(session);
    }

    /// One is about to begin or to end.
    pub(super) fn is_at_a_cut(&self) -> bool {
        (self.playing.is_none() && self.highlights.is_due())
            || self.playing.as_ref().is_some_and(Repeat::is_over)
    }

    pub(super) fn caption(&self) -> Option<&str> {
        self.playing.as_ref().map(|repeat| repeat.moment.caption.as_str())
    }

    pub(super) fn has_reel(&self) -> bool {
        self.highlights.has_reel()
    }

    pub(super) fn cut_if_due(&mut self, session: &Session) {
        if self.playing.take_if(|repeat| repeat.is_over()).is_some() {
            debug!("repeat ends");
        }
        if self.playing.is_none() {
            self.playing = self.highlights.take_due().map(|moment| Repeat::of(moment, session));
        }
    }
}

struct Repeat {
    game: Match,
    moment: Moment,
    played: Ticks,
}

impl Repeat {
    fn of(moment: Moment, session: &Session) -> Self {
        let mut game = session.game().at_start_of_turn();
        game.restart_from(moment.turn.opening.clone());
        let mut repeat = Self { game, moment, played: Ticks(0) };
        while repeat.game.now() < repeat.moment.first_blow - RUN_UP {
            repeat.tick();
        }
        debug!("repeat begins");
        repeat
    }

    fn tick(&mut self) {
        self.game.tick(self.moment.turn.controls.at(self.played));
        self.played.0 += 1;
    }

    /// It stops short of the turn's last tick, which would open the next turn.
    fn is_over(&self) -> bool {
        self.game.now() >= self.moment.first_blow + AFTERMATH
            || self.played + Ticks(1) >= self.moment.turn.controls.len()
    }

    fn speed(&self) -> f32 {
        if self.game.now() < self.moment.first_blow - SLOW_RUN_UP {
            RUN_UP_SPEED
        } else {
            SLOW_SPEED
        }
    }
}
