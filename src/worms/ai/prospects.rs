//! The places worth shooting from, and the points worth shooting at.

use bevy::math::Vec2;
use worms_sim::{Match, PropKind};

use super::candidates::ARMS_LENGTH;
use super::situation::{Situation, least_by};
use super::travel::{Stand, Survey};

/// A barrel this near to an enemy is a target too, in metres.
const BARREL_RANGE: f32 = 4.0;
/// Stands nearer to each other than this, in metres, offer the same shots.
const LEAST_SPREAD: f32 = 1.0;
const GOOD_RANGE: f32 = 8.0;

/// Where it stands, some places spread over all that it can reach, and those beside an enemy
/// or in sight of one.
pub(super) fn promising_stands(game: &Match, survey: &Survey) -> Vec<Stand> {
    let situation = &survey.situation;
    let mut stands = vec![*survey.here()];
    let room = |stands: &[Stand], stand: &Stand| {
        stands.iter().map(|other| other.position.distance(stand.position)).fold(f32::MAX, f32::min)
    };
    for target in targets(situation, situation.me.position) {
        for side in [-1.0, 1.0] {
            let beside = survey.nearest(target + Vec2::X * side);
            if beside.position.distance(target) < ARMS_LENGTH && room(&stands, beside) > 0.0 {
                stands.push(*beside);
            }
        }
    }
    for target in situation.enemies_by_distance(situation.me.position).into_iter().take(2) {
        let mut by_range: Vec<_> = survey.stands().collect();
        let off_range = |stand: &Stand| (stand.position.distance(target) - GOOD_RANGE).abs();
        by_range.sort_by(|a, b| off_range(a).total_cmp(&off_range(b)));
        let sees_it = by_range
            .iter()
            .find(|stand| game.terrain().first_ground(stand.position, target).is_none());
        let by_ride = by_range.iter().find(|stand| stand.fare > 0.0);
        for &&stand in sees_it.into_iter().chain(by_ride) {
            stands.extend(Some(stand).filter(|stand| room(&stands, stand) > LEAST_SPREAD));
        }
    }
    for _ in 0..situation.skill.stands {
        let loneliest = least_by(survey.stands(), |stand| -room(&stands, stand));
        stands.extend(loneliest.filter(|stand| room(&stands, stand) > LEAST_SPREAD));
    }
    stands
}

/// The nearest enemies, one that it has a grudge against, and for those who think of it, the barrels beside them.
pub(super) fn targets(situation: &Situation, from: Vec2) -> Vec<Vec2> {
    let mut targets = situation.enemies_by_distance(from);
    targets.truncate(situation.skill.targets);
    let resented = situation.enemies().filter(|enemy| situation.grudge == Some(enemy.team()));
    let resented = least_by(resented.map(|enemy| enemy.position), |place| place.distance(from));
    targets.extend(resented.filter(|place| !targets.contains(place)));
    let barrels = situation.props.iter().filter(|prop| {
        situation.skill.sees_consequences
            && prop.kind == PropKind::Barrel
            && targets.iter().any(|enemy| enemy.distance(prop.position) < BARREL_RANGE)
    });
    let barrels: Vec<_> = barrels.map(|barrel| barrel.position).collect();
    [targets, barrels].concat()
}
