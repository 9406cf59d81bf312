//! Resigning, and what needs everyone: a draw, a move taken back, a pause.

use online_protocol::{Finish, Millis, Offer, PersonId, Proposal, Way};

use super::play::Play;
use super::{Referee, Refusable};

impl Referee {
    /// The seats of people who can still win.
    fn contenders(&self) -> impl Iterator<Item = (usize, &PersonId)> {
        let lives = |seat: usize| match &self.play {
            Some(Play::Worms(play)) => play.standing.living.contains(&(seat as u8)),
            _ => true,
        };
        let seats = self
            .room
            .seats
            .iter()
            .enumerate()
            .filter(move |(at, it)| !it.has_resigned && lives(*at));
        seats.filter_map(|(at, seat)| Some((at, seat.person.as_ref()?)))
    }

    fn seat_in(&self, game: u32, person: &PersonId) -> Result<usize, &'static str> {
        let seat = self.contenders().find(|(_, it)| *it == person).map(|(seat, _)| seat);
        seat.filter(|_| self.room.is_playing() && game == self.room.game)
            .ok_or("You are not in that game.")
    }

    pub(super) fn resign(&mut self, person: &PersonId, game: u32, now: Millis) -> Refusable {
        let seat = self.seat_in(game, person)?;
        let own = self.room.seats.iter_mut().filter(|seat| seat.is_held_by(person));
        own.for_each(|seat| seat.has_resigned = true);
        self.room.offer = None;
        if self.rules.is_worms() {
            self.set_paused(false, now);
        } else {
            self.conclude_board(Finish { winner: Some(1 - seat as u8), by: Way::Resignation }, now);
        }
        Ok(())
    }

    pub(super) fn offer(
        &mut self,
        person: &PersonId,
        game: u32,
        what: Proposal,
        now: Millis,
    ) -> Refusable {
        let seat = self.seat_in(game, person)?;
        let standing = self.room.offer.clone().filter(|offer| offer.what == what);
        match what {
            Proposal::Pause if !self.room.options.is_live() || self.room.is_paused => {
                return Err("There is no clock to stop.");
            }
            Proposal::Draw if self.contenders().all(|(_, other)| other == person) => {
                return Err("Nobody is left to agree to a draw.");
            }
            Proposal::TakeBack if standing.is_none() && self.last_move_of(seat).is_none() => {
                return Err("You have no move to take back.");
            }
            _ => {}
        }
        let mut agreed = standing.map(|offer| offer.agreed).unwrap_or_default();
        if !agreed.contains(person) {
            agreed.push(person.clone());
        }
        if self.contenders().all(|(_, person)| agreed.contains(person)) {
            self.room.offer = None;
            self.carry(what, self.seat_in(game, &agreed[0]).unwrap_or(seat), now);
        } else {
            self.room.offer = Some(Offer { what, agreed });
            self.publish();
        }
        Ok(())
    }

    fn carry(&mut self, what: Proposal, asker: usize, now: Millis) {
        match what {
            Proposal::Pause => self.set_paused(true, now),
            Proposal::TakeBack => self.take_back(asker, now),
            Proposal::Draw if self.rules.is_worms() => {
                self.room.seats.iter_mut().for_each(|seat| seat.has_resigned = true);
                self.set_paused(false, now);
            }
            Proposal::Draw => self.conclude_board(Finish { winner: None, by: Way::Agreement }, now),
        }
    }

    pub(super) fn decline(&mut self, person: &PersonId, now: Millis) -> Refusable {
        self.seat_in(self.room.game, person)?;
        match self.room.offer.take() {
            Some(_) => self.publish(),
            None => self.set_paused(false, now),
        }
        Ok(())
    }

    fn set_paused(&mut self, is_paused: bool, now: Millis) {
        let (is_change, clocks) = (self.room.is_paused != is_paused, self.clocks(now));
        self.room.is_paused = is_paused;
        self.publish();
        match self.play.as_mut().filter(|_| is_change) {
            Some(Play::Board(play)) => (play.left, play.since) = (clocks.left, now),
            Some(Play::Worms(play)) if is_paused => play.paused_at = play.playhead.at(now),
            Some(Play::Worms(play)) => {
                play.show_from(play.paused_at, now);
                play.opened = play.playhead.time_of(play.start_of_turn());
            }
            None => return,
        }
        self.whole_board(now).or(self.timing(now)).inspect(|message| self.tell_all(message));
    }
}
