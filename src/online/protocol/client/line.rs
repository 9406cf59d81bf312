//! Keeps a connection up: when to dial, and when to give one up for dead.

use crate::Millis;
use crate::limits::SILENCE;
use crate::messages::Farewell;

/// The wait before dialling again doubles from the first of these to the second.
const PAUSES: [Millis; 2] = [200, 2000];
/// A server that has never answered is not waited for.
const FIRST_TRIES: u32 = 3;

/// For whatever holds the socket.
#[derive(Debug, PartialEq)]
pub enum Order {
    /// In place of any socket that is open.
    Dial(String),
    Send(String),
    HangUp,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LinkState {
    Joining,
    Up,
    /// It is being dialled again.
    Down,
    Ended(Ending),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    /// `None` if no server answered.
    pub reason: Option<Farewell>,
    pub why: String,
}

pub(super) struct Line {
    state: LinkState,
    socket: Socket,
    failures: u32,
}

enum Socket {
    Closed {
        until: Millis,
    },
    /// Or being dialled.
    Open {
        last_heard: Millis,
    },
    Unwanted {
        until: Millis,
    },
}

pub(super) enum Step {
    Dial,
    HangUp,
}

impl Line {
    pub(super) fn new() -> Self {
        Self { state: LinkState::Joining, socket: Socket::Closed { until: 0 }, failures: 0 }
    }

    pub(super) fn state(&self) -> &LinkState {
        &self.state
    }

    pub(super) fn is_open(&self) -> bool {
        matches!(self.socket, Socket::Open { .. })
    }

    pub(super) fn step(&mut self, now: Millis) -> Option<Step> {
        if matches!(self.socket, Socket::Open { last_heard } if now >= last_heard + SILENCE) {
            self.lose("it does not answer", now);
        }
        match self.socket {
            Socket::Unwanted { until } => {
                self.socket = Socket::Closed { until };
                Some(Step::HangUp)
            }
            Socket::Closed { until } if now >= until => {
                self.socket = Socket::Open { last_heard: now };
                Some(Step::Dial)
            }
            _ => None,
        }
    }

    pub(super) fn hear(&mut self, now: Millis) {
        self.socket = Socket::Open { last_heard: now };
    }

    pub(super) fn come_up(&mut self) {
        (self.state, self.failures) = (LinkState::Up, 0);
    }

    pub(super) fn lose(&mut self, why: &str, now: Millis) {
        if !self.is_open() {
            return;
        }
        let pause = (PAUSES[0] << self.failures.min(8)).min(PAUSES[1]);
        (self.socket, self.failures) = (Socket::Unwanted { until: now + pause }, self.failures + 1);
        match self.state {
            LinkState::Joining if self.failures >= FIRST_TRIES => self.end(None, why.to_owned()),
            LinkState::Up => self.state = LinkState::Down,
            _ => {}
        }
    }

    pub(super) fn end(&mut self, reason: Option<Farewell>, why: String) {
        self.state = LinkState::Ended(Ending { reason, why });
        self.socket = Socket::Unwanted { until: Millis::MAX };
    }
}

impl Ending {
    /// In a sentence or two, for a player.
    pub fn in_words(&self) -> String {
        match self.reason {
            Some(_) => self.why.clone(),
            None => format!("The server cannot be reached: {}.", self.why),
        }
    }
}
