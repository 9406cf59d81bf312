//! Practice games for the learner, and the exam that draws its learning curve.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::learner::Memory;
use super::{Dice, Master, Opponent, dice_for};
use crate::rules::{Game, Side};

/// Half are played on each side.
const EXAM_GAMES: usize = 400;
/// As its own partner it plays this share of its moves at random. Otherwise it would meet only the
/// boards that it likes, and never learn to punish a mistake.
const PARTNERS_SLIPS: f64 = 0.25;

pub struct Trainer {
    /// `Learner` means that it plays itself.
    sparring_partner: Opponent,
    master: Master,
    dice: Dice,
}

impl Trainer {
    pub fn new(sparring_partner: Opponent, seed: u64) -> Self {
        Self { sparring_partner, master: Master::default(), dice: dice_for(seed, 0) }
    }

    /// Plays one game for the learner to learn from. It takes each side in turn.
    pub fn practise(&mut self, memory: &Memory) -> Game {
        let learners_side = Side::BOTH[(memory.games % 2) as usize];
        Game::play_out(memory.variant, |position| {
            let is_own_partner = self.sparring_partner == Opponent::Learner;
            if is_own_partner
                && position.turn() != learners_side
                && self.dice.random_bool(PARTNERS_SLIPS)
            {
                position.moves().choose(&mut self.dice)
            } else if is_own_partner || position.turn() == learners_side {
                memory.experiments(position).choose(&mut self.dice).copied()
            } else {
                self.sparring_partner.choose(position, memory, &mut self.master, &mut self.dice)
            }
        })
    }
}

/// How the learner does at its best against `random`. Practice games would be a poor measure,
/// since in them it tries moves that it doubts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exam {
    /// The games that it had learned from.
    pub after_games: u64,
    /// Shares of the exam's games, which sum to 1.
    pub won: f32,
    pub drawn: f32,
    pub lost: f32,
}

impl Exam {
    /// It learns nothing from these games, and every exam rolls the same dice.
    pub fn sit(memory: &Memory) -> Self {
        let (mut won, mut lost) = (0, 0);
        for index in 0..EXAM_GAMES {
            let (side, mut dice) = (Side::after(index), dice_for(0, index as u64));
            let game = Game::play_out(memory.variant, |position| {
                let player =
                    if position.turn() == side { Opponent::Learner } else { Opponent::Random };
                player.choose(position, memory, &mut Master::default(), &mut dice)
            });
            let winner = game.position().ending().and_then(|ending| ending.winner());
            won += usize::from(winner == Some(side));
            lost += usize::from(winner == Some(side.other()));
        }
        let [won, drawn, lost] =
            [won, EXAM_GAMES - won - lost, lost].map(|games| games as f32 / EXAM_GAMES as f32);
        Self { after_games: memory.games, won, drawn, lost }
    }
}
