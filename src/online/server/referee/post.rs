//! A room's outgoing messages. None leaves before all that was logged before it has been stored, so
//! nobody is ever told what a crash could take back.

use std::collections::VecDeque;

use axum::extract::ws::Utf8Bytes;
use online_protocol::{Farewell, Message};

use super::log::Entry;

/// One connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LineId(pub(crate) u64);

pub(crate) struct Letter {
    pub(crate) to: LineId,
    pub(crate) text: Utf8Bytes,
    /// The connection is closed after it.
    pub(crate) is_last: bool,
}

#[derive(Default)]
pub(crate) struct Post {
    /// Both count entries.
    logged: u64,
    stored: u64,
    bytes: usize,
    unwritten: Vec<(u64, String)>,
    /// Each with how many entries must be stored first.
    letters: VecDeque<(u64, Letter)>,
    is_forgetful: bool,
}

pub(crate) fn text_of(message: &Message) -> Utf8Bytes {
    serde_json::to_string(message).expect("a message is plain data").into()
}

pub(crate) fn farewell(reason: Farewell, why: &str) -> Message {
    Message::Bye { reason, why: why.to_owned() }
}

impl Post {
    pub(super) fn after(log: &[String]) -> Self {
        let (entries, bytes) = (log.len() as u64, log.iter().map(String::len).sum());
        Self { logged: entries, stored: entries, bytes, ..Self::default() }
    }

    /// For a room that is never stored.
    pub(super) fn forgetful() -> Self {
        Self { is_forgetful: true, ..Self::default() }
    }

    pub(super) fn log(&mut self, entry: &Entry) {
        if !self.is_forgetful {
            let line = serde_json::to_string(entry).expect("an entry is plain data");
            (self.logged, self.bytes) = (self.logged + 1, self.bytes + line.len());
            self.unwritten.push((self.logged, line));
        }
    }

    pub(super) fn bytes_logged(&self) -> usize {
        self.bytes
    }

    pub(super) fn send(&mut self, lines: impl IntoIterator<Item = LineId>, message: &Message) {
        let (text, is_last) = (text_of(message), matches!(message, Message::Bye { .. }));
        let letter = |to| (self.logged, Letter { to, text: text.clone(), is_last });
        self.letters.extend(lines.into_iter().map(letter));
    }

    /// Numbered from 1. They must be stored all together or not at all.
    pub(crate) fn take_entries(&mut self) -> Vec<(u64, String)> {
        std::mem::take(&mut self.unwritten)
    }

    pub(crate) fn note_stored(&mut self, number: u64) {
        self.stored = self.stored.max(number);
    }

    pub(super) fn is_all_stored(&self) -> bool {
        self.stored == self.logged
    }

    pub(crate) fn next_letter(&mut self) -> Option<Letter> {
        self.letters.pop_front_if(|(after, _)| *after <= self.stored).map(|(_, letter)| letter)
    }
}
