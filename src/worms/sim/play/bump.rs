//! A worm, or a lively barrel or crate, bowls over any such thing that it is thrown into.

use bevy::ecs::prelude::*;

use crate::basics::{Roster, SimBuilder, SimSet, Ticks};
use crate::bodies::{Body, Event, Events, Motion, Physics, Prop, Worm};

/// Slower meetings than this, in m/s, disturb nobody.
const GENTLEST_BUMP: f32 = 3.0;
/// The share of the closing speed that passes from one to the other.
const TRANSFER: f32 = 0.8;
/// What is hit rises with at least this share of its speed, and is not just pressed down.
const HOP: f32 = 0.3;

pub(crate) fn plugin(sim: &mut SimBuilder) {
    sim.add_systems(bowl_over.run_if(Physics::is_busy).in_set(SimSet::Bump));
}

/// Rapier cannot see to this, since it does not hold what is at rest.
fn bowl_over(
    (worms, props): (Res<Roster<Worm>>, Res<Roster<Prop>>),
    mut physics: ResMut<Physics>,
    mut events: ResMut<Events>,
    mut bodies: Query<(Entity, Option<&Worm>, &mut Body)>,
) {
    for flier in physics.loose().collect::<Vec<_>>() {
        let Ok((_, worm, &thrown)) = bodies.get(flier) else { continue };
        let is_bowled = thrown.turns() || (worm.is_some() && thrown.motion == Motion::Tumbling);
        if !is_bowled || thrown.velocity.length() < GENTLEST_BUMP {
            continue;
        }
        let a_tick_ago = thrown.position - thrown.velocity * Ticks::STEP;
        let has_just_met = |(_, worm, other): &(Entity, Option<&Worm>, &Body)| {
            let touches = |from| other.position.distance(from) < thrown.radius + other.radius;
            let is_skittle = other.motion.is_grounded() && (worm.is_some() || other.turns());
            is_skittle && touches(thrown.position) && !touches(a_tick_ago)
        };
        let met = bodies.iter_many(worms.iter().chain(props.iter())).find(has_just_met);
        let met = met.map(|(entity, ..)| entity);
        let Some((entity, worm, mut body)) = met.and_then(|met| bodies.get_mut(met).ok()) else {
            continue;
        };
        let line = (body.position - thrown.position).normalize_or_zero();
        let speed = thrown.velocity.dot(line);
        if speed < GENTLEST_BUMP {
            continue;
        }
        let push = line * speed * TRANSFER;
        let hop = push.with_y(push.y.max(HOP * push.length()));
        physics.release(entity, &mut body, hop, Motion::Tumbling);
        if let Some(worm) = worm {
            events.announce(Event::Landed { worm: worm.id, position: body.position, speed });
        }
        if let Ok((.., mut body)) = bodies.get_mut(flier) {
            physics.release(flier, &mut body, thrown.velocity - push, Motion::Tumbling);
        }
    }
}
