//! The planner that tries shots against the land, the wind and its friends.

use super::{Decision, Deliberation, Planner};
use crate::worms::ai::mind::Strategy;
use crate::worms::ai::search::{Plan, Search};
use crate::worms::ai::survey::Survey;
use crate::worms::ai::thinker::Thinker;
use crate::worms::ai::walker::Walker;
use crate::worms::ai::{retreat, strategy};
use crate::worms::sim::{Match, Ticks};

const LONGEST_WALK: Ticks = Ticks::from_seconds(12.0);
/// With an enemy this near, in metres, it is worth looking at weapons for close quarters.
const CLOSE_QUARTERS: f32 = 9.0;
/// How many metres of a stroll's progress it gives up to avoid one point of exposure.
const CAUTION: f32 = 0.3;

pub(super) struct BySearch;

impl Planner for BySearch {
    fn longest_walk(&self) -> Ticks {
        LONGEST_WALK
    }

    fn choose_position(&self, game: &Match, survey: Survey, thinker: &mut Thinker) -> Deliberation {
        let errand = strategy::errand(game, &survey);
        if errand.is_none() && thinker.skill.seeks_vantage {
            return Deliberation::Searching(Box::new(Search::over(game, survey)), take_vantage);
        }
        let (strategy, stand) =
            errand.unwrap_or_else(|| strategy::whim(game, &survey, CAUTION, &mut thinker.dice));
        thinker.mind.strategy = Some(strategy);
        Decision::walk(Walker::to(&survey, &stand)).into()
    }

    fn choose_shot(&self, game: &Match, thinker: &mut Thinker) -> Deliberation {
        Deliberation::Searching(Box::new(Search::here(game, thinker.look(game))), take_best_shot)
    }

    fn might_do_better_up_close(&self, game: &Match, thinker: &Thinker) -> bool {
        let has_compared_places = thinker.skill.seeks_vantage
            && matches!(thinker.mind.strategy, Some(Strategy::Vantage | Strategy::Stay));
        let mut enemies = game.worms().filter(|worm| worm.team() != thinker.me.team());
        !has_compared_places
            && enemies.any(|enemy| enemy.position.distance(thinker.me.position) < CLOSE_QUARTERS)
    }

    fn find_firing_position(&self, game: &Match, survey: Survey, _: &mut Thinker) -> Deliberation {
        Deliberation::Searching(Box::new(Search::over(game, survey)), go_to_best_shot)
    }

    fn survey_retreat(&self, game: &Match, thinker: &Thinker) -> Option<Survey> {
        Some(Survey::new(thinker.look(game), retreat::horizon(game)))
    }
}

fn take_vantage(search: &Search, thinker: &mut Thinker) -> Decision {
    let stand =
        search.best().filter(Plan::is_decent).map_or(*search.survey.here(), |plan| plan.stand);
    thinker.mind.strategy =
        Some(if stand.time > Ticks(0) { Strategy::Vantage } else { Strategy::Stay });
    Decision::walk(Walker::to(&search.survey, &stand))
}

/// With no shot to be had from anywhere, that is one that digs, and so it closes in.
fn go_to_best_shot(search: &Search, _: &mut Thinker) -> Decision {
    let stand = search.best().map_or(*search.survey.here(), |plan| plan.stand);
    Decision::walk(Walker::to(&search.survey, &stand))
}

/// Doing nothing is better than a shot that does more harm than good.
fn take_best_shot(search: &Search, thinker: &mut Thinker) -> Decision {
    let plan = search.best().filter(|plan| plan.appraisal.worth() >= 0.0);
    thinker.mind.chosen = plan.and(thinker.mind.weighed.first().cloned());
    Decision {
        walker: Walker::staying(&search.survey.situation),
        shot: plan.map(|plan| plan.appraisal.shot),
        is_good: plan.is_some_and(|plan| plan.is_decent()),
    }
}
