//! Surveys where it can go, and decides where to be.

use bevy::ecs::prelude::*;
use worms_sim::Match;

use super::{AiPlayer, AiState, StrategyStep};

pub(super) fn choose_strategy(InRef(game): InRef<Match>, player: AiPlayer) -> Option<AiState> {
    let (mut state, mut thinker, _) = player.into_inner();
    let AiState::ChooseStrategy(step) = &mut *state else { return None };
    match step {
        StrategyStep::Surveying(survey) => {
            let survey = survey.advance(game)?;
            *step = StrategyStep::Deciding(thinker.planner().choose_position(
                game,
                survey,
                &mut thinker,
            ));
            None
        }
        StrategyStep::Deciding(deliberation) => {
            Some(AiState::TakePosition(deliberation.advance(game, &mut thinker)?.walker))
        }
    }
}
