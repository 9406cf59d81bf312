//! A recording as a [`Seat`], which plays every team.

use super::Replay;
use crate::worms::seat::Seat;
use crate::worms::sim::{Controls, Match};

impl Seat for &Replay {
    fn controls(&mut self, game: &Match) -> Option<Controls> {
        let tape = (game.turn() < self.turns()).then(|| Replay::controls(self, game.turn()))?;
        Some(tape.at(game.now() - game.opening().tick()))
    }
}
