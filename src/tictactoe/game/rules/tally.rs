//! How a series of games has gone.

use super::{Ending, Game, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: [u64; 2],
    pub draws: u64,
}

impl Tally {
    /// Counts a game, if it is over.
    pub fn count(&mut self, game: &Game) {
        match game.position().ending() {
            Some(Ending::Won(side)) => self.wins[side] += 1,
            Some(Ending::Drawn) => self.draws += 1,
            None => {}
        }
    }

    pub fn games(&self) -> u64 {
        self.wins[0] + self.wins[1] + self.draws
    }
}

impl std::ops::Add for Tally {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        let wins = Side::BOTH.map(|side| self.wins[side] + other.wins[side]);
        Self { wins, draws: self.draws + other.draws }
    }
}
