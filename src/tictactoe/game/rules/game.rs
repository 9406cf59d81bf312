//! A game's history, with undo and redo, and the tally of a series of them.

use super::position::IllegalMove;
use super::{Ending, Move, Position, Side, Variant};

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    start: Position,
    position: Position,
    played: Vec<Move>,
    /// The next move to redo is last.
    undone: Vec<Move>,
}

impl Game {
    pub fn new(variant: Variant) -> Self {
        Self::starting_at(Position::empty(variant))
    }

    pub(crate) fn starting_at(start: Position) -> Self {
        Self { start, position: start, played: Vec::new(), undone: Vec::new() }
    }

    /// Plays a whole game. `choose` must give legal moves.
    pub fn play_out(variant: Variant, mut choose: impl FnMut(&Position) -> Option<Move>) -> Self {
        let mut game = Self::new(variant);
        while let Some(next) = choose(&game.position) {
            game.advance(next);
        }
        game
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn moves(&self) -> &[Move] {
        &self.played
    }

    /// The game as it stood after its first `moves`.
    pub fn cut_to(&self, moves: usize) -> Self {
        let mut game = Self::starting_at(self.start);
        self.played.iter().take(moves).for_each(|&next| game.advance(next));
        game
    }

    pub fn last_move(&self) -> Option<Move> {
        self.played.last().copied()
    }

    /// Each move so far, with the position in which it was played.
    pub(crate) fn history(&self) -> Vec<(Position, Move)> {
        let mut position = self.start;
        let step = |&next: &Move| {
            let before = position;
            position = before.after(next);
            (before, next)
        };
        self.played.iter().map(step).collect()
    }

    pub fn play(&mut self, next: Move) -> Result<(), IllegalMove> {
        self.position.check(next)?;
        self.undone.clear();
        self.advance(next);
        Ok(())
    }

    /// Takes back the last move of a side that `is_person`, and the replies to it.
    /// Returns whether there was one.
    pub(crate) fn undo(&mut self, is_person: impl Fn(Side) -> bool) -> bool {
        let Some(turn) = self.played.iter().rposition(|past| is_person(past.piece.side())) else {
            return false;
        };
        self.position = self.history()[turn].0;
        self.undone.extend(self.played.drain(turn..).rev());
        true
    }

    /// Plays again what the last `undo` took back. Returns whether there was anything.
    pub(crate) fn redo(&mut self, is_person: impl Fn(Side) -> bool) -> bool {
        let Some(own) = self.undone.pop() else {
            return false;
        };
        self.advance(own);
        while let Some(reply) = self.undone.pop_if(|next| !is_person(next.piece.side())) {
            self.advance(reply);
        }
        true
    }

    pub fn has_undone_moves(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Whether the winner got there by making two threats at once.
    pub fn was_won_by_fork(&self) -> bool {
        let Some(Ending::Won(winner)) = self.position.ending() else {
            return false;
        };
        let last_defence = self.history().into_iter().nth_back(1);
        last_defence.is_some_and(|(before, _)| before.threats(winner).has_several())
    }

    fn advance(&mut self, next: Move) {
        self.position = self.position.after(next);
        self.played.push(next);
    }
}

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
