//! Harm that is already on its way, and what the next enemy could add to it.

use bevy::math::Vec2;
use worms_sim::{Detonation, Effect, Explosive, Forecast, Level, Match, Ticks, Usage, WormId};

use super::candidates::aimed_at;
use super::estimate::{Depth, estimate};
use super::retreat::Danger;
use super::situation::{Situation, least_by};
use super::skill::Skill;

/// How much further than a blast reaches it wants to be, in metres, and how far fragments spread.
const BLAST_MARGIN: f32 = 1.5;
const FRAGMENT_MARGIN: f32 = 5.0;
/// Of what is no blast: a fragment that is yet to fly, fire and gas.
const OTHER_THREAT: Danger = Danger { cost: 30.0, range: 5.5 };

#[derive(Clone, Copy)]
pub(super) struct Threat {
    pub(super) centre: Vec2,
    pub(super) after: Ticks,
    pub(super) danger: Danger,
}

/// The shots in the air and what they will set off, and what is already lit.
pub(super) fn threats(game: &Match, situation: &Situation) -> Vec<Threat> {
    let threat = |Detonation { blast, centre, .. }, margin, after| Threat {
        centre,
        after,
        danger: Danger { cost: blast.damage, range: blast.reach + margin },
    };
    let lit = situation.props.iter().filter_map(|prop| {
        let blast = game.rules().detonation(prop.kind.explosive()?, prop.position)?;
        Some(threat(blast, BLAST_MARGIN, prop.fuse?))
    });
    let mut threats: Vec<_> = lit.collect();
    for Forecast { after, effects, .. } in game.forecasts() {
        let scatters = effects.iter().any(|effect| matches!(effect, Effect::Launch(_)));
        let margin = if scatters { FRAGMENT_MARGIN } else { BLAST_MARGIN };
        let blasts = effects.iter().filter_map(Effect::detonation);
        let has_blast = blasts.clone().next().is_some();
        let other = |centre| Some(Threat { centre, after, danger: OTHER_THREAT });
        threats.extend(effects.iter().filter_map(|effect| match *effect {
            Effect::Blast(blast) => Some(threat(blast, margin, after)),
            Effect::Mine(at) => {
                Some(threat(game.rules().detonation(Explosive::Mine, at)?, margin, after))
            }
            Effect::Launch(ref fragment) if !has_blast => other(fragment.projectile.position),
            Effect::Linger(_, at) => other(at),
            _ => None,
        }));
        let set_off = situation.props_set_off_by(blasts, game.rules());
        threats.extend(set_off.map(|blast| threat(blast, BLAST_MARGIN, after)));
    }
    threats
}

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
