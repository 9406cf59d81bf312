//! A worm that is thrown into another bowls it over.

use bevy::ecs::prelude::*;

use super::body::Body;
use super::event::Events;
use super::physics::Physics;
use super::roster::Roster;
use super::schedule::{SimBuilder, SimSet};
use super::{Event, Motion, Ticks, Worm};

/// Slower meetings than this, in m/s, disturb nobody.
const GENTLEST_BUMP: f32 = 3.0;
/// The share of the closing speed that passes from one worm to the other.
const TRANSFER: f32 = 0.8;
/// The worm that is hit rises with at least this share of its speed, and is not just pressed down.
const HOP: f32 = 0.3;

pub(super) fn plugin(sim: &mut SimBuilder) {
    sim.add_systems(bowl_worms_over.run_if(Physics::is_busy).in_set(SimSet::Bump));
}

/// Rapier cannot see to this, since it does not hold the worms that are at rest.
fn bowl_worms_over(
    roster: Res<Roster<Worm>>,
    mut physics: ResMut<Physics>,
    mut events: ResMut<Events>,
    mut worms: Query<(Entity, &Worm, &mut Body)>,
) {
    for flier in physics.loose().collect::<Vec<_>>() {
        let Ok((.., &thrown)) = worms.get(flier) else { continue };
        if thrown.motion != Motion::Tumbling || thrown.velocity.length() < GENTLEST_BUMP {
            continue;
        }
        let a_tick_ago = thrown.position - thrown.velocity * Ticks::STEP;
        let has_just_met = |other: &Body| {
            let touches = |from| other.position.distance(from) < 2.0 * Worm::RADIUS;
            other.motion.is_grounded() && touches(thrown.position) && !touches(a_tick_ago)
        };
        let met = worms.iter_many(roster.iter()).find(|(.., body)| has_just_met(body));
        let met = met.map(|(entity, ..)| entity);
        let Some((entity, worm, mut body)) = met.and_then(|met| worms.get_mut(met).ok()) else {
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
        events.announce(Event::Landed { worm: worm.id, position: body.position, speed });
        if let Ok((.., mut body)) = worms.get_mut(flier) {
            physics.release(flier, &mut body, thrown.velocity - push, Motion::Tumbling);
        }
    }
}
