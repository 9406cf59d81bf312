//! Worms arm mines and collect crates, and lit props explode.

use bevy::ecs::prelude::*;
use bevy::ecs::system::SystemParam;
use bevy::math::Vec2;

use super::explosions::Detonations;
use crate::basics::{ObjectIds, Roster, SimBuilder, SimSet, Ticks};
use crate::bodies::{Body, Event, Events, Motion, Physics, Prop, PropKind, Supplies, Worm};
use crate::rules::MatchRules;
use crate::turns::Turn;

/// Just long enough for a quick player to run clear.
const TRAP_FUSE: Ticks = Ticks::from_seconds(1.5);

pub(crate) fn plugin(sim: &mut SimBuilder) {
    let any_lit = |props: Query<&Prop>| props.iter().any(|prop| prop.fuse.is_some());
    sim.add_systems((meet_worms, burn_fuses.run_if(any_lit)).chain().in_set(SimSet::Props));
}

/// The worms and props that are on the move.
#[derive(SystemParam)]
struct Movers<'w> {
    turn: Res<'w, Turn>,
    physics: Res<'w, Physics>,
}

/// Only what is moving can meet anything, so a world at rest is never searched.
fn meet_worms(
    mut commands: Commands,
    moving: Movers,
    (worm_roster, prop_roster): (Res<Roster<Worm>>, Res<Roster<Prop>>),
    mut events: ResMut<Events>,
    mut worms: Query<(&mut Worm, &Body)>,
    mut props: Query<(Entity, &mut Prop, &Body)>,
) {
    let is_walking = |&active: &Entity| {
        worms
            .get(active)
            .is_ok_and(|(_, body)| matches!(body.motion, Motion::Walking | Motion::Carried))
    };
    let walker = Some(moving.turn.entity()).filter(is_walking);
    if walker.is_none() && moving.physics.is_idle() {
        return;
    }
    let mut props = props.iter_many_mut(prop_roster.iter());
    while let Some((entity, mut prop, &Body { position, motion, .. })) = props.fetch_next() {
        let Some(range) = prop.reach() else { continue };
        let is_near = |&entity: &Entity| {
            worms.get(entity).is_ok_and(|(worm, body)| {
                !worm.health.is_spent() && body.position.distance_squared(position) < range * range
            })
        };
        let met = match motion.is_grounded() {
            true => moving.physics.loose().chain(walker).find(is_near),
            false => worm_roster.iter().find(is_near),
        };
        let Some((mut worm, _)) = met.and_then(|met| worms.get_mut(met).ok()) else { continue };
        let PropKind::Crate(supplies) = prop.kind else {
            prop.light(position, &mut events);
            continue;
        };
        events.announce(Event::CrateCollected { worm: worm.id, supplies, position });
        match supplies {
            Supplies::Health(amount) => worm.heal(amount),
            Supplies::Weapon(_) => {}
            Supplies::Trap => {
                prop.fuse = Some(TRAP_FUSE);
                continue;
            }
        }
        commands.entity(entity).despawn();
    }
}

fn burn_fuses(
    mut commands: Commands,
    rules: Res<MatchRules>,
    roster: Res<Roster<Prop>>,
    mut detonations: ResMut<Detonations>,
    mut props: Query<(Entity, &mut Prop, &Body)>,
) {
    let mut props = props.iter_many_mut(roster.iter());
    while let Some((entity, mut prop, body)) = props.fetch_next() {
        if prop.fuse.as_mut().is_some_and(Ticks::count_down)
            && let Some(explosive) = prop.kind.explosive()
        {
            detonations.add(rules.detonation(explosive, body.position));
            commands.entity(entity).despawn();
        }
    }
}

/// Adds a prop to the match, and lets it fall.
pub(super) fn drop_prop(world: &mut World, kind: PropKind, position: Vec2, motion: Motion) -> Prop {
    let prop = Prop::new(world.resource_mut::<ObjectIds>().next(), kind);
    let mut body = world.resource::<MatchRules>().body_of(kind, position);
    let entity = world.spawn((prop, body)).id();
    world.resource_mut::<Physics>().release(entity, &mut body, Vec2::ZERO, motion);
    world.entity_mut(entity).insert(body);
    prop
}
