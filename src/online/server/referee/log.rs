//! What is stored of a room. Each entry is one line of JSON, and a name here never changes.

use online_protocol::{Blob, Millis, Ply, Remark, Room, Rules};
use serde::{Deserialize, Serialize};
use worms_game::driving::arbiter::Standing;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Entry {
    Rules(Rules),
    Room(Box<Room>),
    Said(Remark),
    /// A game of tic-tac-toe is cut to this many moves. With 0 it may be a new one.
    Board {
        at: Millis,
        moves: usize,
        left: [Millis; 2],
    },
    Move {
        at: Millis,
        ply: Ply,
        left: [Millis; 2],
    },
    /// The file of a match's replay, and then what each turn adds to it.
    Match {
        at: Millis,
        replay: Blob,
        standing: Standing,
    },
    Turn {
        at: Millis,
        record: Blob,
        standing: Standing,
    },
}
