//! The state machine that plays one turn.

use super::Mind;
use crate::worms::sim::{Controls, Match, Player};

pub(crate) struct Pilot {
    mind: Mind,
}

impl Pilot {
    /// `None` on a person's turn.
    pub(crate) fn for_turn(game: &Match) -> Option<Self> {
        let Player::Ai(level) = game.settings().team(game.active().team()).player else {
            return None;
        };
        Some(Self { mind: Mind::new(level, game.active()) })
    }

    pub(crate) fn mind(&self) -> &Mind {
        &self.mind
    }

    pub(crate) fn steer(&mut self, _game: &Match) -> Controls {
        Controls::NONE
    }
}
