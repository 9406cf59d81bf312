//! Loose bodies follow Rapier until they come to rest, and hard landings hurt.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;

use super::body::Body;
use super::event::Events;
use super::gait::{GRIP, comes_to_rest};
use super::physics::Physics;
use super::projectile::AUDIBLE_KNOCK;
use super::turn::Turn;
use super::worm::Harm;
use super::{Cause, Event, Motion, Prop, Rules, SimSet, Terrain, Ticks, Worm};

/// A body that stays slower than this, in m/s, is wedged between slopes too steep to stand on.
const WEDGED_SPEED: f32 = 0.03;

pub(super) fn plugin(schedule: &mut Schedule) {
    let anything_loose = |physics: Res<Physics>| !physics.is_idle();
    schedule.add_systems(follow_rapier.run_if(anything_loose).in_set(SimSet::Tumble));
}

fn follow_rapier(
    (rules, terrain, turn): (Res<Rules>, Res<Terrain>, Res<Turn>),
    mut physics: ResMut<Physics>,
    mut events: ResMut<Events>,
    mut bodies: Query<(&mut Body, Option<&mut Worm>, Option<&Prop>)>,
) {
    for (entity, position, velocity) in physics.step(&terrain, rules.gravity) {
        let Ok((mut body, worm, prop)) = bodies.get_mut(entity) else {
            physics.remove(entity);
            continue;
        };
        let speed = impact_speed(body.velocity - Vec2::Y * rules.gravity * Ticks::STEP, velocity);
        let is_wedged = body.velocity.length().max(velocity.length()) < WEDGED_SPEED;
        (body.position, body.velocity) = (position, velocity);
        if speed > AUDIBLE_KNOCK {
            if let Some(mut worm) = worm {
                events.announce(Event::Landed { worm: worm.id, position, speed });
                let harm =
                    Harm { amount: rules.fall_damage(speed), cause: Cause::Fall, by: turn.culprit };
                worm.hurt(harm, position, &mut events);
            } else if let Some(prop) = prop {
                events.announce(Event::Bounced { object: prop.id, position, speed });
            }
        }
        if let Some(ground) = terrain.nearest(position, body.radius + GRIP)
            && (is_wedged
                || comes_to_rest(body.motion == Motion::Tumbling, velocity, ground.normal))
        {
            // Rapier lets a body sink in a little.
            let sunk = (body.radius - ground.distance).max(0.0);
            body.position += ground.normal * sunk;
            physics.bring_to_rest(entity, &mut body);
        }
    }
}

/// How fast a body ran into whatever changed its velocity from the one it `expected`.
fn impact_speed(expected: Vec2, actual: Vec2) -> f32 {
    let jolt = actual - expected;
    (-expected.dot(jolt.normalize_or_zero())).min(jolt.length())
}
