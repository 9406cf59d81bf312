//! Whatever sinks below the water is gone, and worms drown.

use bevy::ecs::prelude::*;

use super::body::Body;
use super::event::Events;
use super::ledger::Ledger;
use super::physics::Physics;
use super::turn::Turn;
use super::worm::Harm;
use super::{Cause, Event, Phase, SimSet, Ticks, Worm};

/// How far the water rises after each turn of sudden death, in metres, and how long that takes.
pub(crate) const FLOOD_HEIGHT: f32 = 0.75;
pub(super) const FLOOD_TIME: Ticks = Ticks::from_seconds(0.75);

pub(super) fn plugin(schedule: &mut Schedule) {
    schedule.add_systems(flood_and_drown.in_set(SimSet::Drown));
}

fn flood_and_drown(
    mut commands: Commands,
    mut turn: ResMut<Turn>,
    mut ledger: ResMut<Ledger>,
    mut physics: ResMut<Physics>,
    mut events: ResMut<Events>,
    mut worms: Query<(Entity, &Body, &mut Worm)>,
    props: Query<(Entity, &Body), Without<Worm>>,
) {
    if let Phase::Flooding { ticks_left } = &mut turn.phase {
        ledger.water += FLOOD_HEIGHT / FLOOD_TIME.0 as f32;
        if ticks_left.count_down() {
            turn.phase = Phase::SETTLING;
        }
    } else {
        // Still water can only take what is moving.
        let is_under = |entity| {
            let body = worms
                .get(entity)
                .map(|(_, body, _)| body)
                .or(props.get(entity).map(|(_, body)| body));
            body.is_ok_and(|body| body.position.y < ledger.water)
        };
        if !physics.loose().chain([turn.entity]).any(is_under) {
            return;
        }
    }
    let worms = worms.iter_mut().map(|(entity, body, worm)| (entity, body, Some(worm)));
    for (entity, body, worm) in worms.chain(props.iter().map(|(entity, body)| (entity, body, None)))
    {
        let (position, speed) = (body.position, body.velocity.length());
        if position.y >= ledger.water {
            continue;
        }
        events.announce(Event::Splash { worm: worm.as_ref().map(|worm| worm.id), position, speed });
        if let Some(mut worm) = worm {
            let (cause, by) = (Cause::Drowned, turn.culprit);
            worm.hurt(Harm { amount: u16::MAX, cause, by }, position, &mut events);
            events.announce(Event::Death { worm: worm.id, cause, by, position });
        }
        physics.remove(entity);
        commands.entity(entity).despawn();
    }
}
