//! The rookie's planner: a target, and the formula's high arc, blind to land and wind.

use bevy::math::Vec2;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg32;
use worms_sim::{Charge, Match, Placed, Shot, Ticks, Worm};

use super::{Decision, Deliberation, Planner};
use crate::ballistics::{arcs, least_speed};
use crate::situation::{Situation, least_by};
use crate::strategy;
use crate::thinker::Thinker;
use crate::travel::{Survey, Walker};

/// How much faster than it must the rookie fires, which makes the high arc a real lob.
const SPARE_SPEED: f32 = 1.1;
/// How many charges from there up it tries, for the one whose angle lies nearest to a notch.
const NEIGHBOURS: u8 = 3;

pub(super) struct ByFormula;

impl Planner for ByFormula {
    fn longest_walk(&self) -> Ticks {
        strategy::STROLL
    }

    fn opens_with_rides(&self, _: &Match, _: &Thinker) -> bool {
        false
    }

    fn choose_position(&self, game: &Match, survey: Survey, thinker: &mut Thinker) -> Deliberation {
        let (strategy, stand) = strategy::whim(game, &survey, 0.0, &mut thinker.dice);
        thinker.mind.strategy = Some(strategy);
        Decision::walk(Walker::to(&survey, &stand)).into()
    }

    /// If its target is out of range, that is a shot at whoever is nearest.
    fn choose_shot(&self, game: &Match, thinker: &mut Thinker) -> Deliberation {
        let (situation, from) = (thinker.look(game), thinker.me.position);
        let known = thinker.mind.target.and_then(|target| game.worm(target));
        let target = known.or_else(|| choose_target(&situation, &mut thinker.dice));
        thinker.mind.target = target.map(|target| target.id);
        let wanted = target.and_then(|target| lob(game, &situation, from, target.position));
        let shot = wanted.or_else(|| {
            let nearest = situation.nearest_enemy(from)?.position;
            lob(game, &situation, from, nearest).or_else(|| long_shot(game, &situation, nearest))
        });
        thinker.mind.show_guess(game, &situation, shot);
        Decision { walker: Walker::staying(&situation), shot, is_good: wanted.is_some() }.into()
    }

    fn might_do_better_up_close(&self, _: &Match, _: &Thinker) -> bool {
        false
    }

    /// The soonest stand from which the target is in range, or else the nearest to it.
    fn find_firing_position(
        &self,
        game: &Match,
        survey: Survey,
        thinker: &mut Thinker,
    ) -> Deliberation {
        let target = thinker.mind.target.and_then(|target| game.worm(target));
        let target = target.map_or(thinker.me.position, |target| target.position);
        let in_range = survey
            .stands()
            .filter(|stand| lob(game, &survey.situation, stand.position, target).is_some());
        let stand = in_range.min_by_key(|stand| stand.time).unwrap_or(survey.nearest(target));
        Decision::walk(Walker::to(&survey, stand)).into()
    }

    fn survey_retreat(&self, _: &Match, _: &Thinker) -> Option<Survey> {
        None
    }
}

/// The healthiest worm of a random other team.
fn choose_target(situation: &Situation, dice: &mut Pcg32) -> Option<Placed<Worm>> {
    let mut teams: Vec<_> = situation.enemies().map(|worm| worm.team()).collect();
    teams.sort();
    teams.dedup();
    let team = teams.into_iter().choose(dice)?;
    let squad = situation.enemies().filter(|worm| worm.team() == team);
    let distance = |worm: &Placed<Worm>| worm.position.distance(situation.me.position) as u32;
    squad.min_by_key(|worm| (std::cmp::Reverse(worm.health), distance(worm))).copied()
}

/// `None` if the target is out of range.
fn lob(game: &Match, situation: &Situation, from: Vec2, target: Vec2) -> Option<Shot> {
    let blank = situation.blank_shot(game, game.usable_weapons().next()?, from);
    let (spec, offset, pull) =
        (game.weapon(blank.weapon), target - from, Vec2::NEG_Y * game.rules().gravity);
    let least = Charge::for_speed(spec, least_speed(offset, pull) * SPARE_SPEED);
    let solutions = (least.0..least.0 + NEIGHBOURS).filter_map(|ticks| {
        let charge = Charge(ticks).min(Charge::FULL);
        let exact = arcs(offset, charge.speed(spec), pull)?.high;
        Some((Shot { charge, ..blank.along(exact) }, exact))
    });
    let rounding = |(shot, exact): &(Shot, Vec2)| shot.aim.direction(shot.facing).distance(*exact);
    least_by(solutions, rounding).map(|(shot, _)| shot)
}

/// As far as it can throw toward something out of range.
fn long_shot(game: &Match, situation: &Situation, target: Vec2) -> Option<Shot> {
    let from = situation.me.position;
    let blank = situation.blank_shot(game, game.usable_weapons().next()?, from);
    Some(blank.along(Vec2::new((target.x - from.x).signum(), 1.0)))
}
