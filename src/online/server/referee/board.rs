//! Referees tic-tac-toe, and its clocks.

use online_protocol::limits::INCREMENT;
use online_protocol::{Clocks, Finish, Message, Millis, PersonId, Ply, Proposal, Way};
use rand::SeedableRng;
use tictactoe_game::ai::learner::Memory;
use tictactoe_game::ai::{Dice, Master, Opponent};
use tictactoe_game::rules::{Game, Move, Position, Variant};

use super::log::Entry;
use super::play::{BoardPlay, GRACE, Play};
use super::{Referee, Refusable};

/// The most of a player's ping that is given back to them with each move.
const LAG_CREDIT: Millis = 1000;

fn side_to_move(position: &Position) -> Option<u8> {
    (!position.is_over()).then_some(position.turn() as u8)
}

impl Referee {
    fn board(&self) -> Option<&BoardPlay> {
        if let Some(Play::Board(play)) = &self.play { Some(play) } else { None }
    }

    pub(super) fn start_board(&mut self, variant: Variant, swaps_sides: bool, now: Millis) {
        if swaps_sides {
            self.room.seats.reverse();
        }
        let options = self.room.options;
        let each = if options.is_live() {
            Millis::from(options.minutes) * 60_000
        } else {
            options.slow_turn()
        };
        self.open_game();
        self.set_board(Game::new(variant), [each; 2], now);
    }

    fn set_board(&mut self, game: Game, left: [Millis; 2], now: Millis) {
        self.post.log(&Entry::Board { at: now, moves: game.moves().len(), left });
        self.play = Some(Play::Board(BoardPlay { game, left, since: now }.into()));
        self.whole_board(now).inspect(|board| self.tell_all(board));
    }

    pub(super) fn whole_board(&self, now: Millis) -> Option<Message> {
        let game = &self.board()?.game;
        Some(Message::Board {
            game: self.room.game,
            moves: game.moves().iter().copied().map(Ply::of).collect(),
            position: game.position().to_string(),
            next: side_to_move(game.position()).filter(|_| self.room.is_playing()),
            clocks: self.clocks(now),
        })
    }

    /// Live ones start once each side has moved, since a friend may open the link at any time.
    pub(super) fn clocks(&self, now: Millis) -> Clocks {
        let (room, Some(play)) = (&self.room, self.board()) else { return Clocks::default() };
        let has_begun = !room.options.is_live() || play.game.moves().len() >= 2;
        let runs =
            has_begun && room.is_playing() && !room.is_paused && !play.game.position().is_over();
        let running = runs.then_some(play.game.position().turn() as u8);
        Clocks { left: play.left, running }.after(now.saturating_sub(play.since))
    }

    pub(super) fn take_move(
        &mut self,
        person: &PersonId,
        (game, number): (u32, usize),
        ply: Ply,
        now: Millis,
    ) -> Refusable {
        self.move_on(now);
        let play = &self.board().ok_or("There is no board here.")?.game;
        if game == self.room.game && number <= play.moves().len() {
            return Ok(());
        }
        let is_due =
            game == self.room.game && number == play.moves().len() + 1 && self.room.is_playing();
        if !is_due || !self.room.seats[play.position().turn() as usize].is_held_by(person) {
            return Err("It is not your turn.");
        } else if self.room.is_paused {
            return Err("The game is paused.");
        }
        let next = ply.on(play.position()).ok_or("That move is not legal.")?;
        let is_answered =
            |what, agreed: &[_]| what == Proposal::TakeBack || !agreed.contains(person);
        if self.room.offer.take_if(|offer| is_answered(offer.what, &offer.agreed)).is_some() {
            self.publish();
        }
        let lag = self.guests.of(person).and_then(|guest| guest.shown.ping).unwrap_or(0);
        self.make_move(next, lag.min(LAG_CREDIT), now);
        Ok(())
    }

    fn make_move(&mut self, next: Move, lag: Millis, now: Millis) {
        let (Clocks { mut left, running }, options) =
            (self.clocks(now - lag.min(now)), self.room.options);
        let Some(Play::Board(play)) = &mut self.play else { return };
        if let Some(side) = running.map(usize::from) {
            left[side] =
                if options.is_live() { left[side] + INCREMENT } else { options.slow_turn() };
        }
        play.game.play(next).expect("it is one of the position's moves");
        (play.left, play.since) = (left, now);
        let (ply, number, position) =
            (Ply::of(next), play.game.moves().len(), *play.game.position());
        self.post.log(&Entry::Move { at: now, ply, left });
        self.tell_all(&Message::Moved {
            number,
            ply,
            position: position.to_string(),
            next: side_to_move(&position),
            clocks: self.clocks(now),
        });
        if let Some(ending) = position.ending() {
            self.conclude(Finish { winner: ending.winner().map(|side| side as u8), by: Way::Play });
        }
    }

    pub(super) fn watch_clocks(&mut self, now: Millis) {
        let (options, Some(play)) = (self.room.options, self.board()) else { return };
        if options.is_live() && !self.guests.has_player(&self.room) {
            return;
        }
        let (position, clocks) =
            (play.game.position(), self.clocks(now.saturating_sub(LAG_CREDIT)));
        let side = position.turn() as usize;
        let away_since =
            self.room.seats[side].person.as_ref().and_then(|it| self.guests.away_since(it));
        let is_given_up = match options.is_live() {
            true => away_since.is_some_and(|since| now >= since.max(play.since) + GRACE),
            false => clocks.left[side] == 0,
        };
        if options.stand_in && is_given_up {
            let (position, mut dice) = (*position, Dice::from_rng(&mut self.dice));
            let memory = Memory::new(position.variant());
            let next =
                Opponent::Rules.choose(&position, &memory, &mut Master::default(), &mut dice);
            next.into_iter().for_each(|next| self.make_move(next, 0, now));
        } else if clocks.left[side] == 0 {
            self.conclude_board(Finish { winner: Some(1 - side as u8), by: Way::Time }, now);
        }
    }

    /// For an end that is not on the board. The clocks stop where they are.
    pub(super) fn conclude_board(&mut self, finish: Finish, now: Millis) {
        let (left, game) = (self.clocks(now).left, self.board().map(|play| play.game.clone()));
        self.conclude(finish);
        game.into_iter().for_each(|game| self.set_board(game, left, now));
    }

    /// How many moves came before it.
    pub(super) fn last_move_of(&self, seat: usize) -> Option<usize> {
        self.board()?.game.moves().iter().rposition(|past| past.piece.side() as usize == seat)
    }

    pub(super) fn take_back(&mut self, seat: usize, now: Millis) {
        self.publish();
        if let Some((play, moves)) = self.board().zip(self.last_move_of(seat)) {
            self.set_board(play.game.cut_to(moves), self.clocks(now).left, now);
        }
    }
}
