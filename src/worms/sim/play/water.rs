//! Whatever sinks below the water is gone, and worms drown.

use bevy::ecs::prelude::*;

use crate::basics::{Roster, SimBuilder, SimSet, Ticks};
use crate::bodies::{Body, Cause, Event, Events, Harm, Physics, Prop, Water, Worm};
use crate::rules::MatchRules;
use crate::terrain::Terrain;
use crate::turns::{Phase, Turn};

/// How far the water rises after each turn of sudden death, in metres, and how long that takes.
const FLOOD_HEIGHT: f32 = 0.75;
pub(super) const FLOOD_TIME: Ticks = Ticks::from_seconds(0.75);
/// A rescued worm is put at least this far above the water, in metres.
const RESCUE_HEIGHT: f32 = 2.5;

pub(crate) fn plugin(sim: &mut SimBuilder) {
    let any_under = |water: Res<Water>, bodies: Query<&Body>| {
        bodies.iter().any(|body| body.position.y < water.0)
    };
    let sink = (rescue_spared_worms, drown_worms, sink_props).chain().run_if(any_under);
    sim.add_systems((raise_water, sink).chain().in_set(SimSet::Drown));
}

fn raise_water(turn: Res<Turn>, rules: Res<MatchRules>, mut water: ResMut<Water>) {
    match turn.phase() {
        Phase::Flooding { .. } => water.0 += FLOOD_HEIGHT / FLOOD_TIME.0 as f32,
        Phase::Acting { .. } => water.0 += rules.tide * Ticks::STEP,
        _ => {}
    }
}

/// It is put on the nearest dry ledge, and the ducking costs it half its health.
fn rescue_spared_worms(
    (turn, water, terrain): (Res<Turn>, Res<Water>, Res<Terrain>),
    roster: Res<Roster<Worm>>,
    mut physics: ResMut<Physics>,
    mut events: ResMut<Events>,
    mut worms: Query<(Entity, &mut Body, &mut Worm)>,
) {
    let mut worms = worms.iter_many_mut(roster.iter());
    while let Some((entity, mut body, mut worm)) = worms.fetch_next() {
        let (from, speed) = (body.position, body.velocity.length());
        if from.y >= water.0 || !worm.is_spared {
            continue;
        }
        let Some(to) = terrain.nearest_ledge(from.x, Worm::RADIUS, water.0 + RESCUE_HEIGHT) else {
            worm.is_spared = false;
            continue;
        };
        body.position = to;
        physics.bring_to_rest(entity, &mut body);
        events.announce(Event::Splash { worm: Some(worm.id), position: from, speed });
        events.announce(Event::Rescued { worm: worm.id, from, to });
        let harm = Harm { amount: worm.health.0 / 2, cause: Cause::Drowned, by: turn.culprit() };
        worm.hurt(harm, to, &mut events);
    }
}

fn drown_worms(
    mut commands: Commands,
    turn: Res<Turn>,
    water: Res<Water>,
    roster: Res<Roster<Worm>>,
    mut physics: ResMut<Physics>,
    mut events: ResMut<Events>,
    mut worms: Query<(Entity, &Body, &mut Worm)>,
) {
    let mut worms = worms.iter_many_mut(roster.iter());
    while let Some((entity, &Body { position, velocity, .. }, mut worm)) = worms.fetch_next() {
        if position.y < water.0 {
            let (cause, by, speed) = (Cause::Drowned, turn.culprit(), velocity.length());
            events.announce(Event::Splash { worm: Some(worm.id), position, speed });
            worm.hurt(Harm { amount: u16::MAX, cause, by }, position, &mut events);
            events.announce(Event::Death { worm: worm.id, cause, by, position });
            physics.remove(entity);
            commands.entity(entity).despawn();
        }
    }
}

fn sink_props(
    mut commands: Commands,
    water: Res<Water>,
    roster: Res<Roster<Prop>>,
    mut physics: ResMut<Physics>,
    mut events: ResMut<Events>,
    props: Query<(Entity, &Body), With<Prop>>,
) {
    for (entity, &Body { position, velocity, .. }) in props.iter_many(roster.iter()) {
        if position.y < water.0 {
            events.announce(Event::Splash { worm: None, position, speed: velocity.length() });
            physics.remove(entity);
            commands.entity(entity).despawn();
        }
    }
}
