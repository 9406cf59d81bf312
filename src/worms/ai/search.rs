//! Goes through stands × weapons × targets × arcs, a little on each tick, for the best shot.

use bevy::math::Vec2;
use rand_pcg::Pcg32;

use super::appraisal::{Appraisal, Depth, appraise};
use super::candidates::{aimed_at, gambles};
use super::prospects::{promising_stands, targets};
use super::situation::{Shot, Situation, least_by};
use super::skill::Skill;
use super::survey::{Stand, Survey};
use crate::worms::sim::{Arsenal, Delivery, Match, Ticks};

/// The budget for one tick, in ticks of imagined flight. Work, not time, so that a match comes out
/// the same on any machine.
const WORK_PER_TICK: u32 = 3000;
/// The least damage that makes a shot worth stopping for.
const DECENT_DAMAGE: f32 = 20.0;
/// What a second of walking costs, in the units of [`Appraisal::worth`].
const WALKING_COST: f32 = 0.25;
/// Notches of aim and ticks of charge that lead to a shot's neighbours on the lattice.
const NEIGHBOURS: [(i16, i8); 8] =
    [(1, 0), (-1, 0), (4, 0), (-4, 0), (10, 0), (-10, 0), (0, 1), (0, -1)];
/// How much a shot is marked down for each likely slip of the hand that would spoil it.
const SLIP_WEIGHT: f32 = 0.33;
/// How many of a job's best shots are tested for slips.
const FINALISTS: usize = 4;

#[derive(Clone, Copy)]
enum Job {
    AimAt(Vec2),
    GambleAt(Vec2),
    Refine,
}

/// A shot, and the place to go for it.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) appraisal: Appraisal,
    pub(super) stand: Stand,
}

impl Plan {
    pub(super) fn is_decent(&self) -> bool {
        let Appraisal { damage, worth, .. } = self.appraisal;
        damage > 0.0 && worth >= DECENT_DAMAGE
    }

    fn merit(&self) -> f32 {
        self.appraisal.worth - WALKING_COST * self.stand.time.seconds()
    }
}

pub(super) struct Search {
    pub(super) survey: Survey,
    /// Taken from the end.
    jobs: Vec<(Job, Shot, Stand)>,
    /// Best first.
    plans: Vec<Plan>,
    has_gambled: bool,
    refinements_left: u8,
    pub(super) shots_tried: u32,
}

impl Search {
    /// For the shot to take from exactly where the worm stands.
    pub(super) fn here(game: &Match, situation: Situation) -> Self {
        let refinements_left = situation.skill.refinements;
        Self {
            refinements_left,
            has_gambled: false,
            ..Self::over(game, Survey::new(situation, Ticks(0)))
        }
    }

    /// For the best place to shoot from, among those in a finished survey.
    pub(super) fn over(game: &Match, survey: Survey) -> Self {
        let situation = &survey.situation;
        let team = game.active_team();
        let weapons = Arsenal::all().filter(|&weapon| match game.shots_fired() {
            0 => team.has(weapon),
            _ => weapon == team.weapon,
        });
        let mut jobs = Vec::new();
        for stand in promising_stands(&survey) {
            for target in targets(situation, stand.position) {
                let blank = |weapon| situation.blank_shot(game, weapon, stand.position);
                jobs.extend(
                    weapons.clone().map(|weapon| (Job::AimAt(target), blank(weapon), stand)),
                );
            }
        }
        jobs.reverse();
        Self {
            survey,
            jobs,
            plans: Vec::new(),
            has_gambled: true,
            refinements_left: 0,
            shots_tried: 0,
        }
    }

    pub(super) fn best(&self) -> Option<Plan> {
        self.plans.first().copied()
    }

    /// The best shot of each job, best first.
    pub(super) fn ranking(&self) -> impl Iterator<Item = Appraisal> {
        self.plans.iter().map(|plan| plan.appraisal)
    }

    /// Does one tick's work, and tells whether the search is complete.
    pub(super) fn advance(&mut self, game: &Match, dice: &mut Pcg32) -> bool {
        let mut work = 0;
        while work < WORK_PER_TICK {
            if self.jobs.is_empty() {
                self.think_again(game);
            }
            let Some((job, shot, stand)) = self.jobs.pop() else { return true };
            let shots = match job {
                Job::AimAt(target) => aimed_at(game, shot, target),
                Job::GambleAt(target) => gambles(shot, target, dice),
                Job::Refine => vec![shot],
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
            appraisal = appraise(game, situation, appraisal.shot, Depth::FollowThrough, work);
        }
        appraisal.worth -= risk;
        let plan = Plan { appraisal, stand };
        let rank = self.plans.partition_point(|other| other.merit() >= plan.merit());
        self.plans.insert(rank, plan);
    }

    /// With the direct shots tried: gambles if none was any good, then polishes the best.
    fn think_again(&mut self, game: &Match) {
        let Some(best) = self.best() else { return };
        let situation = &self.survey.situation;
        if !std::mem::replace(&mut self.has_gambled, true)
            && !best.is_decent()
            && game.shots_fired() == 0
        {
            let thrown = Arsenal::all().filter(|&weapon| {
                game.active_team().has(weapon) && weapon.spec().delivery == Delivery::Launched
            });
            for weapon in thrown {
                let blank = situation.blank_shot(game, weapon, best.stand.position);
                let targets = targets(situation, blank.from).into_iter();
                self.jobs.extend(targets.map(|target| (Job::GambleAt(target), blank, best.stand)));
            }
        } else if self.refinements_left > 0 {
            self.refinements_left -= 1;
            let neighbours =
                NEIGHBOURS.map(|(notches, ticks)| best.appraisal.shot.nudged(notches, ticks));
            self.jobs.extend(neighbours.map(|shot| (Job::Refine, shot, best.stand)));
        }
    }
}

/// The best of some shots, and the worth that it risks. The AI knows its own hand, and so dislikes
/// a shot that only works if it is perfect.
fn steadiest(
    game: &Match,
    situation: &Situation,
    shots: &[Shot],
    work: &mut u32,
) -> Option<(Appraisal, f32)> {
    let Skill { aim_error, charge_error, .. } = situation.skill;
    let mut glance = |shot| appraise(game, situation, shot, Depth::Glance, work);
    let mut glances: Vec<_> = shots.iter().map(|&shot| glance(shot)).collect();
    glances.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    let mut tested: Vec<(Appraisal, f32)> = Vec::new();
    for appraisal in glances.into_iter().take(FINALISTS) {
        if tested.iter().any(|(other, risk)| other.worth - risk >= appraisal.worth) {
            break;
        }
        let mut loss = |way: f32| {
            let slip = appraisal.shot.nudged((way * aim_error) as i16, (way * charge_error) as i8);
            (appraisal.worth - glance(slip).worth).max(0.0)
        };
        let risk =
            if appraisal.damage > 0.0 { SLIP_WEIGHT * (loss(-1.0) + loss(1.0)) } else { 0.0 };
        tested.push((appraisal, risk));
    }
    least_by(tested, |(appraisal, risk)| risk - appraisal.worth)
}
