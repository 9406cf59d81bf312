//! Goes where the strategy says.

use bevy::ecs::prelude::*;
use worms_sim::Match;

use super::{AiPlayer, AiState, walk};

pub(super) fn take_position(InRef(game): InRef<Match>, player: AiPlayer) -> Option<AiState> {
    let (mut state, mut thinker, mut controls) = player.into_inner();
    let AiState::TakePosition(walker) = &mut *state else { return None };
    // Whether or not it arrives, the next thing is to look for a shot from where it is.
    walk(walker, game, &mut thinker, &mut controls)?;
    Some(AiState::ChooseTarget(thinker.planner().choose_shot(game, &mut thinker)))
}
