//! A client's copy of a game of tic-tac-toe.

use tictactoe_game::rules::{Game, Move, Position, Variant};

use crate::Millis;
use crate::messages::{Clocks, Ply, Request};

pub(super) struct BoardCopy {
    pub(super) game: u32,
    pub(super) confirmed: Game,
    /// It is shown at once, and sent until the server has it.
    pub(super) pending: Option<Move>,
    clocks: Clocks,
    clocks_read: Millis,
}

/// Eight hexadecimal digits: the CRC-32 of its text.
pub(super) fn hash_of_position(position: &Position) -> String {
    format!("{:08x}", crc32fast::hash(position.to_string().as_bytes()))
}

impl BoardCopy {
    /// It takes over the move that `earlier` was waiting to send, if that is still to be made.
    pub(super) fn of(
        game: u32,
        variant: Variant,
        moves: &[Ply],
        earlier: Option<&Self>,
    ) -> Option<Self> {
        let mut confirmed = Game::new(variant);
        for ply in moves {
            confirmed.play(ply.on(confirmed.position())?).ok()?;
        }
        let unchanged = earlier.filter(|it| it.game == game && it.confirmed == confirmed);
        let pending = unchanged.and_then(|it| it.pending);
        Some(Self { game, confirmed, pending, clocks: Clocks::default(), clocks_read: 0 })
    }

    pub(super) fn confirm(&mut self, number: usize, ply: Ply) -> Option<()> {
        self.pending = None;
        let next = ply.on(self.confirmed.position()).filter(|_| number == self.next_number())?;
        self.confirmed.play(next).ok()
    }

    fn next_number(&self) -> usize {
        self.confirmed.moves().len() + 1
    }

    pub(super) fn request(&self) -> Option<Request> {
        Some(Request::Move {
            game: self.game,
            number: self.next_number(),
            ply: Ply::of(self.pending?),
        })
    }

    pub(super) fn shown(&self) -> Game {
        let mut game = self.confirmed.clone();
        self.pending.into_iter().for_each(|next| _ = game.play(next));
        game
    }

    pub(super) fn set_clocks(&mut self, clocks: Clocks, now: Millis) {
        (self.clocks, self.clocks_read) = (clocks, now);
    }

    pub(super) fn clocks(&self, now: Millis) -> Clocks {
        self.clocks.after(now.saturating_sub(self.clocks_read))
    }
}
