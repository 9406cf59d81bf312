//! A client of one room, or of a server's list of rooms.

mod board;
mod buffer;
mod hearing;
mod line;
mod playing;
mod worms;

use std::collections::VecDeque;

use board::BoardCopy;
pub use line::{Ending, LinkState, Order};
use line::{Line, Step};
use worms::MatchCopy;
use worms_sim::RULES_VERSION;

use crate::Millis;
use crate::address::{RoomId, RoomLink, Site};
use crate::messages::{Hello, Listing, PROTOCOL, Presence, Remark, Request};
use crate::room::{PersonId, Room, Seat};
use crate::rules::Rules;

/// More than these are not kept for a link that is down.
const MOST_WAITING: usize = 16;

pub struct Client {
    site: Site,
    /// What opens each connection.
    greeting: Request,
    line: Line,
    outbox: VecDeque<String>,
    /// For when the link is back.
    waiting: Vec<Request>,
    revision: u64,
    you: PersonId,
    rules: Option<Rules>,
    room: Room,
    presence: Presence,
    remarks: VecDeque<Remark>,
    /// Those that nobody has taken yet.
    fresh_remarks: Vec<Remark>,
    refusals: Vec<String>,
    listing: Option<Listing>,
    board: Option<BoardCopy>,
    worms: Option<MatchCopy>,
}

impl Client {
    pub fn joining(site: Site, hello: Hello) -> Self {
        let hello = Hello { protocol: PROTOCOL, rules_version: Some(RULES_VERSION), ..hello };
        Self::new(site, Request::Hello(hello.into()))
    }

    /// Its [`Self::listing`] stays fresh.
    pub fn looking(site: Site, rooms: Vec<RoomId>) -> Self {
        Self::new(site, Request::Look { protocol: PROTOCOL, rooms })
    }

    fn new(site: Site, greeting: Request) -> Self {
        Self {
            site,
            greeting,
            line: Line::new(),
            outbox: VecDeque::new(),
            waiting: Vec::new(),
            revision: 0,
            you: PersonId::default(),
            rules: None,
            room: Room::default(),
            presence: Presence::default(),
            remarks: VecDeque::new(),
            fresh_remarks: Vec::new(),
            refusals: Vec::new(),
            listing: None,
            board: None,
            worms: None,
        }
    }

    /// Call it until it gives nothing: after anything else, and a few times a second.
    pub fn next_order(&mut self, now: Millis) -> Option<Order> {
        match self.line.step(now) {
            Some(Step::Dial) => {
                Some(Order::Dial(self.site.socket(self.hello().and_then(|it| it.room.as_ref()))))
            }
            Some(Step::HangUp) => {
                self.outbox.clear();
                self.revision += 1;
                Some(Order::HangUp)
            }
            None => self.outbox.pop_front().map(Order::Send),
        }
    }

    pub fn opened(&mut self) {
        self.send(&self.greeting.clone());
    }

    /// `why` completes "The server cannot be reached: …".
    pub fn closed(&mut self, why: &str, now: Millis) {
        self.line.lose(why, now);
    }

    /// While the link is down it waits, and is then sent once.
    pub fn ask(&mut self, request: Request) {
        if let Request::Hello(hello) = &mut self.greeting {
            match &request {
                Request::Rename { name } => hello.name.clone_from(name),
                Request::Field { team } => hello.team.clone_from(team),
                Request::Stand | Request::Sit { .. } => hello.watch = request == Request::Stand,
                _ => {}
            }
        }
        if self.is_up() {
            self.send(&request);
        } else if self.waiting.len() < MOST_WAITING {
            self.waiting.push(request);
        }
    }

    /// It shows at once, until the server next says how the room stands.
    pub fn get_ready(&mut self) {
        let own = self.room.seats.iter_mut().filter(|seat| seat.is_held_by(&self.you));
        own.for_each(|seat| seat.is_ready = true);
        self.revision += 1;
        self.ask(Request::Ready { ready: true });
    }

    fn send(&mut self, request: &Request) {
        self.outbox.push_back(serde_json::to_string(request).expect("a request is plain data"));
    }

    pub fn hello(&self) -> Option<&Hello> {
        if let Request::Hello(hello) = &self.greeting { Some(hello) } else { None }
    }

    /// It changes whenever anything that can be read here does, but for the clocks and the buttons.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn state(&self) -> &LinkState {
        self.line.state()
    }

    pub fn is_up(&self) -> bool {
        *self.state() == LinkState::Up
    }

    pub fn site(&self) -> &Site {
        &self.site
    }

    pub fn link(&self) -> Option<RoomLink> {
        Some(RoomLink { site: self.site.clone(), room: self.hello()?.room.clone()? })
    }

    pub fn you(&self) -> &PersonId {
        &self.you
    }

    /// `None` until the room has been heard of.
    pub fn rules(&self) -> Option<&Rules> {
        self.rules.as_ref().filter(|_| !self.room.seats.is_empty())
    }

    pub fn is_worms(&self) -> bool {
        self.rules().is_some_and(Rules::is_worms)
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn is_seated(&self) -> bool {
        self.room.seat_of(&self.you).is_some()
    }

    pub fn is_host(&self) -> bool {
        self.room.host.as_ref() == Some(&self.you)
    }

    /// Each seat that a person holds who is not here.
    pub fn absent_seats(&self) -> impl Iterator<Item = &Seat> {
        let is_away = |person| self.presence.of(person).is_none();
        self.room.seats.iter().filter(move |seat| seat.person.as_ref().is_some_and(is_away))
    }

    pub fn presence(&self) -> &Presence {
        &self.presence
    }

    /// The latest is last.
    pub fn remarks(&self) -> &VecDeque<Remark> {
        &self.remarks
    }

    pub fn take_fresh_remarks(&mut self) -> Vec<Remark> {
        std::mem::take(&mut self.fresh_remarks)
    }

    pub fn take_refusals(&mut self) -> Vec<String> {
        std::mem::take(&mut self.refusals)
    }

    pub fn listing(&self) -> Option<&Listing> {
        self.listing.as_ref()
    }
}
