//! The planner that tries shots against the land, the wind and its friends.

use worms_sim::{Match, Placed, Prop, PropKind, Temperament, Ticks};

use super::{Decision, Deliberation, Planner};
use crate::mind::Strategy;
use crate::search::{Plan, Search};
use crate::thinker::Thinker;
use crate::travel::{Survey, Walker};
use crate::works::best_work;
use crate::{inclination, retreat, strategy};

const LONGEST_WALK: Ticks = Ticks::from_seconds(12.0);
/// With an enemy this near, in metres, it is worth looking at weapons for close quarters.
const CLOSE_QUARTERS: f32 = 9.0;
/// A crate this near, in metres, may be worth a ride.
const CRATE_RANGE: f32 = 25.0;
/// A shot that is worth less than this is no reason to stay away from the enemy.
const FEEBLE: f32 = 8.0;
/// Nor is one that digs, unless it is worth this much: a burst some 6 m short of an enemy.
const NEARLY_DUG_OUT: f32 = 2.4;
/// How many metres of a stroll's progress it gives up to avoid one point of exposure.
const CAUTION: f32 = 0.3;

pub(super) struct BySearch;

impl Planner for BySearch {
    fn longest_walk(&self) -> Ticks {
        LONGEST_WALK
    }

    fn opens_with_rides(&self, game: &Match, thinker: &Thinker) -> bool {
        let is_crate_near = |prop: Placed<Prop>| {
            matches!(prop.kind, PropKind::Crate(_))
                && prop.position.distance(thinker.me.position) < CRATE_RANGE
        };
        let has_errand = game.rounds_to_sudden_death() == 0 || game.props().any(is_crate_near);
        let likes_to = match game.setup().team(thinker.me.team()).temperament {
            Some(Temperament::Acrobat) => true,
            Some(Temperament::Brawler) => !is_at_close_quarters(game, thinker),
            _ => false,
        };
        thinker.skill.thinks_ahead || (thinker.skill.is_seasoned && (has_errand || likes_to))
    }

    fn choose_position(&self, game: &Match, survey: Survey, thinker: &mut Thinker) -> Deliberation {
        let errand =
            strategy::errand(game, &survey).or_else(|| inclination::favourite_stand(game, &survey));
        if errand.is_none() && thinker.skill.seeks_vantage {
            return Deliberation::Searching(
                Box::new(Search::over(game, survey, thinker)),
                take_vantage,
            );
        }
        let (strategy, stand) =
            errand.unwrap_or_else(|| strategy::whim(game, &survey, CAUTION, &mut thinker.dice));
        thinker.mind.strategy = Some(strategy);
        Decision::walk(Walker::to(&survey, &stand)).into()
    }

    fn choose_shot(&self, game: &Match, thinker: &mut Thinker) -> Deliberation {
        Deliberation::Searching(Box::new(Search::here(game, thinker)), take_best_shot)
    }

    fn might_do_better_up_close(&self, game: &Match, thinker: &Thinker) -> bool {
        let has_compared_places = thinker.skill.seeks_vantage
            && matches!(thinker.mind.strategy, Some(Strategy::Vantage | Strategy::Stay));
        thinker.skill.is_seasoned && !has_compared_places && is_at_close_quarters(game, thinker)
    }

    fn find_firing_position(
        &self,
        game: &Match,
        survey: Survey,
        thinker: &mut Thinker,
    ) -> Deliberation {
        Deliberation::Searching(Box::new(Search::over(game, survey, thinker)), go_to_best_shot)
    }

    fn survey_retreat(&self, game: &Match, thinker: &Thinker) -> Option<Survey> {
        (!game.rules().rooted).then(|| Survey::new(thinker.look(game), retreat::horizon(game)))
    }
}

fn is_at_close_quarters(game: &Match, thinker: &Thinker) -> bool {
    let mut enemies = game.enemies_of(thinker.me.team());
    enemies.any(|enemy| enemy.position.distance(thinker.me.position) < CLOSE_QUARTERS)
}

fn take_vantage(_: &Match, search: &Search, thinker: &mut Thinker) -> Decision {
    let stand =
        search.best().filter(Plan::is_decent).map_or(*search.survey.here(), |plan| plan.stand);
    thinker.mind.strategy =
        Some(if stand.time > Ticks(0) { Strategy::Vantage } else { Strategy::Stay });
    Decision::walk(Walker::to(&search.survey, &stand))
}

/// With no shot to be had from anywhere, it closes in.
fn go_to_best_shot(game: &Match, search: &Search, thinker: &mut Thinker) -> Decision {
    let shooting_place = search.best().filter(|plan| {
        plan.appraisal.toll.worth >= FEEBLE || plan.appraisal.other_worth >= NEARLY_DUG_OUT
    });
    let stand = shooting_place.map(|plan| plan.stand).unwrap_or_else(|| {
        thinker.mind.strategy = Some(Strategy::CloseIn);
        strategy::closest_approach(game, &search.survey)
    });
    Decision::walk(Walker::to(&search.survey, &stand))
}

/// Or a teleport, a tunnel or a girder, if that is worth more.
fn take_best_shot(game: &Match, search: &Search, thinker: &mut Thinker) -> Decision {
    let (plan, situation) = (search.best_to_take(), &search.survey.situation);
    let shot = plan.map(|plan| (plan.appraisal.shot, plan.appraisal.worth()));
    let may_work = thinker.skill.is_seasoned && game.shots_fired() == 0;
    let to_beat = shot.map_or(0.0, |(_, worth)| worth);
    let work = may_work.then(|| best_work(game, situation, to_beat, &mut thinker.dice)).flatten();
    let chosen = work.or(shot);
    thinker.mind.show_choice(game, situation, chosen);
    Decision {
        walker: Walker::staying(situation),
        shot: chosen.map(|(shot, _)| shot),
        is_good: plan.is_some_and(|plan| plan.is_decent()),
    }
}
