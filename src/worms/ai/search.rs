//! Goes through stands × weapons × targets × arcs, a little on each tick, for the best shot.
//! Estimates rank them, and the best few are then rehearsed.

use bevy::math::Vec2;

use super::appraisal::Appraisal;
use super::candidates::{aimed_at, gambles};
use super::estimate::{Depth, estimate};
use super::prospects::{promising_stands, targets};
use super::rehearsal::Rehearsal;
use super::reply::worst_reply;
use super::situation::{Situation, least_by};
use super::skill::Hand;
use super::stock::Repertoire;
use super::thinker::Thinker;
use super::travel::{Stand, Survey};
use crate::worms::sim::{Match, Shot, Ticks, Usage, WeaponId};

/// The budget for one tick, in ticks of imagined flight. Work, not time, so that a match comes out
/// the same on any machine.
const WORK_PER_TICK: u32 = 4000;
/// The least damage that makes a shot worth stopping for.
const DECENT_DAMAGE: f32 = 20.0;
/// What a second of walking costs, in the units of [`Appraisal::worth`].
const WALKING_COST: f32 = 0.25;
/// Notches of aim and ticks of charge that lead to a shot's neighbours on the lattice.
const NEIGHBOURS: [(i16, i8); 8] =
    [(1, 0), (-1, 0), (4, 0), (-4, 0), (10, 0), (-10, 0), (0, 1), (0, -1)];
/// How much a shot is marked down for each likely slip of the hand that would spoil it.
const SLIP_WEIGHT: f32 = 0.33;
/// How many of an attempt's best shots are tested for slips.
const MOST_TESTED_FOR_SLIPS: usize = 4;
/// From a place that it has yet to go to, it aims at no more than this many.
const TARGETS_ELSEWHERE: usize = 2;
/// It gambles only with the first few thrown weapons, which are the plain ones.
const GAMBLED_WEAPONS: usize = 2;
/// A shot that could hurt it is rehearsed before it is taken, up to this many in all.
const MOST_REHEARSALS: u8 = 8;
/// The enemy's reply is only a guess, and counts for this much.
const REPLY_WEIGHT: f32 = 0.25;
/// The work of one tick of a rehearsal.
const REHEARSAL_WORK: u32 = 40;

#[derive(Clone, Copy)]
enum Attempt {
    AimAt(Vec2),
    GambleAt(Vec2),
    Refine,
}

/// A shot, and the place to go for it.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) appraisal: Appraisal,
    pub(super) stand: Stand,
    is_rehearsed: bool,
}

impl Plan {
    /// Doing nothing is better than a shot that does more harm than good, and than one that may
    /// kill the worm for all it knows.
    fn is_better_than_nothing(&self, is_seasoned: bool) -> bool {
        let is_rash = is_seasoned && self.appraisal.is_close_to_home && !self.is_rehearsed;
        !is_rash && (self.appraisal.worth() > 0.0 || self.appraisal.toll.is_fair_trade())
    }

    pub(super) fn is_decent(&self) -> bool {
        self.appraisal.toll.damage > 0.0 && self.appraisal.worth() >= DECENT_DAMAGE
    }

    fn merit(&self) -> f32 {
        self.appraisal.worth() - WALKING_COST * self.stand.time.seconds() - self.stand.fare
    }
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
        let stands = promising_stands(&survey);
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

    /// Spends the rest of a tick's work on the finalists, and tells whether there are no more.
    fn rehearse(&mut self, game: &Match, thinker: &mut Thinker, mut work: u32) -> bool {
        while work < WORK_PER_TICK {
            work += REHEARSAL_WORK;
            let (Some((rehearsal, rank)), Some(fork)) = (&mut self.rehearsal, &mut thinker.fork)
            else {
                let Some(rank) = self.next_finalist() else { return true };
                let (situation, shot) = (&self.survey.situation, self.plans[rank].appraisal.shot);
                self.rehearsal =
                    Some((Rehearsal::begin(thinker.fork(game), game, situation, shot), rank));
                continue;
            };
            if rehearsal.advance(fork, game) {
                let mut plan = self.plans.remove(*rank);
                plan.appraisal.toll = rehearsal.toll(fork, game, &self.survey.situation);
                let Situation { skill, me, .. } = self.survey.situation;
                if skill.thinks_ahead {
                    let usual = *self
                        .usual_reply
                        .get_or_insert_with(|| worst_reply(game, me.id, None, &mut work));
                    plan.appraisal.other_worth +=
                        REPLY_WEIGHT * (usual - worst_reply(fork, me.id, None, &mut work));
                }
                self.rank(Plan { is_rehearsed: true, ..plan });
                (self.rehearsal, self.rehearsals_done) = (None, self.rehearsals_done + 1);
            }
        }
        false
    }

    /// Beyond the least number, only a plan that would otherwise be taken on trust is rehearsed.
    fn next_finalist(&self) -> Option<usize> {
        let skill = self.survey.situation.skill;
        let [least, most] = skill.finalists;
        let (rank, plan) = self.plans.iter().enumerate().find(|(_, plan)| !plan.is_rehearsed)?;
        let Appraisal { reaches_anyone, is_close_to_home, .. } = plan.appraisal;
        let is_in_doubt = is_close_to_home || (reaches_anyone && skill.sees_consequences);
        let is_due = self.rehearsals_done < least || (rank == 0 && self.rehearsals_done < most);
        let is_rash = rank == 0
            && is_close_to_home
            && skill.is_seasoned
            && self.rehearsals_done < MOST_REHEARSALS;
        ((is_due && is_in_doubt) || is_rash).then_some(rank)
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

/// Whether the crosshair and the charge make any difference to it.
fn is_aimed(game: &Match, shot: Shot) -> bool {
    !matches!(game.weapon(shot.weapon).usage, Usage::Dropped | Usage::Pointed)
}

/// The best of some shots, and the worth that it risks. The AI knows its own hand, and so dislikes
/// a shot that only works if it is perfect.
fn steadiest(
    game: &Match,
    situation: &Situation,
    shots: &[Shot],
    work: &mut u32,
) -> Option<(Appraisal, f32)> {
    let Hand { notches, ticks_of_charge, .. } = situation.skill.hand;
    let knows_its_hand = situation.skill.is_seasoned && notches > 0.0;
    let mut glance = |shot| estimate(game, situation, shot, Depth::Glance, work);
    let mut glances: Vec<_> = shots.iter().map(|&shot| glance(shot)).collect();
    glances.sort_by(|a, b| b.worth().total_cmp(&a.worth()));
    let mut tested: Vec<(Appraisal, f32)> = Vec::new();
    for appraisal in glances.into_iter().take(MOST_TESTED_FOR_SLIPS) {
        if tested.iter().any(|(other, risk)| other.worth() - risk >= appraisal.worth()) {
            break;
        }
        let mut loss = |way: f32| {
            let slip = appraisal.shot.nudged((way * notches) as i16, (way * ticks_of_charge) as i8);
            (appraisal.worth() - glance(slip).worth()).max(0.0)
        };
        let can_slip =
            appraisal.toll.damage > 0.0 && knows_its_hand && is_aimed(game, appraisal.shot);
        let risk = if can_slip { SLIP_WEIGHT * (loss(-1.0) + loss(1.0)) } else { 0.0 };
        tested.push((appraisal, risk));
    }
    least_by(tested, |(appraisal, risk)| risk - appraisal.worth())
}
