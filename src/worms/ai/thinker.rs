//! What the AI carries from one state to the next. None of it outlasts the turn.

use bevy::ecs::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use worms_sim::{Fork, Level, Match, Placed, Usage, Worm};

use super::mind::Mind;
use super::situation::Situation;
use super::skill::Skill;
use super::stock::Repertoire;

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
    /// It has found no shot, and spends the rest of the clock on getting somewhere better.
    pub(super) has_given_up: bool,
    /// Its first weapon is one that the formula can aim.
    pub(super) can_lob: bool,
    /// Kept only to save making another.
    pub(super) fork: Option<Box<Fork>>,
}

impl Thinker {
    pub(super) fn new(game: &Match, me: Placed<Worm>, level: Level) -> Self {
        let (skill, mind, dice) = (Skill::of(level), Mind::new(level, me.id), dice_for_turn(game));
        let can_lob =
            game.usable_weapons().next().map(|id| game.weapon(id)).is_some_and(|weapon| {
                weapon.usage == Usage::Charged
                    && weapon.traits().bursts_on_impact
                    && !weapon.needs_target()
            });
        Self { skill, mind, dice, me, approaches: 0, has_given_up: false, can_lob, fork: None }
    }

    /// The same weapons come to mind all through a turn.
    pub(super) fn repertoire(&self, game: &Match) -> Repertoire {
        Repertoire::of(game, dice_for_turn(game))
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

fn dice_for_turn(game: &Match) -> Pcg32 {
    Pcg32::seed_from_u64(game.setup().seed.rotate_left(24) ^ u64::from(game.turn() + 1))
}
