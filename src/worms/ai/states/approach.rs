//! Walks to a better shot, if it needs one.

use bevy::ecs::prelude::*;
use worms_sim::{Match, Ticks};

use super::aim::take_aim;
use super::{AiPlayer, AiState, ApproachStep, survey, walk};
use crate::deadlines::{last_call, no_time_to_think, surveying_time};
use crate::stock::has_gear_to_take_off;
use crate::thinker::Thinker;
use crate::travel::{Progress, Survey};

const LONGEST_APPROACH: Ticks = Ticks::from_seconds(24.0);
/// How many times in a turn it will set out.
const MOST_APPROACHES: u8 = 3;

pub(super) fn approach(InRef(game): InRef<Match>, player: AiPlayer) -> Option<AiState> {
    let (mut state, mut thinker, mut controls) = player.into_inner();
    let AiState::Approach(step) = &mut *state else { return None };
    let (planner, thinker) = (thinker.planner(), &mut *thinker);
    *step = match step {
        // With no shot, it uses the rest of the clock to get somewhere that may have one.
        ApproachStep::Staying(None) if !thinker.has_given_up && !game.rules().rooted => {
            thinker.has_given_up = true;
            let horizon = game.clock().unwrap_or_default() - surveying_time(game);
            ApproachStep::Surveying(Survey::new(thinker.look(game), horizon.min(LONGEST_APPROACH)))
        }
        ApproachStep::Staying(shot) => return Some(AiState::Aim(take_aim(*shot, game, thinker))),
        ApproachStep::Surveying(survey) => ApproachStep::FindingPlace(
            planner.find_firing_position(game, survey.advance(game)?, thinker),
        ),
        ApproachStep::FindingPlace(deliberation) => {
            ApproachStep::Walking(deliberation.advance(game, thinker)?.walker)
        }
        ApproachStep::Walking(walker) => {
            let is_lost = matches!(walk(walker, game, thinker, &mut controls)?, Progress::Lost);
            if thinker.has_given_up && game.clock() <= Some(no_time_to_think(game)) {
                return Some(AiState::Aim(take_aim(None, game, thinker)));
            }
            let another_try = if is_lost { set_out(game, thinker, true) } else { None };
            another_try
                .unwrap_or_else(|| ApproachStep::FindingShot(planner.choose_shot(game, thinker)))
        }
        ApproachStep::FindingShot(deliberation) => {
            ApproachStep::Staying(deliberation.advance(game, thinker)?.shot)
        }
    };
    None
}

/// `None` once it has tried often enough, or has no time or no way to. Gear is only for one that
/// `is_stuck` with no decent shot.
pub(super) fn set_out(game: &Match, thinker: &mut Thinker, is_stuck: bool) -> Option<ApproachStep> {
    let rides = is_stuck && thinker.skill.is_seasoned;
    let can_move = !game.rules().rooted || (rides && has_gear_to_take_off(game));
    if !can_move
        || thinker.approaches == MOST_APPROACHES
        || game.clock() <= Some(last_call(game) + surveying_time(game))
    {
        return None;
    }
    thinker.approaches += 1;
    thinker.mind.chosen = None;
    Some(ApproachStep::Surveying(survey(game, thinker, LONGEST_APPROACH, rides)))
}
