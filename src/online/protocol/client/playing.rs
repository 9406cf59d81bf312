//! Between a client and the session of the game that its room is playing.

use std::sync::Arc;

use table::{ClockPolicy, Seat, Table};
use tictactoe_game::rules::{Ending, Game, Move, Side, Tally};
use tictactoe_game::session::Report;
use worms_game::driving::session::{Feed, Session};
use worms_game::replay::Replay;
use worms_sim::Ticks;

use super::Client;
use super::board::hash_of_position;
use crate::Millis;
use crate::address::RoomId;
use crate::messages::{Clocks, Request};
use crate::room::Finish;

impl Client {
    /// The room's game, once all of it has come: the one in play, or the one that has just ended.
    pub fn game(&self) -> Option<u32> {
        let held = self.board.as_ref().map(|it| it.game).or(self.worms.as_ref().map(|it| it.game));
        held.filter(|&game| {
            game == self.room.game && (self.room.is_playing() || self.room.finish.is_some())
        })
    }

    /// It changes with the revision, and with each batch of another's controls.
    pub fn progress(&self) -> (u64, Option<Ticks>) {
        (self.revision, self.worms.as_ref().map(|copy| copy.feed.end()))
    }

    /// The seat that the game waits for.
    pub fn seat_to_play(&self) -> Option<usize> {
        self.game().filter(|_| self.room.is_playing())?;
        if let Some(board) = &self.board {
            let position = *board.shown().position();
            return (!position.is_over()).then_some(position.turn() as usize);
        }
        let replay = self.replay().filter(|replay| replay.outcome().is_none())?;
        Some(replay.team_of(replay.turns()).index())
    }

    pub fn is_your_turn(&self) -> bool {
        let seat = self.seat_to_play().and_then(|seat| self.room.seats.get(seat));
        seat.is_some_and(|seat| seat.is_held_by(&self.you) && !seat.has_resigned)
    }

    /// The game cannot go on, or cannot begin, until this player does something.
    pub fn is_awaited(&self) -> bool {
        let mut people = self.room.seats.iter().filter(|seat| seat.ai.is_none());
        let is_last = people.all(|seat| seat.is_ready != seat.is_held_by(&self.you));
        self.is_your_turn() || (self.is_seated() && !self.room.is_playing() && is_last)
    }

    /// They have a seat in the game that is being played, and can still win it.
    pub fn is_contending(&self) -> bool {
        self.room.is_playing()
            && self.room.seat_of(&self.you).is_some_and(|seat| !seat.has_resigned)
    }

    pub fn is_in_royale(&self) -> bool {
        self.hello().and_then(|hello| hello.room.as_ref()).is_some_and(RoomId::is_royale)
    }

    fn table(&self) -> Table {
        let seat = |seat: &crate::room::Seat| {
            if seat.is_held_by(&self.you) { Seat::Local } else { Seat::Remote }
        };
        let clock = if self.room.options.is_live() { ClockPolicy::Live } else { ClockPolicy::Days };
        Table::new(self.room.seats.iter().map(seat).map(Some), clock)
    }

    /// Of tic-tac-toe, as far as the server has confirmed it.
    pub fn confirmed_board(&self) -> Option<&Game> {
        Some(&self.board.as_ref()?.confirmed)
    }

    /// With any move of this client's that is on its way.
    pub fn report(&self) -> Option<Report> {
        let (board, [first, second]) = (self.board.as_ref()?, &self.room.seats[..]) else {
            return None;
        };
        let ending = |finish: Finish| match finish.winner {
            Some(side) => Ending::Won(Side::BOTH[usize::from(side) % 2]),
            None => Ending::Drawn,
        };
        self.game().map(|_| Report {
            game: if self.room.is_playing() { board.shown() } else { board.confirmed.clone() },
            table: self.table(),
            names: [first, second].map(|seat| seat.name.clone()),
            score: Tally {
                wins: [first, second].map(|it| it.wins.into()),
                draws: self.room.draws.into(),
            },
            ending: self.room.finish.map(ending),
            is_paused: self.room.is_paused,
        })
    }

    pub fn clocks(&self, now: Millis) -> Option<Clocks> {
        self.board.as_ref().map(|board| board.clocks(now))
    }

    /// It does nothing unless the move is legal, and this client's to make.
    pub fn play(&mut self, next: Move) {
        let (may_move, is_up) = (self.is_your_turn(), self.is_up());
        self.revision += 1;
        let Some(board) = self.board.as_mut().filter(|it| may_move && it.pending.is_none()) else {
            return;
        };
        board.pending = board.confirmed.position().check(next).is_ok().then_some(next);
        board.request().filter(|_| is_up).inspect(|request| self.send(request));
    }

    /// Of worms, as far as the server has confirmed it.
    pub fn replay(&self) -> Option<&Arc<Replay>> {
        Some(&self.worms.as_ref()?.feed.confirmed)
    }

    /// A match that has ended is everyone's to keep, unless it was the crowd's royale.
    pub fn replay_to_keep(&self) -> Option<(u32, Arc<Replay>)> {
        let replay =
            self.replay().filter(|replay| replay.outcome().is_some() && !self.is_in_royale())?;
        Some((self.game()?, replay.clone()))
    }

    /// How many turns or moves of the room's game the server has confirmed.
    pub fn turns(&self) -> u32 {
        let moves = self.confirmed_board().map(|game| game.moves().len() as u32);
        moves.or(self.replay().map(|replay| replay.turns())).unwrap_or(0)
    }

    /// Of the state after some of those.
    pub fn hash_after(&self, turns: u32) -> Option<String> {
        let of_board = |game: &Game| hash_of_position(game.cut_to(turns as usize).position());
        self.confirmed_board().map(of_board).or_else(|| Some(self.replay()?.hash_after(turns)))
    }

    /// A live match is where everyone else is. A slow one is at the first turn that was not `seen`.
    pub fn session(&self, seen: u32, now: Millis) -> Option<Session> {
        let copy = self.worms.as_ref()?;
        if !self.room.options.is_live() {
            return Some(Session::refereed(copy.feed.clone(), self.table(), seen));
        }
        let mut session =
            Session::refereed(Feed { is_paused: false, ..copy.feed.clone() }, self.table(), 0);
        session.skip_to(if self.room.is_playing() { copy.shown(now) } else { Ticks(u32::MAX) });
        session.hear(copy.feed.clone());
        Some(session)
    }

    /// Tells a session what has come, and sends what has been played in it.
    pub fn exchange(&mut self, session: &mut Session) {
        let is_up = self.is_up();
        let Some(copy) = &mut self.worms else { return };
        session.hear(copy.feed.clone());
        let batches = Vec::from_iter(std::iter::from_fn(|| is_up.then(|| copy.batch(session))?));
        batches.into_iter().for_each(|batch| self.send(&Request::Controls(batch)));
    }

    /// The speed at which a viewer should play a session in this frame. It may skip ahead.
    pub fn pace(&mut self, session: &mut Session, now: Millis) -> f32 {
        let copy = self.worms.as_mut().filter(|_| self.room.options.is_live());
        copy.map_or(1.0, |copy| copy.keep_up(session, now))
    }

    /// Until the server cuts the open turn of worms short.
    pub fn time_left(&self, now: Millis) -> Option<Millis> {
        self.worms.as_ref().map(|copy| copy.deadline.saturating_sub(now))
    }

    /// How often this match has stopped, in the middle of another's turn, for want of its controls.
    pub fn stalls(&self) -> u32 {
        self.worms.as_ref().map_or(0, |copy| copy.buffer.stalls)
    }
}
