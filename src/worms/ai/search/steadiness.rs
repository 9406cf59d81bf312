//! Picks, among shots at one target, the one that best forgives a slip of the hand.

use worms_sim::{Match, Shot, Usage};

use crate::appraisal::Appraisal;
use crate::estimate::{Depth, estimate};
use crate::situation::{Situation, least_by};
use crate::skill::Hand;

/// How much a shot is marked down for each likely slip of the hand that would spoil it.
const SLIP_WEIGHT: f32 = 0.33;
/// How many of an attempt's best shots are tested for slips.
const MOST_TESTED_FOR_SLIPS: usize = 4;

/// Whether the crosshair and the charge make any difference to it.
pub(super) fn is_aimed(game: &Match, shot: Shot) -> bool {
    !matches!(game.weapon(shot.weapon).usage, Usage::Dropped | Usage::Pointed)
}

/// The best of some shots, and the worth that it risks. The AI knows its own hand, and so dislikes
/// a shot that only works if it is perfect.
pub(super) fn steadiest(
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
