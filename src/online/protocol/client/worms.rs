//! A client's copy of a match of worms: what it has been told, and what it has yet to send.

use std::sync::Arc;

use worms_game::driving::session::{Feed, Session};
use worms_game::replay::{Replay, Tape};
use worms_sim::{Controls, Phase, Ticks};

use super::buffer::Buffer;
use crate::Millis;
use crate::controls::{Batch, Run};
use crate::playhead::Playhead;

/// A tenth of a second.
const BATCH: Ticks = Ticks(6);
const LARGEST_BATCH: Ticks = Ticks(1200);
/// This far behind the others a viewer hurries a little, hurries a lot, and skips ahead.
const LAGGING: Ticks = Ticks::from_seconds(0.4);
const FAR_BEHIND: Ticks = Ticks::from_seconds(2.0);
const LEFT_BEHIND: Ticks = Ticks::from_seconds(10.0);
/// A turn's clock must run out this long before the server would cut the turn short.
const MARGIN: Millis = 2000;
/// Less lost time than this is not taken off it, or a slow frame would let go of the buttons.
const NOTICEABLE: Millis = 1000;

pub(super) struct MatchCopy {
    pub(super) game: u32,
    pub(super) feed: Feed,
    /// How much of the open turn the server has, and whether it has been told that that is all.
    sent: (Ticks, bool),
    playhead: Playhead,
    pub(super) deadline: Millis,
    pub(super) buffer: Buffer,
}

impl MatchCopy {
    pub(super) fn of(game: u32, replay: &[u8], runs: &[Run]) -> Option<Self> {
        let (confirmed, mut streamed) = (Arc::new(Replay::decode(replay).ok()?), Tape::default());
        Run::add_all(runs, &mut streamed, &confirmed.setup().rules).ok()?;
        let (sent, feed) =
            ((streamed.len(), false), Feed { confirmed, streamed, is_paused: false });
        let (playhead, deadline) = (Playhead::default(), Millis::MAX);
        Some(Self { game, feed, sent, playhead, deadline, buffer: Buffer::new() })
    }

    pub(super) fn hear_controls(&mut self, batch: &Batch, now: Millis) -> Option<()> {
        let Feed { confirmed, streamed, .. } = &mut self.feed;
        ((batch.turn, batch.from) == (confirmed.turns(), streamed.len().0)).then_some(())?;
        Run::add_all(&batch.runs, streamed, &confirmed.setup().rules).ok()?;
        self.playhead.extend(self.feed.end(), now);
        Some(())
    }

    pub(super) fn hear_turn(&mut self, record: &[u8]) -> Option<()> {
        let mut replay = (*self.feed.confirmed).clone();
        replay.add_turn(record).ok()?;
        (self.feed.confirmed, self.feed.streamed) = (replay.into(), Tape::default());
        self.sent = (Ticks(0), false);
        Some(())
    }

    pub(super) fn hear_timing(&mut self, tick: Ticks, left: Millis, now: Millis) {
        self.playhead = Playhead::new(tick, self.feed.end(), now);
        self.deadline = now.saturating_add(left);
    }

    pub(super) fn shown(&self, now: Millis) -> Ticks {
        self.playhead.at(now)
    }

    /// The next batch of what has been played here.
    pub(super) fn batch(&mut self, session: &Session) -> Option<Batch> {
        let (game, (from, has_ended)) = (session.game(), self.sent);
        let is_own = game.turn() == self.feed.open_turn() && session.is_local(game.active().team());
        let until = session.ticks_in_control().min(from + LARGEST_BATCH);
        let last = !game.phase().takes_controls() && until == session.ticks_in_control();
        if !is_own || has_ended || session.is_finished() || (until < from + BATCH && !last) {
            return None;
        }
        self.sent = (until, last);
        let runs = Run::all_of(&session.this_turn().controls, from..until, game.rules());
        Some(Batch { game: self.game, turn: game.turn(), from: from.0, runs, last })
    }

    /// Brings a live match that has fallen behind up to date, and gives the speed for this frame.
    pub(super) fn keep_up(&mut self, session: &mut Session, now: Millis) -> f32 {
        if self.feed.is_paused {
            return 1.0;
        }
        let wanted = self.shown(now) - self.buffer.depth();
        if wanted - session.game().now() > LEFT_BEHIND {
            session.skip_to(wanted);
        }
        if session.awaits_person() {
            self.spend_lost_time(session, now);
            return 1.0;
        }
        let game = session.game();
        let is_being_played = game.turn() == self.feed.open_turn() && game.phase().takes_controls();
        match wanted - game.now() {
            behind if behind > FAR_BEHIND => 4.0,
            behind if behind > LAGGING => 1.15,
            _ if is_being_played && !session.is_local(game.active().team()) => {
                self.buffer.speed(game.turn(), session.backlog())
            }
            _ => 1.0,
        }
    }

    /// Someone who comes late to their turn finds the clock where the server has it.
    fn spend_lost_time(&self, session: &mut Session, now: Millis) {
        let lost = |session: &Session| {
            let game = session.game();
            let is_idle = game.charge().is_none() && !matches!(game.phase(), Phase::Retreat { .. });
            let clock = game.clock().filter(|_| is_idle && session.awaits_person())?;
            let needed = Playhead::length_of(clock + game.rules().retreat_time) + MARGIN;
            (now + needed).checked_sub(self.deadline)
        };
        if lost(session) > Some(NOTICEABLE) {
            while lost(session).is_some() && session.tick(&mut Controls::default()) {}
        }
    }
}
