//! Before a game and between two: seats, rules, and getting ready.

use online_protocol::limits::{DAYS, LONGEST_NAME, MINUTES, plain};
use online_protocol::{Message, Millis, Options, PersonId, Rules, Seat, Team};
use worms_sim::{Player, TeamId, TeamSetup};

use super::log::Entry;
use super::post::LineId;
use super::{Referee, Refusable};

/// It keeps only what a match can use.
fn tidied(team: Team) -> Team {
    let mut fit = TeamSetup::usual(TeamId(0), Player::Human);
    team.dress(&mut fit);
    Team::of(&fit)
}

impl Referee {
    fn in_lobby(&self) -> Refusable {
        if self.room.is_playing() { Err("That must wait until the game is over.") } else { Ok(()) }
    }

    pub(super) fn as_host_in_lobby(&self, person: &PersonId) -> Refusable {
        if self.room.host.as_ref() == Some(person) {
            self.in_lobby()
        } else {
            Err("Only the host can do that.")
        }
    }

    /// A match that is being laid out is not the one that is wanted now.
    fn publish_lobby(&mut self) {
        self.awaited = None;
        self.publish();
    }

    pub(super) fn sit(&mut self, person: &PersonId, team: Option<Team>) -> Refusable {
        let name = match self.room.seats_of(person).count() {
            0 => self.name_of(person),
            held => format!("{} {}", self.name_of(person), held + 1),
        };
        self.take_seat(person, name, team)
    }

    pub(super) fn take_seat(
        &mut self,
        person: &PersonId,
        name: String,
        team: Option<Team>,
    ) -> Refusable {
        self.in_lobby()?;
        let seat =
            self.room.seats.iter_mut().find(|it| it.is_open()).ok_or("Every seat is taken.")?;
        *seat =
            Seat { person: Some(person.clone()), name, team: team.map(tidied), ..Seat::default() };
        self.forget_last_game();
        self.publish_lobby();
        Ok(())
    }

    pub(super) fn stand(&mut self, person: &PersonId, now: Millis) -> Refusable {
        let _if_in_a_game = self.resign(person, self.room.game, now);
        for seat in self.room.seats.iter_mut().filter(|seat| seat.is_held_by(person)) {
            (seat.person, seat.is_ready) = (None, false);
        }
        if self.room.host.as_ref() == Some(person) {
            self.pass_on_host();
        }
        if self.room.is_playing() {
            self.publish()
        } else {
            self.publish_lobby()
        }
        Ok(())
    }

    pub(super) fn rename(&mut self, line: LineId, person: &PersonId, name: &str) -> Refusable {
        let name = plain(name, LONGEST_NAME).ok_or("A name needs at least one letter.")?;
        self.guests.on(line).into_iter().for_each(|guest| guest.shown.name.clone_from(&name));
        self.guests.has_changed = true;
        if let Some(seat) = self.room.seats.iter_mut().find(|seat| seat.is_held_by(person)) {
            seat.name = name;
            self.publish();
        }
        Ok(())
    }

    pub(super) fn field(&mut self, person: &PersonId, team: Option<Team>) -> Refusable {
        self.in_lobby()?;
        let seat = self.room.seats_of(person).next().ok_or("You have no seat.")?;
        self.room.seats[seat].team = team.map(tidied);
        self.publish_lobby();
        Ok(())
    }

    pub(super) fn set_ready(&mut self, person: &PersonId, is_ready: bool) -> Refusable {
        let seat = self.room.seat_of(person).ok_or("You have no seat.")?;
        // One that was sent twice may come after the game has begun.
        if seat.is_ready != is_ready && !self.room.is_playing() {
            let own = self.room.seats.iter_mut().filter(|seat| seat.is_held_by(person));
            own.for_each(|seat| seat.is_ready = is_ready);
            self.publish_lobby();
        }
        Ok(())
    }

    /// People keep their order. Any for whom there is now no seat watch.
    pub(super) fn set_rules(&mut self, rules: Rules) {
        let mut people =
            std::mem::take(&mut self.room.seats).into_iter().filter(|it| it.person.is_some());
        for (place, level) in rules.levels().into_iter().enumerate() {
            self.room.seats.push(match (level, &rules) {
                (Some(level), Rules::Worms(setup)) => Seat {
                    ai: Some(level.name().to_owned()),
                    name: setup.teams[place].name.clone(),
                    ..Seat::default()
                },
                _ => people.next().unwrap_or_default(),
            });
        }
        self.post.log(&Entry::Rules(rules.clone()));
        self.tell_all(&Message::Rules { rules: rules.clone() });
        (self.rules, self.play, self.room.finish) = (rules, None, None);
        self.ask_again_who_is_ready();
    }

    pub(super) fn set_options(&mut self, options: Options) -> Refusable {
        if !DAYS.contains(&options.days) || !MINUTES.contains(&options.minutes) {
            return Err("A turn has up to 14 days, and a clock 1 to 60 minutes.");
        }
        let before = std::mem::replace(&mut self.room.options, options);
        let changes_the_game = options != Options { is_listed: options.is_listed, ..before };
        // That takes everyone from a result to the lobby, where the change shows.
        self.room.finish.take_if(|_| changes_the_game);
        if changes_the_game {
            self.ask_again_who_is_ready()
        } else {
            self.publish()
        }
        Ok(())
    }

    /// Nobody is held to rules that they have not seen.
    fn ask_again_who_is_ready(&mut self) {
        self.room.seats.iter_mut().for_each(|seat| seat.is_ready = false);
        self.publish_lobby();
    }

    /// A newcomer begins a new score.
    fn forget_last_game(&mut self) {
        (self.room.finish, self.room.draws) = (None, 0);
        self.room.seats.iter_mut().for_each(|seat| seat.wins = 0);
    }

    pub(super) fn start_if_ready(&mut self, now: Millis) {
        let (room, is_rematch) = (&self.room, self.room.finish.is_some());
        let people = || room.seats.iter().filter(|seat| seat.ai.is_none());
        if !people().all(|seat| seat.is_ready) || (is_rematch && people().next().is_none()) {
            return;
        }
        match self.rules {
            Rules::TicTacToe(variant) => self.start_board(variant, is_rematch, now),
            Rules::Worms(_) => self.lay_out_match(is_rematch),
        }
    }
}
