//! Every message, each way.

use serde::{Deserialize, Serialize};
use tictactoe_game::rules::{Move, Position};

use crate::Millis;
use crate::address::RoomId;
use crate::blob::Blob;
use crate::controls::{Batch, Run};
use crate::room::{Options, PersonId, Proposal, Room, Team};
use crate::rules::Rules;

/// Raise it with any change that an earlier client would misread.
pub const PROTOCOL: u16 = 1;

/// A remark that is one of these is said by a worm too.
pub const EMOTES: [&str; 8] = [
    "Hello!",
    "Nice one!",
    "Ha ha!",
    "Oops…",
    "Good game!",
    "Just you wait!",
    "Ouch!",
    "Hurry up!",
];

/// From a client. The first is `Hello` or `Look`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    Hello(Box<Hello>),
    /// Asks for the open tables, and how these rooms stand.
    Look {
        protocol: u16,
        #[serde(default)]
        rooms: Vec<RoomId>,
    },
    Pong {
        at: Millis,
    },
    /// Takes one more seat, for someone else at the same machine or for a watcher.
    Sit {
        #[serde(default)]
        team: Option<Team>,
    },
    /// Gives up every seat, and resigns any game.
    Stand,
    Rename {
        name: String,
    },
    /// For the first of the sender's seats.
    Field {
        team: Option<Team>,
    },
    /// After a game, it asks for a rematch.
    Ready {
        ready: bool,
    },
    Rules {
        rules: Rules,
    },
    Options {
        options: Options,
    },
    Remove {
        person: PersonId,
    },
    /// `number` counts from 1, so one that is sent again is played once.
    Move {
        game: u32,
        number: usize,
        #[serde(flatten)]
        ply: Ply,
    },
    Controls(Batch),
    Resign {
        game: u32,
    },
    /// Makes an offer, or agrees to it.
    Offer {
        game: u32,
        what: Proposal,
    },
    /// Turns an offer down, or ends a pause.
    Decline,
    Say {
        text: String,
    },
    /// A watcher's pick.
    Back {
        seat: u8,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hello {
    pub protocol: u16,
    /// Of the worms sim. A client that plays no worms leaves it out.
    pub rules_version: Option<u16>,
    /// A secret that the client made up. Whoever has it has the seat.
    pub key: String,
    pub name: String,
    /// It has one of these two.
    pub room: Option<RoomId>,
    pub create: Option<NewRoom>,
    /// Without this it takes an open seat, if it has none.
    pub watch: bool,
    pub team: Option<Team>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewRoom {
    pub rules: Rules,
    #[serde(default)]
    pub options: Options,
}

/// From a server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Message {
    /// All that the client needs follows it.
    Welcome {
        room: RoomId,
        you: PersonId,
        remarks: Vec<Remark>,
    },
    Rules {
        rules: Rules,
    },
    Room(Box<Room>),
    Presence(Presence),
    /// A game of tic-tac-toe, whole.
    Board {
        game: u32,
        moves: Vec<Ply>,
        position: String,
        next: Option<u8>,
        clocks: Clocks,
    },
    Moved {
        number: usize,
        #[serde(flatten)]
        ply: Ply,
        position: String,
        next: Option<u8>,
        clocks: Clocks,
    },
    /// A match of worms, whole: its replay's file, and the open turn so far.
    Match {
        game: u32,
        replay: Blob,
        runs: Vec<Run>,
    },
    Controls(Batch),
    /// `turns` have now been played, and the replay's file gains `record`.
    Turn {
        turns: u32,
        hash: String,
        next: Option<u8>,
        record: Blob,
    },
    /// The tick that is being shown, and how long the open turn has left.
    Timing {
        tick: u32,
        left: Millis,
    },
    Said(Remark),
    Ping {
        at: Millis,
    },
    Listing(Listing),
    /// The request changed nothing.
    Refused {
        why: String,
    },
    /// The last message.
    Bye {
        reason: Farewell,
        why: String,
    },
    /// Of a kind that a later release added.
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Farewell {
    /// The only one after which a client dials again.
    TryAgain,
    OtherRelease,
    NoSuchRoom,
    /// The same person has come in from somewhere else.
    TakenOver,
    Removed,
    OverLimit,
    BadRequest,
}

/// A move of tic-tac-toe.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ply {
    pub cell: u8,
    /// `x`, `o` or a digit.
    pub piece: char,
}

impl Ply {
    pub fn of(played: Move) -> Self {
        Self { cell: played.cell.number(), piece: played.piece.symbol() }
    }

    /// If it is legal.
    pub fn on(self, position: &Position) -> Option<Move> {
        position.move_named(self.cell, self.piece)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Clocks {
    pub left: [Millis; 2],
    pub running: Option<u8>,
}

impl Clocks {
    pub fn after(mut self, elapsed: Millis) -> Self {
        if let Some(left) = self.running.and_then(|side| self.left.get_mut(usize::from(side))) {
            *left = left.saturating_sub(elapsed);
        }
        self
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub person: PersonId,
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Presence {
    /// Everyone who is here and has a seat, and some of those who watch.
    pub here: Vec<Visitor>,
    pub watchers: usize,
    /// How many watchers back each seat.
    pub backers: Vec<usize>,
}

impl Presence {
    pub fn of(&self, person: &PersonId) -> Option<&Visitor> {
        self.here.iter().find(|visitor| visitor.person == *person)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visitor {
    pub person: PersonId,
    pub name: String,
    /// There and back.
    pub ping: Option<Millis>,
    /// How many winners they have backed since they came.
    pub good_picks: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub open: Vec<Summary>,
    pub asked: Vec<Summary>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub room: RoomId,
    pub title: String,
    pub names: Vec<String>,
    pub open_seats: usize,
    pub watchers: usize,
    pub is_live: bool,
    pub is_playing: bool,
    pub game: u32,
    /// Of that game, or its moves.
    pub turns: u32,
    pub waits_for: Option<PersonId>,
}
