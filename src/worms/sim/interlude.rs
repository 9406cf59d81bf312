//! What happens between one turn and the next: a crate drops in, or the water rises.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::event::Events;
use super::ledger::Ledger;
use super::prop::drop_prop;
use super::water::FLOOD_TIME;
use super::{Ammo, Arsenal, Event, Phase, Prop, PropKind, Rules, Supplies, Terrain};

const CRATE_CHANCE: f64 = 0.3;
const MOST_CRATES: usize = 4;
const CRATE_HEALTH: u8 = 25;
/// In metres: how far a crate falls, and how far above the water it lands.
const CRATE_DROP: f32 = 7.0;
const CRATE_DRY_MARGIN: f32 = 1.5;
/// No crate lands this near the top of the map, which is a cavern's roof. In metres.
const HEADROOM: f32 = 2.0;

/// Gives the phase in which to wait, if anything happens.
pub(super) fn begin(world: &mut World) -> Option<Phase> {
    let rules = *world.resource::<Rules>();
    if world.resource::<Ledger>().round >= rules.sudden_death_round {
        return Some(Phase::Flooding { ticks_left: FLOOD_TIME });
    }
    let mut props = world.query::<&Prop>();
    let crates = props.iter(world).filter(|prop| matches!(prop.kind, PropKind::Crate(_))).count();
    if !rules.props || crates >= MOST_CRATES {
        return None;
    }
    let (supplies, position) = world.resource_scope(|world, mut ledger: Mut<Ledger>| {
        plan_crate(&mut ledger, world.resource::<Terrain>(), &rules)
    })?;
    let id = drop_prop(world, PropKind::Crate(supplies), position).id;
    world.resource_mut::<Events>().announce(Event::CrateDropped { id, supplies, position });
    Some(Phase::SETTLING)
}

/// Rolls for a crate: what is in it, and where in the air it appears.
fn plan_crate(ledger: &mut Ledger, terrain: &Terrain, rules: &Rules) -> Option<(Supplies, Vec2)> {
    let (floor, dice) = (ledger.water + CRATE_DRY_MARGIN, &mut ledger.dice);
    if !dice.random_bool(CRATE_CHANCE) {
        return None;
    }
    let scarce = Arsenal::of(rules.scheme).filter(|weapon| weapon.spec().ammo != Ammo::Unlimited);
    let weapon = scarce.choose(dice).filter(|_| dice.random_bool(0.5));
    let supplies = weapon.map_or(Supplies::Health(CRATE_HEALTH), Supplies::Weapon);
    let (size, radius) = (terrain.size(), PropKind::Crate(supplies).radius());
    let ledges = terrain.ledges(dice.random::<f32>() * size.x, radius, floor, size.y - HEADROOM);
    let ledge = ledges.into_iter().choose(dice)?;
    let heights = (1..).map(|step| step as f32 * radius).take_while(|&height| height < CRATE_DROP);
    let clear = heights.map(|height| ledge + Vec2::Y * height);
    Some((supplies, clear.take_while(|&point| terrain.nearest(point, radius).is_none()).last()?))
}
