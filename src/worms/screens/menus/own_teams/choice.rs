//! One thing that a team can wear, be buried under, or speak in.

use bevy::prelude::*;
use worms_game::career::own_teams::OwnTeam;
use worms_game::career::progress::{stars_for_grave, stars_for_hat};
use worms_sim::{Grave, Hat, Outfit, Voice};

/// On the button that chooses it.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Hat(Hat),
    Grave(Grave),
    Voice(Voice),
}

impl Choice {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Hat(hat) => hat.name(),
            Self::Grave(grave) => grave.name(),
            Self::Voice(voice) => voice.name(),
        }
    }

    pub(super) fn stars_needed(self) -> u32 {
        match self {
            Self::Hat(hat) => stars_for_hat(hat),
            Self::Grave(grave) => stars_for_grave(grave),
            Self::Voice(_) => 0,
        }
    }

    pub(super) fn tried_with(self, outfit: Outfit) -> Outfit {
        match self {
            Self::Hat(hat) => Outfit { hat, ..outfit },
            Self::Grave(grave) => Outfit { grave, ..outfit },
            Self::Voice(voice) => Outfit { voice, ..outfit },
        }
    }

    pub(super) fn give_to(self, team: &mut OwnTeam) {
        match self {
            Self::Hat(hat) => team.set_hat(hat),
            Self::Grave(grave) => team.set_grave(grave),
            Self::Voice(voice) => team.set_voice(voice),
        }
    }
}
