//! What `host` and `open` print of a room's game.

use std::fmt;

use online_protocol::Client;
use serde::Serialize;

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum Line {
    Turn {
        turn: u32,
        hash: String,
    },
    Finish {
        finished: bool,
        winner: Option<u8>,
        turns: u32,
        hash: String,
        #[serde(skip)]
        winners_name: Option<String>,
    },
}

#[derive(Default)]
pub(crate) struct RoomReport {
    game: u32,
    turns: u32,
    is_finished: bool,
}

impl RoomReport {
    /// Each line is given once. A move that is taken back is given again when it is played anew.
    pub(crate) fn fresh_lines(&mut self, client: &Client) -> Vec<Line> {
        let Some(game) = client.game().filter(|_| client.is_up()) else { return Vec::new() };
        if game != self.game {
            *self = Self { game, ..Self::default() };
        }
        let (turns, hash) = (client.turns(), |turn| client.hash_after(turn).unwrap_or_default());
        let fresh = std::mem::replace(&mut self.turns, turns) + 1..=turns;
        let mut lines = Vec::from_iter(fresh.map(|turn| Line::Turn { turn, hash: hash(turn) }));
        if let Some(finish) = client.room().finish.filter(|_| !self.is_finished) {
            let seat = finish.winner.and_then(|seat| client.room().seats.get(usize::from(seat)));
            let (winner, winners_name) = (finish.winner, seat.map(|seat| seat.name.clone()));
            lines.push(Line::Finish {
                finished: true,
                winner,
                turns,
                hash: hash(turns),
                winners_name,
            });
            self.is_finished = true;
        }
        lines
    }
}

impl fmt::Display for Line {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Turn { turn, .. } => write!(out, "Turn {turn} is played."),
            Self::Finish { winners_name: Some(name), .. } => {
                write!(out, "{} wins.", store::printable(name))
            }
            Self::Finish { .. } => write!(out, "It is a draw."),
        }
    }
}
