//! What a client makes of each message.

use worms_sim::Ticks;

use super::Client;
use super::board::BoardCopy;
use super::worms::MatchCopy;
use crate::Millis;
use crate::limits::{LONGEST_REMARK, REMARKS_KEPT, plain};
use crate::messages::{Farewell, Message, Request};
use crate::rules::Rules;

impl Client {
    /// After a message that makes no sense it dials again, and so is told everything afresh.
    pub fn heard(&mut self, text: &str, now: Millis) {
        if !self.line.is_open() {
            return;
        }
        self.line.hear(now);
        let Ok(message) = serde_json::from_str(text) else {
            return self.line.lose("it is no server of this game", now);
        };
        self.revision += u64::from(!matches!(message, Message::Ping { .. } | Message::Controls(_)));
        if self.take_in(message, now).is_none() {
            self.line.lose("what it says makes no sense", now);
        }
        self.worms.iter_mut().for_each(|copy| copy.feed.is_paused = self.room.is_paused);
    }

    fn take_in(&mut self, message: Message, now: Millis) -> Option<()> {
        match message {
            Message::Welcome { room, you, remarks } => {
                let Request::Hello(hello) = &mut self.greeting else { return None };
                (hello.room, hello.create) = (Some(room), None);
                (self.you, self.remarks) = (you, remarks.into());
            }
            Message::Rules { rules } => self.rules = Some(rules),
            Message::Room(room) => self.room = *room,
            // It is the last of a welcome.
            Message::Presence(presence) => {
                self.presence = presence;
                self.come_up();
            }
            Message::Board { game, moves, clocks, .. } => {
                let &Rules::TicTacToe(variant) = self.rules.as_ref()? else { return None };
                let mut copy = BoardCopy::of(game, variant, &moves, self.board.as_ref())?;
                copy.set_clocks(clocks, now);
                copy.request().inspect(|pending| self.send(pending));
                (self.board, self.worms) = (Some(copy), None);
            }
            Message::Moved { number, ply, clocks, .. } => {
                self.board.as_mut()?.set_clocks(clocks, now);
                self.board.as_mut()?.confirm(number, ply)?;
            }
            Message::Match { game, replay, runs } => {
                (self.worms, self.board) = (Some(MatchCopy::of(game, &replay.0, &runs)?), None);
            }
            Message::Controls(batch) => self.worms.as_mut()?.hear_controls(&batch, now)?,
            Message::Turn { record, .. } => self.worms.as_mut()?.hear_turn(&record.0)?,
            Message::Timing { tick, left } => {
                self.worms.as_mut()?.hear_timing(Ticks(tick), left, now)
            }
            Message::Said(remark) => {
                self.remarks.push_back(remark.clone());
                self.remarks.drain(..self.remarks.len().saturating_sub(REMARKS_KEPT));
                self.fresh_remarks.drain(..self.fresh_remarks.len().saturating_sub(REMARKS_KEPT));
                self.fresh_remarks.push(remark);
            }
            Message::Ping { at } => self.answer_ping(at),
            Message::Listing(listing) => {
                self.listing = Some(listing);
                self.come_up();
            }
            Message::Refused { why } => self.refusals.extend(plain(&why, LONGEST_REMARK)),
            Message::Bye { reason, why } => {
                let why = plain(&why, LONGEST_REMARK).unwrap_or_default();
                match reason {
                    Farewell::TryAgain => self.line.lose(&why, now),
                    _ => self.line.end(Some(reason), why),
                }
            }
            Message::Unknown => {}
        }
        Some(())
    }

    fn come_up(&mut self) {
        self.line.come_up();
        std::mem::take(&mut self.waiting).iter().for_each(|request| self.send(request));
    }

    fn answer_ping(&mut self, at: Millis) {
        self.send(&Request::Pong { at });
        if self.hello().is_none() {
            self.opened();
        }
    }
}
