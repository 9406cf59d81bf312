//! Walks to a better shot, if it needs one.

use bevy::ecs::prelude::*;

use super::aim::take_aim;
use super::{AiPlayer, AiState, ApproachStep, LAST_CALL, SURVEYING_TIME, survey, walk};
use crate::worms::ai::thinker::Thinker;
use crate::worms::ai::walker::Progress;
use crate::worms::sim::{Match, Ticks};

const LONGEST_APPROACH: Ticks = Ticks::from_seconds(24.0);
/// How many times in a turn it will set out.
const MOST_APPROACHES: u8 = 3;

pub(super) fn approach(InRef(game): InRef<Match>, player: AiPlayer) -> Option<AiState> {
    let (mut state, mut thinker, mut controls) = player.into_inner();
    let AiState::Approach(step) = &mut *state else { return None };
    let (planner, thinker) = (thinker.planner(), &mut *thinker);
    *step = match step {
        ApproachStep::Staying(shot) => return Some(AiState::Aim(take_aim(*shot, game, thinker))),
        ApproachStep::Surveying(survey) => ApproachStep::FindingPlace(
            planner.find_firing_position(game, survey.advance(game)?, thinker),
        ),
        ApproachStep::FindingPlace(deliberation) => {
            ApproachStep::Walking(deliberation.advance(game, thinker)?.walker)
        }
        ApproachStep::Walking(walker) => {
            let is_lost = matches!(walk(walker, game, thinker, &mut controls)?, Progress::Lost);
            let another_try = if is_lost { set_out(game, thinker) } else { None };
            another_try
                .unwrap_or_else(|| ApproachStep::FindingShot(planner.choose_shot(game, thinker)))
        }
        ApproachStep::FindingShot(deliberation) => {
            ApproachStep::Staying(deliberation.advance(game, thinker)?.shot)
        }
    };
    None
}

/// `None` once it has tried often enough, or has no time to.
pub(super) fn set_out(game: &Match, thinker: &mut Thinker) -> Option<ApproachStep> {
    if thinker.approaches == MOST_APPROACHES || game.clock() <= Some(LAST_CALL + SURVEYING_TIME) {
        return None;
    }
    thinker.approaches += 1;
    thinker.mind.chosen = None;
    Some(ApproachStep::Surveying(survey(game, thinker, LONGEST_APPROACH)))
}
