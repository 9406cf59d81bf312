//! What happens between one turn and the next: a crate drops in, or the water rises.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;
use rand::RngExt;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg32;

use super::props::drop_prop;
use super::water::FLOOD_TIME;
use crate::basics::Dice;
use crate::bodies::{Event, Events, Motion, Prop, PropKind, Supplies, Water};
use crate::rules::MatchRules;
use crate::terrain::Terrain;
use crate::turns::{Endgame, Phase, TurnOrder};
use crate::weapons::Weapon;

const MOST_CRATES: usize = 4;
const CRATE_HEALTH: u8 = 25;
/// In metres: how far a crate falls, and how far above the water it lands.
const CRATE_DROP: f32 = 7.0;
const CRATE_DRY_MARGIN: f32 = 1.5;
/// No crate lands this near the top of the map, which is a cavern's roof. In metres.
const HEADROOM: f32 = 2.0;

/// Gives the phase in which to wait, if anything happens.
pub(super) fn begin_interlude(world: &mut World) -> Option<Phase> {
    let rules = world.resource::<MatchRules>().clone();
    if world.resource::<Endgame>().rounds_left(&rules, world.resource::<TurnOrder>().round) == 0 {
        return Some(Phase::Flooding { ticks_left: FLOOD_TIME });
    }
    let mut props = world.query::<&Prop>();
    let crates = props.iter(world).filter(|prop| matches!(prop.kind, PropKind::Crate(_))).count();
    if rules.crate_chance == 0.0 || crates >= MOST_CRATES {
        return None;
    }
    let (supplies, position) = world.resource_scope(|world, mut dice: Mut<Dice>| {
        plan_crate(&mut dice, *world.resource(), world.resource(), &rules)
    })?;
    let motion = if rules.crates_parachute { Motion::Floating } else { Motion::Airborne };
    let id = drop_prop(world, PropKind::Crate(supplies), position, motion).id;
    world.resource_mut::<Events>().announce(Event::CrateDropped { id, supplies, position });
    Some(Phase::SETTLING)
}

/// Rolls for a crate: what is in it, and where in the air it appears.
fn plan_crate(
    dice: &mut Dice,
    water: Water,
    terrain: &Terrain,
    rules: &MatchRules,
) -> Option<(Supplies, Vec2)> {
    let (floor, dice) = (water.0 + CRATE_DRY_MARGIN, &mut dice.0);
    if !dice.random_bool(rules.crate_chance) {
        return None;
    }
    let supplies = fill_crate(dice, rules);
    let (size, radius) = (terrain.size(), PropKind::Crate(supplies).radius());
    let ledges = terrain.ledges(dice.random::<f32>() * size.x, radius, floor, size.y - HEADROOM);
    let ledge = ledges.into_iter().choose(dice)?;
    let heights = (1..).map(|step| step as f32 * radius).take_while(|&height| height < CRATE_DROP);
    let clear = heights.map(|height| ledge + Vec2::Y * height);
    Some((supplies, clear.take_while(|&point| terrain.nearest(point, radius).is_none()).last()?))
}

fn fill_crate(dice: &mut Pcg32, rules: &MatchRules) -> Supplies {
    let scarce = rules.weapon_ids().filter(|&weapon| rules.weapon(weapon).ammo.is_some());
    let lots = scarce.flat_map(|weapon| (0..Weapon::COMMONEST).map(move |lot| (weapon, lot)));
    let drawn = lots.filter(|&(weapon, lot)| lot < rules.weapon(weapon).in_crates).choose(dice);
    match drawn.filter(|_| dice.random_bool(0.5)) {
        // Rules without traps roll no dice for them, as their recorded matches require.
        _ if rules.trap_chance > 0.0 && dice.random_bool(rules.trap_chance) => Supplies::Trap,
        Some((weapon, _)) => Supplies::Weapon(weapon),
        None => Supplies::Health(CRATE_HEALTH),
    }
}
