//! What the next enemy could do to the AI's team, with a weapon that it is sure to have.

use bevy::math::Vec2;
use worms_sim::{Level, Match, Usage, WormId};

use super::candidates::aimed_at;
use super::estimate::{Depth, estimate};
use super::situation::{Situation, least_by};
use super::skill::Skill;

/// How many of the team's nearest worms the enemy is expected to aim at.
const TARGETS: usize = 2;

/// The worth to the enemy of its best shot, at `me` alone if that is given a place to have moved to.
pub(super) fn worst_reply(game: &Match, me: WormId, moved_to: Option<Vec2>, work: &mut u32) -> f32 {
    let is_sure =
        |&id: &_| game.weapon(id).usage == Usage::Charged && game.weapon(id).ammo.is_none();
    let (Some(weapon), Some(enemy)) =
        (game.rules().weapon_ids().find(is_sure), game.next_enemy_of(me.team()))
    else {
        return 0.0;
    };
    let mut situation = Situation::of(game, enemy, Skill::of(Level::Master));
    situation.others.retain(|worm| worm.team() == me.team() || worm.team() == enemy.team());
    let mut targets = situation.enemies_by_distance(enemy.position);
    targets.truncate(TARGETS);
    if let Some((mine, place)) =
        situation.others.iter_mut().find(|worm| worm.id == me).zip(moved_to)
    {
        (mine.position, targets) = (place, vec![place]);
    }
    let blank = situation.blank_shot(game, weapon, enemy.position);
    let best_at = |target| {
        let shots = aimed_at(game, &situation, blank, target);
        let glance = |&shot: &_| -estimate(game, &situation, shot, Depth::Glance, work).worth();
        let best = least_by(shots, glance)?;
        Some(estimate(game, &situation, best, Depth::Landings, work).toll.worth)
    };
    targets.into_iter().filter_map(best_at).fold(0.0, f32::max)
}
