//! Who can take a side, and how each opponent picks its move.

use std::fmt;

use clap::builder::PossibleValue;
use futures_lite::future;
use rand::seq::IndexedRandom;

use super::learner::Memory;
use super::{Dice, Master, rules_of_thumb};
use crate::rules::{Game, Move, Position, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Opponent {
    /// Plays any legal move
    Random,
    /// Wins, blocks, or takes a good cell; falls for a fork
    Rules,
    /// Knows only what its games have taught it
    Learner,
    /// Searches; perfect on the small boards, and always wins qubic moving first
    Master,
}

impl Opponent {
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Rules => "rules",
            Self::Learner => "learner",
            Self::Master => "master",
        }
    }

    /// One of the moves that this opponent likes best, or none if the game is over.
    pub fn choose(
        self,
        position: &Position,
        memory: &Memory,
        master: &mut Master,
        dice: &mut Dice,
    ) -> Option<Move> {
        future::block_on(self.choosing(position, memory, master, dice))
    }

    /// [`Self::choose`] as a job.
    pub(crate) async fn choosing(
        self,
        position: &Position,
        memory: &Memory,
        master: &mut Master,
        dice: &mut Dice,
    ) -> Option<Move> {
        let favourites = match self {
            Self::Random => position.moves().collect(),
            Self::Rules => rules_of_thumb::favourites(position),
            Self::Learner => memory.favourites(position),
            Self::Master => master.favourites(position, dice).await,
        };
        favourites.choose(dice).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    Human,
    Ai(Opponent),
}

impl Player {
    pub const ALL: [Self; 5] = [
        Self::Human,
        Self::Ai(Opponent::Random),
        Self::Ai(Opponent::Rules),
        Self::Ai(Opponent::Learner),
        Self::Ai(Opponent::Master),
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Ai(opponent) => opponent.name(),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl clap::ValueEnum for Player {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        match self {
            Self::Human => Some(PossibleValue::new(self.name()).help("A person")),
            Self::Ai(opponent) => opponent.to_possible_value(),
        }
    }
}

/// What a series of games is played on, and by whom.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub variant: Variant,
    pub players: [Player; 2],
    pub seed: u64,
}

impl Setup {
    pub fn has_learner(&self) -> bool {
        self.players.contains(&Player::Ai(Opponent::Learner))
    }

    /// The opponent whose move it is, if the game goes on and it is not a person's.
    pub(crate) fn opponent_to_move(&self, game: &Game) -> Option<Opponent> {
        match self.players[game.position().turn()] {
            Player::Ai(opponent) if !game.position().is_over() => Some(opponent),
            _ => None,
        }
    }
}
