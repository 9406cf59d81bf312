//! Whatever sinks below the water is gone, and worms drown.

use bevy::ecs::prelude::*;

use super::body::Body;
use super::event::Events;
use super::ledger::Ledger;
use super::physics::Physics;
use super::turn::Turn;
use super::worm::Harm;
use super::{Cause, Event, Phase, Prop, SimSet, Ticks, Worm};

/// How far the water rises after each turn of sudden death, in metres, and how long that takes.
const FLOOD_HEIGHT: f32 = 0.75;
pub(super) const FLOOD_TIME: Ticks = Ticks::from_seconds(0.75);

pub(super) fn plugin(schedule: &mut Schedule) {
    schedule.add_systems((raise_water, drown_worms, sink_props).chain().in_set(SimSet::Drown));
}

fn raise_water(turn: Res<Turn>, mut ledger: ResMut<Ledger>) {
    if matches!(turn.phase(), Phase::Flooding { .. }) {
        ledger.water += FLOOD_HEIGHT / FLOOD_TIME.0 as f32;
    }
}

fn drown_worms(
    mut commands: Commands,
    turn: Res<Turn>,
    ledger: Res<Ledger>,
    mut physics: ResMut<Physics>,
    mut events: ResMut<Events>,
    mut worms: Query<(Entity, &Body, &mut Worm)>,
) {
    for (entity, &Body { position, velocity, .. }, mut worm) in &mut worms {
        if position.y < ledger.water {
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
    ledger: Res<Ledger>,
    mut physics: ResMut<Physics>,
    mut events: ResMut<Events>,
    props: Query<(Entity, &Body), With<Prop>>,
) {
    for (entity, &Body { position, velocity, .. }) in &props {
        if position.y < ledger.water {
            events.announce(Event::Splash { worm: None, position, speed: velocity.length() });
            physics.remove(entity);
            commands.entity(entity).despawn();
        }
    }
}
