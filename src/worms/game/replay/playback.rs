//! A recording as a [`ControlSource`], which plays every team.

use worms_sim::{ControlSource, Controls, Match};

use super::Replay;

impl ControlSource for &Replay {
    fn controls(&mut self, game: &Match) -> Option<Controls> {
        let tape = (game.turn() < self.turns()).then(|| Replay::controls(self, game.turn()))?;
        Some(tape.at(game.now() - game.opening().tick()))
    }
}
