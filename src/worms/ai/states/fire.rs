//! Holds fire for the charge, lets go, and retreats. A gun goes back to aim its next shot.

use bevy::ecs::prelude::*;

use super::{AiPlayer, AiState, AimStep, FireStep, walk};
use crate::worms::ai::planners::NO_TIME_TO_THINK;
use crate::worms::ai::retreat;
use crate::worms::ai::thinker::Thinker;
use crate::worms::ai::walker::Walker;
use crate::worms::sim::{Match, Phase};

pub(super) fn fire(InRef(game): InRef<Match>, player: AiPlayer) -> Option<AiState> {
    let (mut state, mut thinker, mut controls) = player.into_inner();
    let AiState::Fire(step) = &mut *state else { return None };
    let may_fire_again = matches!(game.phase(), Phase::Acting { .. });
    *step = match step {
        FireStep::Firing(gunner) => {
            *controls = gunner.fire(game).unwrap_or_default();
            if !gunner.has_fired(game) {
                return None;
            }
            FireStep::AwaitingCalm
        }
        FireStep::AwaitingCalm if !may_fire_again => thinker
            .planner()
            .survey_retreat(game, &thinker)
            .map_or(FireStep::Done, FireStep::Surveying),
        FireStep::AwaitingCalm if is_worth_waiting(game, &thinker) => return None,
        FireStep::AwaitingCalm => {
            let next_shot = thinker.planner().choose_shot(game, &mut thinker);
            return Some(AiState::Aim(AimStep::FindingShot(next_shot)));
        }
        FireStep::Surveying(survey) => {
            let survey = survey.advance(game)?;
            FireStep::Retreating(Walker::to(&survey, &retreat::shelter(game, &survey)))
        }
        FireStep::Retreating(walker) => {
            walk(walker, game, &mut thinker, &mut controls)?;
            FireStep::Done
        }
        FireStep::Done => return None,
    };
    None
}

/// For a victim to land, or for a charge that it found in progress to be let go.
fn is_worth_waiting(game: &Match, thinker: &Thinker) -> bool {
    let is_hurried = game.clock() <= Some(NO_TIME_TO_THINK) && thinker.me.motion.is_grounded();
    game.charge().is_some() || (!is_hurried && game.worms().any(|worm| !worm.motion.is_grounded()))
}
