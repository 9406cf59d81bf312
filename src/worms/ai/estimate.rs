//! A cheap guess at what a shot would do, good enough to tell which deserve a rehearsal.
//!
//! It flies the weapon's own behaviours, and moves nothing else: no crater is cut, and no blast
//! leads to more than one other.

use bevy::math::Vec2;

use super::appraisal::{Appraisal, Toll};
use super::retreat::getaway;
use super::situation::Situation;
use crate::worms::sim::{
    Ammo, Detonation, Effect, Explosive, Match, Ordnance, Placed, Shot, Ticks, Worm,
    forecast_landing,
};

const SCARCE_AMMO_COST: f32 = 7.0;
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

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Depth {
    /// Only the blasts.
    Glance,
    /// Also whether each worm is thrown into the water, or falls far.
    Landings,
}

struct Casualty {
    worm: Placed<Worm>,
    damage: f32,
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
    let effects = effects_of(shot.ordnance(game.rules()), game, situation, work);
    let mut blasts = effects.iter().filter_map(Effect::detonation).peekable();
    let first = blasts.peek().copied();
    let refuge = first.and_then(|first| getaway(game, situation, &shot, first.centre));
    let me = Placed { position: refuge.map_or(shot.from, |(_, end)| end), ..situation.me };
    let is_close_to_home = blasts.any(|blast| blast.centre.distance(me.position) < CLOSE_TO_HOME);

    let mut casualties = casualties_of(&effects, situation, me);
    *work += effects.len() as u32 * (situation.others.len() as u32 / CONTACT_WORK + 1);
    // A shove does nothing but throw.
    if depth == Depth::Landings || first.is_none() {
        casualties.iter_mut().for_each(|casualty| casualty.land(game, situation, work));
    }
    let losses = casualties.iter().map(|casualty| (casualty.worm, casualty.damage));
    let is_scarce = game.inventory().ammo(shot.weapon) != Ammo::Unlimited;
    let ammo_cost = if is_scarce { SCARCE_AMMO_COST } else { 0.0 };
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
    mut ordnance: Ordnance,
    game: &Match,
    situation: &Situation,
    work: &mut u32,
) -> Vec<Effect> {
    let (around, mut effects) = (situation.around(game), Vec::new());
    let mut fly = |ordnance: &mut Ordnance, effects: &mut Vec<Effect>| {
        let mut from = ordnance.projectile.position;
        ordnance.fly(&around, LONGEST_FLIGHT, effects, |to, has_touched| {
            let whole_metres = (to - from).abs().max_element() as u32;
            *work += 1 + CONTACT_WORK * (whole_metres + u32::from(has_touched));
            from = to;
        });
    };
    fly(&mut ordnance, &mut effects);
    let is_near_a_worm = |point: Vec2| {
        let mut worms = situation.others.iter().chain([&situation.me]);
        worms.any(|worm| worm.position.distance(point) < FRAGMENT_SPREAD)
    };
    while let Some(index) = effects.iter().position(|effect| matches!(effect, Effect::Launch(_))) {
        if let Effect::Launch(mut fragment) = effects.remove(index)
            && is_near_a_worm(fragment.projectile.position)
        {
            fly(&mut fragment, &mut effects);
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

fn casualties_of(effects: &[Effect], situation: &Situation, me: Placed<Worm>) -> Vec<Casualty> {
    let blow_to = |worm: &Placed<Worm>, effect: &Effect| match effect {
        Effect::Blast(Detonation { blast, centre, .. }) => blast
            .blow(worm.position - *centre, Worm::RADIUS)
            .map(|blow| (blow.damage.into(), blow.push)),
        Effect::Shove(shove) if worm.id != me.id && shove.reaches(worm.position) => {
            Some((0.0, shove.velocity))
        }
        _ => None,
    };
    let casualty = |&worm: &Placed<Worm>| {
        let blows = effects.iter().filter_map(|effect| blow_to(&worm, effect));
        let (damage, push) =
            blows.reduce(|sum: (f32, Vec2), blow| (sum.0 + blow.0, sum.1 + blow.1))?;
        Some(Casualty { worm, damage, push })
    };
    situation.others.iter().chain([&me]).filter_map(casualty).collect()
}

impl Casualty {
    fn land(&mut self, game: &Match, situation: &Situation, work: &mut u32) {
        let landing =
            forecast_landing(&situation.around(game), self.worm.position, self.push, true);
        *work += landing.after.0 * CONTACT_WORK;
        self.damage += f32::from(game.rules().fall_damage(landing.hardest_impact));
        if landing.drowns {
            self.damage = self.worm.health.0.into();
        }
    }
}

fn digging_worth(Detonation { blast, centre, .. }: Detonation, situation: &Situation) -> f32 {
    let Some(enemy) = situation.nearest_enemy(centre) else { return 0.0 };
    let gap = enemy.position.distance(centre) - blast.crater;
    DIGGING_WORTH / (1.0 + gap.max(0.0) / DIGGING_SCALE)
}
