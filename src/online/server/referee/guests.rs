//! Who is connected to a room now. None of it is stored.

use std::cmp::Reverse;
use std::collections::HashMap;

use online_protocol::{Millis, PersonId, Presence, Room, Visitor};

use super::post::LineId;
use crate::allowance::Allowance;

const WATCHERS_NAMED: usize = 8;

pub(super) struct Guest {
    pub(super) line: LineId,
    pub(super) shown: Visitor,
    pub(super) pick: Option<u8>,
    pub(super) chatter: Allowance,
}

pub(super) struct Guests {
    pub(super) all: Vec<Guest>,
    /// Of people with seats. The rest have been away since the room was loaded.
    left_at: HashMap<PersonId, Millis>,
    loaded_at: Millis,
    /// Since everyone was last told, it may have.
    pub(super) has_changed: bool,
    last_told: Option<Presence>,
}

/// Long enough that no other key can be found for it.
pub(super) fn person_with(key: &str) -> PersonId {
    PersonId(blake3::hash(key.as_bytes()).to_hex()[..32].to_owned())
}

impl Guests {
    pub(super) fn new(now: Millis) -> Self {
        Self {
            all: Vec::new(),
            left_at: HashMap::new(),
            loaded_at: now,
            has_changed: false,
            last_told: None,
        }
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = LineId> {
        self.all.iter().map(|guest| guest.line)
    }

    pub(super) fn on(&mut self, line: LineId) -> Option<&mut Guest> {
        self.all.iter_mut().find(|guest| guest.line == line)
    }

    pub(super) fn of(&self, person: &PersonId) -> Option<&Guest> {
        self.all.iter().find(|guest| guest.shown.person == *person)
    }

    pub(super) fn remove(&mut self, line: LineId, room: &Room, now: Millis) {
        for guest in self.all.extract_if(.., |guest| guest.line == line) {
            self.left_at.insert(guest.shown.person, now);
            self.has_changed = true;
        }
        self.left_at.retain(|person, _| {
            room.seat_of(person).is_some() || room.host.as_ref() == Some(person)
        });
    }

    pub(super) fn away_since(&self, person: &PersonId) -> Option<Millis> {
        self.of(person)
            .is_none()
            .then(|| self.left_at.get(person).copied().unwrap_or(self.loaded_at))
    }

    pub(super) fn has_player(&self, room: &Room) -> bool {
        self.all.iter().any(|guest| room.seat_of(&guest.shown.person).is_some())
    }

    /// `None` if everyone knows it already.
    pub(super) fn take_news(&mut self, room: &Room) -> Option<Presence> {
        let presence = std::mem::take(&mut self.has_changed).then(|| self.presence(room))?;
        (self.last_told.replace(presence.clone()).as_ref() != Some(&presence)).then_some(presence)
    }

    /// A newcomer is told how things stand, which may differ from what the rest were.
    pub(super) fn add(&mut self, guest: Guest) {
        self.all.push(guest);
        (self.has_changed, self.last_told) = (true, None);
    }

    pub(super) fn presence(&self, room: &Room) -> Presence {
        let (players, mut watchers): (Vec<_>, Vec<_>) =
            self.all.iter().map(|it| &it.shown).partition(|it| room.seat_of(&it.person).is_some());
        watchers.sort_by_key(|watcher| Reverse(watcher.good_picks));
        let named = players.into_iter().chain(watchers.iter().copied().take(WATCHERS_NAMED));
        let backers = |seat| self.all.iter().filter(|guest| guest.pick == Some(seat)).count();
        Presence {
            here: named.cloned().collect(),
            watchers: watchers.len(),
            backers: (0..room.seats.len() as u8).map(backers).collect(),
        }
    }
}
