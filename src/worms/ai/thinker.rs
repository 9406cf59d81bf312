//! What the AI carries from one state to the next. None of it outlasts the turn.

use bevy::ecs::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::mind::Mind;
use super::situation::Situation;
use super::skill::Skill;
use crate::worms::sim::{Fork, Level, Match, Placed, Worm};

#[derive(Component)]
pub(super) struct Thinker {
    pub(super) skill: Skill,
    pub(super) mind: Mind,
    /// They depend only on the match's seed and the turn.
    pub(super) dice: Pcg32,
    /// Its own worm, as of this tick.
    pub(super) me: Placed<Worm>,
    /// How many times it has set out to find a shot.
    pub(super) approaches: u8,
    /// Kept only to save making another.
    pub(super) fork: Option<Box<Fork>>,
}

impl Thinker {
    pub(super) fn new(game: &Match, me: Placed<Worm>, level: Level) -> Self {
        let seed = game.setup().seed.rotate_left(24) ^ u64::from(game.turn() + 1);
        let (skill, mind) = (Skill::of(level), Mind::new(level, me.id));
        Self { skill, mind, dice: Pcg32::seed_from_u64(seed), me, approaches: 0, fork: None }
    }

    pub(super) fn look(&self, game: &Match) -> Situation {
        Situation::of(game, self.me, self.skill)
    }

    /// A copy of the match as it is now.
    pub(super) fn fork(&mut self, game: &Match) -> &mut Fork {
        let seed = self.dice.random();
        if let Some(fork) = &mut self.fork {
            fork.catch_up_with(game, seed);
        }
        self.fork.get_or_insert_with(|| Box::new(Fork::of(game, seed)))
    }
}
