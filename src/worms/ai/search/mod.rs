//! Goes through stands × weapons × targets × arcs, a little on each tick, for the best shot.
//! Estimates rank them, and the best few are then rehearsed.

mod finalists;
mod plan;
mod steadiness;

use bevy::math::Vec2;
pub(super) use plan::Plan;
use steadiness::{is_aimed, steadiest};
use worms_sim::{Match, Shot, Ticks, Usage, WeaponId};

use super::appraisal::Appraisal;
use super::candidates::{aimed_at, gambles};
use super::estimate::{Depth, estimate};
use super::prospects::{promising_stands, targets};
use super::rehearsal::Rehearsal;
use super::stock::Repertoire;
use super::thinker::Thinker;
use super::travel::{Stand, Survey};

/// The budget for one tick, in ticks of imagined flight. Work, not time, so that a match comes out
/// the same on any machine.
const WORK_PER_TICK: u32 = 4000;
/// Notches of aim and ticks of charge that lead to a shot's neighbours on the lattice.
const NEIGHBOURS: [(i16, i8); 8] =
    [(1, 0), (-1, 0), (4, 0), (-4, 0), (10, 0), (-10, 0), (0, 1), (0, -1)];
/// From a place that it has yet to go to, it aims at no more than this many.
const TARGETS_ELSEWHERE: usize = 2;
/// It gambles only with the first few thrown weapons, which are the plain ones.
const GAMBLED_WEAPONS: usize = 2;

#[derive(Clone, Copy)]
enum Attempt {
    AimAt(Vec2),
    GambleAt(Vec2),
    Refine,
}

pub(super) struct Search {
    pub(super) survey: Survey,
    /// Taken from the end.
    attempts: Vec<(Attempt, Shot, Stand)>,
    /// Best first.
    plans: Vec<Plan>,
    /// Those that it has not thought of yet.
    other_weapons: Vec<WeaponId>,
    has_gambled: bool,
    refinements_left: u8,
    /// The one in progress, and the rank of its plan.
    rehearsal: Option<(Rehearsal, usize)>,
    rehearsals_done: u8,
    /// What the next enemy could do if no shot were taken.
    usual_reply: Option<f32>,
    pub(super) shots_tried: u32,
}

impl Search {
    /// For the shot to take from exactly where the worm stands.
    pub(super) fn here(game: &Match, thinker: &Thinker) -> Self {
        let survey = Survey::new(thinker.look(game), Ticks(0));
        let refinements_left = thinker.skill.refinements;
        Self { refinements_left, has_gambled: false, ..Self::over(game, survey, thinker) }
    }

    /// For the best place to shoot from, among those in a finished survey.
    pub(super) fn over(game: &Match, survey: Survey, thinker: &Thinker) -> Self {
        let Repertoire { staples, mut specials } = thinker.repertoire(game);
        let other_weapons = specials.split_off(specials.len().min(thinker.skill.repertoire));
        let stands = promising_stands(game, &survey);
        let mut search = Self {
            survey,
            attempts: Vec::new(),
            plans: Vec::new(),
            other_weapons,
            has_gambled: true,
            refinements_left: 0,
            rehearsal: None,
            rehearsals_done: 0,
            usual_reply: None,
            shots_tried: 0,
        };
        // Where a staple gets through, so will the rest, and they are tried once it is there.
        let elsewhere = staples.iter().filter(|&&id| game.weapon(id).usage != Usage::Pointed);
        let elsewhere: Vec<_> = elsewhere.chain(specials.first()).copied().collect();
        for &stand in stands[1..].iter().rev() {
            search.plan_attempts(game, &elsewhere, stand);
        }
        search.plan_attempts(game, &[specials, staples].concat(), stands[0]);
        search
    }

    fn plan_attempts(&mut self, game: &Match, weapons: &[WeaponId], stand: Stand) {
        let situation = &self.survey.situation;
        let mut targets = targets(situation, stand.position);
        if stand.time > Ticks(0) {
            targets.truncate(TARGETS_ELSEWHERE);
        }
        for &target in targets.iter().rev() {
            let blank = |weapon| situation.blank_shot(game, weapon, stand.position);
            self.attempts.extend(
                weapons.iter().map(|&weapon| (Attempt::AimAt(target), blank(weapon), stand)),
            );
        }
    }

    pub(super) fn best(&self) -> Option<Plan> {
        self.plans.first().copied()
    }

    pub(super) fn best_to_take(&self) -> Option<Plan> {
        let is_seasoned = self.survey.situation.skill.is_seasoned;
        self.plans.iter().find(|plan| plan.is_better_than_nothing(is_seasoned)).copied()
    }

    /// The best shot of each attempt, best first.
    pub(super) fn ranking(&self) -> impl Iterator<Item = Appraisal> {
        self.plans.iter().map(|plan| plan.appraisal)
    }

    /// Does one tick's work, and tells whether the search is complete.
    pub(super) fn advance(&mut self, game: &Match, thinker: &mut Thinker) -> bool {
        let mut work = 0;
        while work < WORK_PER_TICK {
            if self.attempts.is_empty() {
                self.think_again(game);
            }
            let Some((attempt, shot, stand)) = self.attempts.pop() else {
                return self.rehearse(game, thinker, work);
            };
            let shots = match attempt {
                Attempt::AimAt(target) => aimed_at(game, &self.survey.situation, shot, target),
                Attempt::GambleAt(target) => gambles(game, shot, target, &mut thinker.dice),
                Attempt::Refine => vec![shot],
            };
            self.try_shots(game, &shots, stand, &mut work);
        }
        false
    }

    fn try_shots(&mut self, game: &Match, shots: &[Shot], stand: Stand, work: &mut u32) {
        let situation = &self.survey.situation;
        self.shots_tried += shots.len() as u32;
        let Some((mut appraisal, risk)) = steadiest(game, situation, shots, work) else { return };
        if situation.skill.sees_consequences && appraisal.reaches_anyone {
            appraisal = estimate(game, situation, appraisal.shot, Depth::Landings, work);
        } else if game.weapon(appraisal.shot.weapon).traits().burns {
            appraisal = estimate(game, situation, appraisal.shot, Depth::Full, work);
        }
        appraisal.other_worth -= risk;
        self.rank(Plan { appraisal, stand, is_rehearsed: false });
    }

    fn rank(&mut self, plan: Plan) {
        let rank = self.plans.partition_point(|other| other.merit() >= plan.merit());
        self.plans.insert(rank, plan);
    }

    /// With the direct shots tried: tries other weapons and then gambles if none was any good, and
    /// then polishes the best.
    fn think_again(&mut self, game: &Match) {
        if !self.best().is_some_and(|best| best.is_decent()) && !self.other_weapons.is_empty() {
            let weapons = std::mem::take(&mut self.other_weapons);
            return self.plan_attempts(game, &weapons, *self.survey.here());
        }
        let Some(best) = self.best() else { return };
        let situation = &self.survey.situation;
        let may_gamble = !self.has_gambled && game.shots_fired() == 0;
        self.has_gambled = true;
        if may_gamble && !best.is_decent() {
            let thrown = game
                .usable_weapons()
                .filter(|&id| game.weapon(id).usage == Usage::Charged)
                .take(GAMBLED_WEAPONS);
            for weapon in thrown {
                let blank = situation.blank_shot(game, weapon, best.stand.position);
                let targets = targets(situation, blank.from).into_iter();
                self.attempts
                    .extend(targets.map(|target| (Attempt::GambleAt(target), blank, best.stand)));
            }
        } else if self.refinements_left > 0 && is_aimed(game, best.appraisal.shot) {
            self.refinements_left -= 1;
            let neighbours =
                NEIGHBOURS.map(|(notches, ticks)| best.appraisal.shot.nudged(notches, ticks));
            self.attempts.extend(neighbours.map(|shot| (Attempt::Refine, shot, best.stand)));
        }
    }
}
