//! One room. Requests and the time go in; entries for its log, letters and work come out.

mod board;
mod door;
mod guests;
mod loading;
mod lobby;
mod log;
mod offers;
mod play;
mod post;
mod royale;
mod work;
mod worms;

use std::collections::VecDeque;

pub(crate) use door::other_release;
use guests::Guests;
use log::Entry;
use online_protocol::limits::{LONGEST_REMARK, REMARKS_KEPT, plain};
use online_protocol::{
    Batch, Finish, Message, Millis, NewRoom, PersonId, Remark, Request, Room, RoomId, Rules, Stage,
    Summary,
};
use play::Play;
pub(crate) use post::{LineId, Post, farewell, text_of};
use rand::rngs::StdRng;
use work::Task;
pub(crate) use work::{Done, Queue, Work};
use worms_sim::TeamId;

use crate::allowance::Rate;

/// How often [`Referee::tick`] is to be called.
pub(crate) const TICK: Millis = 500;
/// For every request but a move, controls and a pong.
const CHATTER: Rate = Rate { every: 500, burst: 20 };
/// In bytes. Past it a game in play can be finished, and nothing else is done.
const LARGEST_LOG: usize = 32 << 20;

/// Why a request changed nothing, in a player's words.
type Refusable = Result<(), &'static str>;

pub(crate) struct Referee {
    id: RoomId,
    rules: Rules,
    room: Room,
    play: Option<Play>,
    remarks: VecDeque<Remark>,
    guests: Guests,
    dice: StdRng,
    pub(crate) post: Post,
    work: Option<Work>,
    /// The ticket of the work whose result it is waiting for.
    awaited: Option<u64>,
    tickets: u64,
}

impl Referee {
    pub(crate) fn create(
        id: RoomId,
        new: NewRoom,
        dice: StdRng,
        now: Millis,
    ) -> Result<Self, &'static str> {
        let mut referee = Self::empty(id, new.rules.clone(), Post::default(), dice, now);
        referee.set_rules(new.rules);
        referee.set_options(new.options).map(|()| referee)
    }

    fn empty(id: RoomId, rules: Rules, post: Post, dice: StdRng, now: Millis) -> Self {
        let (room, remarks, guests) = (Room::default(), VecDeque::new(), Guests::new(now));
        Self {
            id,
            rules,
            room,
            play: None,
            remarks,
            guests,
            dice,
            post,
            work: None,
            awaited: None,
            tickets: 0,
        }
    }

    pub(crate) fn hear(&mut self, line: LineId, request: Request, now: Millis) {
        let is_full = self.post.bytes_logged() > LARGEST_LOG;
        let Some(guest) = self.guests.on(line) else { return };
        let person = guest.shown.person.clone();
        let is_play =
            matches!(request, Request::Move { .. } | Request::Controls(_) | Request::Pong { .. });
        // Most requests are of these two kinds, and make nothing due.
        let is_routine =
            matches!(request, Request::Controls(Batch { last: false, .. }) | Request::Pong { .. });
        let done = match request {
            _ if !is_play && guest.chatter.spend(CHATTER, now).is_err() => Err("Not so fast."),
            Request::Resign { game } => self.resign(&person, game, now),
            _ if !is_play && is_full => Err("This room is full of history. Make a new one."),
            request => self.grant(line, &person, request, now),
        };
        if let Err(why) = done {
            self.post.send([line], &Message::Refused { why: why.to_owned() });
        }
        if !is_routine {
            self.move_on(now);
        }
    }

    fn grant(
        &mut self,
        line: LineId,
        person: &PersonId,
        request: Request,
        now: Millis,
    ) -> Refusable {
        match request {
            Request::Pong { at } => self.note_ping(line, now.saturating_sub(at)),
            Request::Move { game, number, ply } => self.take_move(person, (game, number), ply, now),
            Request::Controls(batch) => self.take_controls(line, person, batch, now),
            Request::Sit { team } => self.sit(person, team),
            Request::Stand => self.stand(person, now),
            Request::Rename { name } => self.rename(line, person, &name),
            Request::Field { team } => self.field(person, team),
            Request::Ready { ready } => self.set_ready(person, ready),
            Request::Rules { rules } => {
                self.as_host_in_lobby(person).map(|()| self.set_rules(rules))
            }
            Request::Options { options } => {
                self.as_host_in_lobby(person).and_then(|()| self.set_options(options))
            }
            Request::Remove { person: other } => self.remove(person, other, now),
            Request::Resign { game } => self.resign(person, game, now),
            Request::Offer { game, what } => self.offer(person, game, what, now),
            Request::Decline => self.decline(person, now),
            Request::Say { text } => self.say(person, &text),
            Request::Back { seat } => self.back(line, person, seat),
            Request::Hello(_) | Request::Look { .. } => Err("You are in a room already."),
        }
    }

    pub(crate) fn tick(&mut self, now: Millis) {
        self.replace_absent_host(now);
        self.move_on(now);
        if let Some(presence) = self.guests.take_news(&self.room) {
            self.tell_all(&Message::Presence(presence));
        }
    }

    /// Does whatever has become due.
    fn move_on(&mut self, now: Millis) {
        match &self.play {
            _ if self.awaited.is_some() || self.room.is_paused => {}
            Some(Play::Board(_)) if self.room.is_playing() => self.watch_clocks(now),
            Some(Play::Worms(_)) if self.room.is_playing() => self.close_turn_if_due(now),
            _ if self.is_royale() => self.start_royale_if_due(now),
            _ => self.start_if_ready(now),
        }
    }

    fn say(&mut self, person: &PersonId, text: &str) -> Refusable {
        let text = plain(text, LONGEST_REMARK).ok_or("That says nothing.")?;
        let remark = Remark { person: person.clone(), name: self.name_of(person), text };
        self.post.log(&Entry::Said(remark.clone()));
        self.tell_all(&Message::Said(remark.clone()));
        self.remember(remark);
        Ok(())
    }

    fn remember(&mut self, remark: Remark) {
        self.remarks.push_back(remark);
        self.remarks.drain(..self.remarks.len().saturating_sub(REMARKS_KEPT));
    }

    fn name_of(&self, person: &PersonId) -> String {
        self.guests.of(person).map(|guest| guest.shown.name.clone()).unwrap_or_default()
    }

    fn tell_all(&mut self, message: &Message) {
        self.post.send(self.guests.lines(), message);
    }

    /// After any change to `room`.
    fn publish(&mut self) {
        self.post.log(&Entry::Room(self.room.clone().into()));
        self.tell_all(&Message::Room(self.room.clone().into()));
        self.guests.has_changed = true;
    }

    fn open_game(&mut self) {
        let room = &mut self.room;
        (room.stage, room.game, room.finish) = (Stage::Playing, room.game + 1, None);
        room.seats.iter_mut().for_each(|seat| (seat.is_ready, seat.has_resigned) = (false, false));
        self.guests.all.iter_mut().for_each(|guest| guest.pick = None);
        self.publish();
    }

    fn conclude(&mut self, finish: Finish) {
        let winners = match (&self.rules, finish.winner) {
            (Rules::Worms(setup), Some(team)) => {
                setup.side_of(TeamId(team)).map(|it| it.0).collect()
            }
            (_, winner) => Vec::from_iter(winner),
        };
        let room = &mut self.room;
        winners.iter().for_each(|&seat| room.seats[usize::from(seat)].wins += 1);
        room.draws += u32::from(winners.is_empty());
        (room.stage, room.finish, room.offer, room.is_paused) =
            (Stage::Lobby, Some(finish), None, false);
        for guest in &mut self.guests.all {
            guest.shown.good_picks += u32::from(guest.pick.is_some_and(|it| winners.contains(&it)));
        }
        self.publish();
    }

    fn start_work(&mut self, task: Task) {
        self.tickets += 1;
        (self.awaited, self.work) = (Some(self.tickets), Some(Work { ticket: self.tickets, task }));
    }

    /// Its result goes to [`Self::finish_work`].
    pub(crate) fn take_work(&mut self) -> Option<Work> {
        self.work.take()
    }

    /// It could leave memory and lose nothing that was confirmed.
    pub(crate) fn is_idle(&self) -> bool {
        self.guests.all.is_empty() && self.awaited.is_none() && self.post.is_all_stored()
    }

    /// A table that its players have left is not open.
    pub(crate) fn is_open_table(&self) -> bool {
        self.room.options.is_listed && self.guests.has_player(&self.room)
    }

    pub(crate) fn summary(&self) -> Summary {
        let (turns, to_play) = match &self.play {
            Some(Play::Board(it)) => {
                (it.game.moves().len() as u32, Some(it.game.position().turn() as u8))
            }
            Some(Play::Worms(play)) => (play.standing.turns, play.standing.next),
            None => (0, None),
        };
        let (room, taken) = (&self.room, self.room.seats.iter().filter(|seat| !seat.is_open()));
        Summary {
            room: self.id.clone(),
            title: self.rules.title(),
            names: taken.map(|seat| seat.name.clone()).collect(),
            open_seats: room
                .seats
                .iter()
                .filter(|seat| seat.is_open() && !room.is_playing())
                .count(),
            watchers: self.guests.presence(room).watchers,
            is_live: room.options.is_live(),
            is_playing: room.is_playing(),
            game: room.game,
            turns,
            waits_for: to_play
                .filter(|_| room.is_playing())
                .and_then(|it| room.seats[usize::from(it)].person.clone()),
        }
    }
}
