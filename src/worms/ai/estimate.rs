//! A cheap guess at what a shot would do, good enough to tell which deserve a rehearsal.
//!
//! It flies the weapon's own behaviours, and moves nothing else: no crater is cut, and no blast
//! leads to more than one other.

use bevy::math::Vec2;
use worms_sim::{
    Detonation, Effect, Explosive, MINE_TRIGGER_RANGE, Match, Placed, ProjectileBundle, Scorch,
    Shot, Ticks, Worm, forecast_landing,
};

use super::appraisal::{Appraisal, Loss, Toll, harm_to_come};
use super::retreat::getaway;
use super::situation::Situation;
use super::stock::cost_of_a_round;

/// A burst beside an enemy is worth this much, and half as much `DIGGING_SCALE` metres away, even
/// if it hurts nobody: it digs toward them.
const DIGGING_WORTH: f32 = 4.0;
const DIGGING_SCALE: f32 = 10.0;
/// Fragments are not followed when the burst is further from any worm than this, in metres.
const FRAGMENT_SPREAD: f32 = 6.0;
/// A blast this near the AI's own worm, in metres, may lead to more than the guess can tell.
const CLOSE_TO_HOME: f32 = 6.0;
/// The work of a tick against the ground, where that of a tick in the air is 1.
pub(super) const CONTACT_WORK: u32 = 8;
const LONGEST_FLIGHT: Ticks = Ticks::from_seconds(8.0);
/// At a glance, a flame does this much damage within this many metres of where it starts.
const FLAME_AT_A_GLANCE: (u8, f32) = (4, 2.2);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Depth {
    /// Flames, which are dear to follow, are taken for one patch of fire.
    Glance,
    /// Every blast and flame.
    Full,
    /// Also whether each worm is thrown into the water, or falls far.
    Landings,
}

struct Casualty {
    loss: Loss,
    push: Vec2,
}

/// Adds the effort that it took to `work`.
pub(super) fn estimate(
    game: &Match,
    situation: &Situation,
    shot: Shot,
    depth: Depth,
    work: &mut u32,
) -> Appraisal {
    let effects = effects_of(shot.projectile(game.rules()), game, situation, depth, work);
    let first = effects.iter().find_map(Effect::detonation);
    let refuge = first.and_then(|first| getaway(game, situation, &shot, first.centre));
    let me = Placed { position: refuge.map_or(shot.from, |(_, end)| end), ..situation.me };
    let is_close_to_home = effects
        .iter()
        .filter_map(Effect::place)
        .any(|place| place.distance(shot.from) < CLOSE_TO_HOME);

    let mut casualties = casualties_of(&effects, game, situation, me);
    *work += effects.len() as u32 * (situation.others.len() as u32 / CONTACT_WORK + 1);
    // A shove does nothing but throw.
    if depth == Depth::Landings || first.is_none() {
        let thrown = casualties.iter_mut().filter(|casualty| casualty.push != Vec2::ZERO);
        thrown.for_each(|casualty| casualty.land(game, situation, work));
    }
    let losses = casualties.iter().map(|casualty| casualty.loss);
    let ammo_cost = cost_of_a_round(game, shot.weapon);
    Appraisal {
        shot,
        toll: Toll::of(game, situation, &shot, losses),
        other_worth: first.map_or(0.0, |first| digging_worth(first, situation)) - ammo_cost,
        reaches_anyone: !casualties.is_empty(),
        is_close_to_home,
    }
}

/// With those of its fragments, and of the props that it sets off.
fn effects_of(
    mut bundle: ProjectileBundle,
    game: &Match,
    situation: &Situation,
    depth: Depth,
    work: &mut u32,
) -> Vec<Effect> {
    let (around, mut effects) = (situation.around(game), Vec::new());
    let mut fly = |bundle: &mut ProjectileBundle, effects: &mut Vec<Effect>| {
        let mut from = bundle.projectile.position;
        bundle.fly(&around, LONGEST_FLIGHT, effects, |to, has_touched| {
            let whole_metres = (to - from).abs().max_element() as u32;
            *work += 1 + CONTACT_WORK * (whole_metres + u32::from(has_touched));
            from = to;
        });
    };
    let is_from_the_sky = bundle.traits().falls_from_the_sky;
    fly(&mut bundle, &mut effects);
    let is_near_a_worm = |point: Vec2| {
        let mut worms = situation.others.iter().chain([&situation.me]);
        worms.any(|worm| worm.position.distance(point) < FRAGMENT_SPREAD)
    };
    while let Some(index) = effects.iter().position(|effect| matches!(effect, Effect::Launch(_))) {
        if let Effect::Launch(mut fragment) = effects.remove(index)
            && (is_from_the_sky || is_near_a_worm(fragment.projectile.position))
        {
            if depth == Depth::Glance && fragment.traits().burns {
                let (centre, (damage, reach)) = (fragment.projectile.position, FLAME_AT_A_GLANCE);
                effects.push(Effect::Scorch(Scorch { centre, reach, damage }));
            } else {
                fly(&mut fragment, &mut effects);
            }
        }
    }
    for effect in &mut effects {
        if let Effect::Mine(at) = *effect
            && situation.others.iter().any(|worm| worm.position.distance(at) < MINE_TRIGGER_RANGE)
            && let Some(blast) = game.rules().detonation(Explosive::Mine, at)
        {
            *effect = Effect::Blast(blast);
        }
    }
    if situation.skill.sees_consequences {
        let set_off: Vec<_> = situation
            .props_set_off_by(effects.iter().filter_map(Effect::detonation), game.rules())
            .collect();
        // A mine is thrown as well as lit, so there is no telling where it will go off.
        effects.extend(
            set_off.into_iter().filter(|blast| blast.source != Explosive::Mine).map(Effect::Blast),
        );
    }
    effects
}

fn casualties_of(
    effects: &[Effect],
    game: &Match,
    situation: &Situation,
    me: Placed<Worm>,
) -> Vec<Casualty> {
    let casualty = |&worm: &Placed<Worm>| {
        let mut casualty = Casualty { loss: Loss { worm, now: 0.0, later: 0.0 }, push: Vec2::ZERO };
        effects.iter().for_each(|effect| casualty.suffer(effect, game, worm.id == me.id));
        let is_reached =
            casualty.loss.now + casualty.loss.later > 0.0 || casualty.push != Vec2::ZERO;
        is_reached.then_some(casualty)
    };
    situation.others.iter().chain([&me]).filter_map(casualty).collect()
}

impl Casualty {
    fn suffer(&mut self, effect: &Effect, game: &Match, is_shooter: bool) {
        let Self { loss: Loss { worm, now, later }, push } = self;
        match *effect {
            Effect::Blast(Detonation { blast, centre, .. }) => {
                if let Some(blow) = blast.blow(worm.position - centre, Worm::RADIUS) {
                    (*now, *push) = (*now + f32::from(blow.damage), *push + blow.push);
                }
            }
            Effect::Shove(shove) if !is_shooter && shove.reaches(worm.position) => {
                (*now, *push) = (*now + f32::from(shove.damage), shove.velocity);
            }
            Effect::Scorch(scorch) if scorch.reaches(worm.position) => {
                *now += f32::from(scorch.damage)
            }
            Effect::Linger(spec, at) if at.distance(worm.position) < spec.radius => {
                *later = later.max(harm_to_come(game, worm, spec));
            }
            _ => {}
        }
    }

    fn land(&mut self, game: &Match, situation: &Situation, work: &mut u32) {
        let Loss { worm, now, .. } = &mut self.loss;
        let landing = forecast_landing(&situation.around(game), worm.position, self.push, true);
        *work += landing.after.0 * CONTACT_WORK;
        *now += f32::from(game.rules().damage_of_landing(landing.hardest_impact));
        if landing.drowns {
            let health = f32::from(worm.health.0);
            *now = if worm.is_spared { now.midpoint(health) } else { health };
        }
    }
}

fn digging_worth(Detonation { blast, centre, .. }: Detonation, situation: &Situation) -> f32 {
    let Some(enemy) = situation.nearest_enemy(centre) else { return 0.0 };
    let gap = enemy.position.distance(centre) - blast.crater;
    DIGGING_WORTH / (1.0 + gap.max(0.0) / DIGGING_SCALE)
}
