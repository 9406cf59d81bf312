//! Picks an enemy, and looks for a shot from where it stands.

use bevy::ecs::prelude::*;
use worms_sim::Match;

use super::approach::set_out;
use super::{AiPlayer, AiState, ApproachStep};

pub(super) fn choose_target(InRef(game): InRef<Match>, player: AiPlayer) -> Option<AiState> {
    let (mut state, mut thinker, _) = player.into_inner();
    let AiState::ChooseTarget(deliberation) = &mut *state else { return None };
    let decision = deliberation.advance(game, &mut thinker)?;
    let wants_better =
        !decision.is_good || thinker.planner().might_do_better_up_close(game, &thinker);
    let setting_out =
        if wants_better { set_out(game, &mut thinker, !decision.is_good) } else { None };
    Some(AiState::Approach(setting_out.unwrap_or(ApproachStep::Staying(decision.shot))))
}
