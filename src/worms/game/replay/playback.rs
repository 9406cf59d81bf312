//! A recording as a [`Seat`], which plays every team.

use worms_sim::{Controls, Match, Seat};

use super::Replay;

impl Seat for &Replay {
    fn controls(&mut self, game: &Match) -> Option<Controls> {
        let tape = (game.turn() < self.turns()).then(|| Replay::controls(self, game.turn()))?;
        Some(tape.at(game.now() - game.opening().tick()))
    }
}
