//! A referee's ruling: fresh dice, and graves for the teams that have given up.

use bevy::ecs::prelude::*;

use super::props::drop_prop;
use crate::basics::{Dice, Roster, TickControls};
use crate::bodies::{Body, Event, Events, Motion, PropKind, Worm};

/// A worm that gives up does not explode, or it could take the winner with it.
pub(super) fn obey(world: &mut World) {
    let Some(ruling) = world.resource::<TickControls>().now().ruling else { return };
    world.insert_resource(Dice::seeded(ruling.dice.into()));
    let mut out = Vec::new();
    for entity in Vec::from_iter(world.resource::<Roster<Worm>>().iter()) {
        let found = world.get::<Worm>(entity).copied().zip(world.get::<Body>(entity).copied());
        let gives_up = |worm: &Worm| ruling.has_resigned(worm.team()) && !worm.health.is_spent();
        if let Some((worm, body)) = found.filter(|(worm, _)| gives_up(worm)) {
            world.despawn(entity);
            drop_prop(world, PropKind::Tombstone(worm.id), body.position, Motion::Airborne);
            out.push(worm.team());
        }
    }
    out.sort();
    out.dedup();
    for team in out {
        world.resource_mut::<Events>().announce(Event::TeamOut { team });
    }
}
