//! The rookie's whole art: a target, and the formula's high arc, blind to land and wind.

use bevy::math::Vec2;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg32;

use super::ballistics::{arcs, least_speed};
use super::situation::{Shot, Situation, least_by};
use super::survey::{Stand, Survey};
use crate::worms::sim::{Arsenal, Charge, Match, Placed, WeaponId, Worm};

/// How much faster than it must the rookie fires, which makes the high arc a real lob.
const SPARE_SPEED: f32 = 1.1;
/// How many charges from there up it tries, for the one whose angle lies nearest to a notch.
const NEIGHBOURS: u8 = 3;

/// The healthiest worm of a random other team.
pub(super) fn choose_target(situation: &Situation, dice: &mut Pcg32) -> Option<Placed<Worm>> {
    let mut teams: Vec<_> = situation.enemies().map(|worm| worm.team()).collect();
    teams.sort();
    teams.dedup();
    let team = teams.into_iter().choose(dice)?;
    let squad = situation.enemies().filter(|worm| worm.team() == team);
    let distance = |worm: &Placed<Worm>| worm.position.distance(situation.me.position) as u32;
    squad.min_by_key(|worm| (std::cmp::Reverse(worm.health), distance(worm))).copied()
}

fn weapon(game: &Match) -> WeaponId {
    Arsenal::of(game.rules().scheme).next().unwrap_or(game.active_team().weapon)
}

/// `None` if the target is out of range.
pub(super) fn lob(game: &Match, situation: &Situation, from: Vec2, target: Vec2) -> Option<Shot> {
    let blank = situation.blank_shot(game, weapon(game), from);
    let (spec, offset, pull) =
        (blank.weapon.spec(), target - from, Vec2::NEG_Y * game.rules().gravity);
    let least = Charge::for_speed(spec, least_speed(offset, pull) * SPARE_SPEED);
    let solutions = (least.0..least.0 + NEIGHBOURS).filter_map(|ticks| {
        let charge = Charge(ticks).min(Charge::FULL);
        let exact = arcs(offset, charge.speed(spec), pull)?.high;
        Some((Shot { charge, ..blank.along(exact) }, exact))
    });
    let rounding = |(shot, exact): &(Shot, Vec2)| shot.aim.direction(shot.facing).distance(*exact);
    least_by(solutions, rounding).map(|(shot, _)| shot)
}

/// The soonest stand from which the target is in range, or else the nearest to it.
pub(super) fn firing_line<'a>(game: &Match, survey: &'a Survey, target: Vec2) -> &'a Stand {
    let in_range = |stand: &&Stand| lob(game, &survey.situation, stand.position, target).is_some();
    survey
        .stands()
        .filter(in_range)
        .min_by_key(|stand| stand.time)
        .unwrap_or(survey.nearest(target))
}

/// As far as it can throw toward something out of range.
pub(super) fn long_shot(game: &Match, situation: &Situation, target: Vec2) -> Shot {
    let from = situation.me.position;
    situation
        .blank_shot(game, weapon(game), from)
        .along(Vec2::new((target.x - from.x).signum(), 1.0))
}
