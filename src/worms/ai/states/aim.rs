//! Takes up the weapon, sets the fuse, turns, and moves the crosshair.

use bevy::ecs::prelude::*;
use worms_sim::{Controls, Match, Shot};

use super::{AiPlayer, AiState, AimStep, FireStep};
use crate::gunner::{Gunner, tap};
use crate::slip::with_slip;
use crate::thinker::Thinker;

pub(super) fn aim(InRef(game): InRef<Match>, player: AiPlayer) -> Option<AiState> {
    let (mut state, mut thinker, mut controls) = player.into_inner();
    let AiState::Aim(step) = &mut *state else { return None };
    match step {
        AimStep::FindingShot(deliberation) => {
            *step = take_aim(deliberation.advance(game, &mut thinker)?.shot, game, &mut thinker);
        }
        AimStep::Aiming(gunner) => match gunner.aim(game, &thinker.me) {
            Some(buttons) => *controls = buttons,
            None => return Some(AiState::Fire(FireStep::Firing(*gunner))),
        },
        AimStep::Skipping => *controls = tap(Controls::SKIP, game),
    }
    None
}

pub(super) fn take_aim(shot: Option<Shot>, game: &Match, thinker: &mut Thinker) -> AimStep {
    let Some(shot) = shot else { return AimStep::Skipping };
    AimStep::Aiming(Gunner::new(with_slip(shot, game, thinker), game))
}
