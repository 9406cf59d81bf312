//! A great shot, played again in slow motion in a match of its own.

use bevy::prelude::*;

use crate::worms::replay::Tape;
use crate::worms::session::Session;
use crate::worms::sim::{Event, Match, Ticks};

/// What makes a shot great: two kills, or this much damage.
const GREAT_DAMAGE: u32 = 100;
/// However many shots are great, the match must get on.
const FEWEST_TURNS_BETWEEN: u32 = 5;
/// The repeat begins this long before the first blow, and slows down for the end of it.
const RUN_UP: Ticks = Ticks::from_seconds(1.8);
const SLOW_RUN_UP: Ticks = Ticks::from_seconds(0.35);
const AFTERMATH: Ticks = Ticks::from_seconds(1.6);
const RUN_UP_SPEED: f32 = 0.8;
const SLOW_SPEED: f32 = 0.35;

#[derive(Resource, Default)]
pub(super) struct Repeats {
    highlight: Highlight,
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
        self.highlight.watch(session);
    }

    /// One is about to begin or to end.
    pub(super) fn is_at_a_cut(&self) -> bool {
        self.highlight.is_due || self.playing.as_ref().is_some_and(Repeat::is_over)
    }

    pub(super) fn cut_if_due(&mut self, session: &Session) {
        if self.playing.take_if(|repeat| repeat.is_over()).is_some() {
            debug!("repeat ends");
        } else if self.highlight.is_due {
            self.playing = self.highlight.begin_repeat(session);
        }
    }
}

/// Watches the live match for a turn worth repeating.
#[derive(Default)]
struct Highlight {
    turn: u32,
    /// In match time.
    first_blow: Option<Ticks>,
    is_great: bool,
    is_due: bool,
    last_repeated: Option<u32>,
}

impl Highlight {
    fn watch(&mut self, session: &Session) {
        let game = session.game();
        for event in game.events() {
            match *event {
                Event::Turn { .. } => {
                    *self =
                        Self { turn: game.turn(), last_repeated: self.last_repeated, ..default() };
                }
                Event::Explosion { .. } | Event::Strike { connected: true, .. } => {
                    self.first_blow.get_or_insert(game.now());
                }
                Event::ShotScored { damage, kills, .. } => {
                    self.is_great = kills >= 2 || damage >= GREAT_DAMAGE;
                }
                _ => {}
            }
        }
        let is_rested =
            self.last_repeated.is_none_or(|last| self.turn >= last + FEWEST_TURNS_BETWEEN);
        self.is_due = self.is_great && is_rested && game.turn() != self.turn;
    }

    fn begin_repeat(&mut self, session: &Session) -> Option<Repeat> {
        self.is_due = false;
        self.last_repeated = Some(self.turn);
        let (played, blow) = (session.last_turn()?, self.first_blow?);
        let mut game = session.game().at_start_of_turn();
        game.restart_from(played.opening.clone());
        let mut repeat = Repeat { game, tape: played.controls.clone(), played: Ticks(0), blow };
        while repeat.game.now() < blow - RUN_UP {
            repeat.tick();
        }
        debug!("repeat begins");
        Some(repeat)
    }
}

struct Repeat {
    game: Match,
    tape: Tape,
    played: Ticks,
    blow: Ticks,
}

impl Repeat {
    fn tick(&mut self) {
        self.game.tick(self.tape.at(self.played));
        self.played.0 += 1;
    }

    /// It stops short of the turn's last tick, which would open the next turn.
    fn is_over(&self) -> bool {
        self.game.now() >= self.blow + AFTERMATH || self.played + Ticks(1) >= self.tape.len()
    }

    fn speed(&self) -> f32 {
        if self.game.now() < self.blow - SLOW_RUN_UP { RUN_UP_SPEED } else { SLOW_SPEED }
    }
}
