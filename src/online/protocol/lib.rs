//! What a client and a server say to each other, and the client's state machine. Nothing here has a
//! socket or a clock: text and the time go in, and orders come out. `docs/protocol.md` describes it.

mod address;
mod blob;
mod bot;
mod client;
mod controls;
pub mod limits;
mod messages;
mod playhead;
mod room;
mod rules;

pub use address::{RoomId, RoomLink, Site};
pub use blob::Blob;
pub use bot::Bot;
pub use client::{Client, Ending, LinkState, Order};
pub use controls::{Batch, Run};
pub use messages::{
    Clocks, EMOTES, Farewell, Hello, Listing, Message, NewRoom, PROTOCOL, Ply, Presence, Remark,
    Request, Summary, Visitor,
};
pub use playhead::Playhead;
pub use room::{Finish, Offer, Options, PersonId, Proposal, Room, Seat, Stage, Team, Way};
pub use rules::Rules;

/// A time or a duration, in milliseconds.
pub type Millis = u64;
