//! Holds fire for the charge, lets go, and retreats. A gun goes back to aim its next shot.

use bevy::ecs::prelude::*;
use worms_sim::{Controls, Match, Phase};

use super::{AiPlayer, AiState, AimStep, FireStep, walk};
use crate::deadlines::no_time_to_think;
use crate::shelter::ShelterSearch;

/// In metres, from where a tunnel should end.
const THERE: f32 = 0.1;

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
            gunner.stopping_place(game).map_or(FireStep::AwaitingCalm, FireStep::Boring)
        }
        FireStep::Boring(stop) if game.ride().is_some() => {
            *controls = Controls::FIRE.when(thinker.me.position.distance(*stop) < THERE);
            return None;
        }
        FireStep::Boring(_) => FireStep::AwaitingCalm,
        FireStep::AwaitingCalm if !thinker.me.motion.is_grounded() => return None,
        FireStep::AwaitingCalm if !may_fire_again => thinker
            .planner()
            .survey_retreat(game, &thinker)
            .map_or(FireStep::Done, FireStep::Surveying),
        FireStep::AwaitingCalm if is_worth_waiting(game) => return None,
        FireStep::AwaitingCalm => {
            let next_shot = thinker.planner().choose_shot(game, &mut thinker);
            return Some(AiState::Aim(AimStep::FindingShot(next_shot)));
        }
        FireStep::Surveying(survey) => {
            FireStep::FindingShelter(ShelterSearch::over(game, survey.advance(game)?))
        }
        FireStep::FindingShelter(search) => {
            FireStep::Retreating(search.advance(game, &mut thinker)?)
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
fn is_worth_waiting(game: &Match) -> bool {
    let is_hurried = game.clock() <= Some(no_time_to_think(game));
    game.charge().is_some() || (!is_hurried && game.worms().any(|worm| !worm.motion.is_grounded()))
}
