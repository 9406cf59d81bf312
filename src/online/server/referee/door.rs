//! Coming, going, and being shown out.

use online_protocol::limits::{KEY_LENGTH, LONGEST_NAME, plain};
use online_protocol::{Farewell, Hello, Message, Millis, PersonId, Visitor};
use worms_sim::RULES_VERSION;

use super::guests::{Guest, person_with};
use super::play::{GRACE, Play};
use super::post::{LineId, farewell};
use super::{Referee, Refusable};

const MOST_GUESTS: usize = 2000;
const MOST_REMOVED: usize = 100;
/// A ping that changes by less is not worth telling everyone.
const NOTICEABLE_PING: Millis = 25;

impl Referee {
    pub(crate) fn join(&mut self, line: LineId, hello: Hello, now: Millis) {
        let person = person_with(&hello.key);
        if let Some(bye) = self.reason_to_refuse(&person, &hello) {
            return self.post.send([line], &bye);
        }
        let was_deserted = !self.guests.has_player(&self.room);
        self.show_out(
            &person,
            Farewell::TakenOver,
            "You have opened this game somewhere else.",
            now,
        );
        let known = self.room.seat_of(&person).map(|seat| seat.name.clone());
        let name = known.clone().or(plain(&hello.name, LONGEST_NAME)).unwrap_or("Guest".to_owned());
        if self.room.host.is_none() && !self.is_royale() {
            self.room.host = Some(person.clone());
            self.publish();
        }
        if known.is_none() && !hello.watch {
            let _or_else_they_watch = self.take_seat(&person, name.clone(), hello.team);
        }
        if was_deserted && self.room.seat_of(&person).is_some() {
            self.restart_live_clock(now);
        }
        if let Some(Play::Worms(play)) = &mut self.play {
            let to_play =
                play.standing.next.and_then(|seat| self.room.seats.get(usize::from(seat)));
            play.is_player_back |= to_play.is_some_and(|seat| seat.is_held_by(&person));
        }
        let shown = Visitor { person: person.clone(), name, ping: None, good_picks: 0 };
        self.guests.add(Guest { line, shown, pick: None, chatter: Default::default() });
        self.welcome(line, person, now);
        self.move_on(now);
    }

    fn reason_to_refuse(&self, person: &PersonId, hello: &Hello) -> Option<Message> {
        let other_sim =
            hello.rules_version.filter(|&it| it != RULES_VERSION && self.rules.is_worms());
        Some(if !KEY_LENGTH.contains(&hello.key.len()) {
            farewell(Farewell::BadRequest, "A key has 16 to 128 characters.")
        } else if let Some(version) = other_sim {
            other_release(version < RULES_VERSION)
        } else if self.room.removed.contains(person) {
            farewell(Farewell::Removed, "The host has removed you from this room.")
        } else if self.guests.all.len() >= MOST_GUESTS && self.room.seat_of(person).is_none() {
            farewell(Farewell::OverLimit, "This room has all the watchers that it can take.")
        } else {
            return None;
        })
    }

    fn welcome(&mut self, line: LineId, you: PersonId, now: Millis) {
        let opening = [
            Message::Welcome { room: self.id.clone(), you, remarks: self.remarks.clone().into() },
            Message::Rules { rules: self.rules.clone() },
            Message::Room(self.room.clone().into()),
        ];
        let game =
            [self.whole_board(now), self.whole_match(), self.timing(now)].into_iter().flatten();
        let presence = Message::Presence(self.guests.presence(&self.room));
        for message in opening.into_iter().chain(game).chain([presence]) {
            self.post.send([line], &message);
        }
    }

    pub(crate) fn part(&mut self, line: LineId, now: Millis) {
        self.guests.remove(line, &self.room, now);
    }

    fn show_out(&mut self, person: &PersonId, reason: Farewell, why: &str, now: Millis) {
        if let Some(line) = self.guests.of(person).map(|guest| guest.line) {
            self.post.send([line], &farewell(reason, why));
            self.part(line, now);
        }
    }

    /// A live game waits while nobody is at it, as after a restart of the server.
    fn restart_live_clock(&mut self, now: Millis) {
        match self.play.as_mut().filter(|_| self.room.options.is_live()) {
            Some(Play::Board(play)) => play.since = now,
            Some(Play::Worms(play)) => play.opened = play.opened.max(now),
            None => {}
        }
    }

    pub(super) fn note_ping(&mut self, line: LineId, ping: Millis) -> Refusable {
        let is_shown = !self.room.is_playing();
        let shown = &mut self.guests.on(line).ok_or("You are not here.")?.shown;
        let is_news =
            shown.ping.is_none_or(|was| is_shown && was.abs_diff(ping) >= NOTICEABLE_PING);
        shown.ping =
            Some(shown.ping.filter(|was| was.abs_diff(ping) < NOTICEABLE_PING).unwrap_or(ping));
        let is_seated = self.room.seat_of(&shown.person).is_some();
        self.guests.has_changed |= is_news && is_seated;
        Ok(())
    }

    pub(super) fn remove(&mut self, host: &PersonId, person: PersonId, now: Millis) -> Refusable {
        let is_seated = self.room.seat_of(&person).is_some();
        if self.room.host.as_ref() != Some(host) {
            return Err("Only the host can do that.");
        } else if is_seated && self.room.is_playing() {
            return Err("A player cannot be removed in the middle of a game.");
        } else if person == *host || (!is_seated && self.guests.of(&person).is_none()) {
            return Err("There is no such person to remove.");
        }
        self.show_out(&person, Farewell::Removed, "The host has removed you from this room.", now);
        self.room.removed.drain(..self.room.removed.len().saturating_sub(MOST_REMOVED - 1));
        self.room.removed.push(person.clone());
        self.stand(&person, now)
    }

    /// A host who only goes to another app to send the link is still the host on coming back.
    pub(super) fn replace_absent_host(&mut self, now: Millis) {
        let away_since = self.room.host.as_ref().and_then(|host| self.guests.away_since(host));
        if away_since.is_some_and(|since| now >= since + GRACE) && self.pass_on_host() {
            self.publish();
        }
    }

    /// To the first who has a seat and is here. Tells whether there is one.
    pub(super) fn pass_on_host(&mut self) -> bool {
        let mut people = self.room.seats.iter().filter_map(|seat| seat.person.as_ref());
        let next = people.find(|person| self.guests.of(person).is_some()).cloned();
        next.map(|next| self.room.host = Some(next)).is_some()
    }
}

pub(crate) fn other_release(is_client_older: bool) -> Message {
    let why = match is_client_older {
        true => {
            "The server has a newer release of the game. Update yours, or open the link in a browser."
        }
        false => {
            "The server has an older release of the game than yours. Open the link in a browser."
        }
    };
    farewell(Farewell::OtherRelease, why)
}
