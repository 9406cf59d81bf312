//! Loose bodies follow Rapier until they come to rest, and hard landings hurt.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;

use crate::basics::{SimBuilder, SimSet, Ticks};
use crate::bodies::{
    AUDIBLE_KNOCK, Body, Cause, Event, Events, GRIP, Harm, Landing, Motion, Moved, Physics, Prop,
    Surroundings, Worm, comes_to_rest, seat,
};
use crate::rules::MatchRules;
use crate::terrain::Terrain;
use crate::turns::Turn;

/// A body that stays slower than this, in m/s, is wedged between slopes too steep to stand on.
const WEDGED_SPEED: f32 = 0.03;

/// A body that turns comes to rest once it has been slower than this, in m/s, for this long.
const SLOWEST_ROLL: f32 = 0.5;
const ROLLING_PATIENCE: Ticks = Ticks::from_seconds(0.35);
/// How far a box's corner stands out of its ball, in metres.
const CORNER: f32 = 0.12;

/// The gap that Rapier may leave between things that touch, in metres.
const TOUCHING: f32 = 0.005;

pub(crate) fn plugin(sim: &mut SimBuilder) {
    sim.add_turn_state::<Physics>();
    sim.add_systems(follow_rapier.run_if(Physics::is_busy).in_set(SimSet::Tumble));
}

fn follow_rapier(
    rules: Res<MatchRules>,
    terrain: Res<Terrain>,
    turn: Res<Turn>,
    mut physics: ResMut<Physics>,
    mut events: ResMut<Events>,
    mut bodies: Query<(&mut Body, Option<&mut Worm>, Option<&Prop>)>,
) {
    for moved @ Moved { entity, position, .. } in physics.step(&terrain, rules.gravity) {
        let Ok((mut body, worm, prop)) = bodies.get_mut(entity) else {
            physics.remove(entity);
            continue;
        };
        let speed = follow(&mut body, moved, &terrain, rules.gravity);
        if body.motion.is_grounded() {
            physics.remove(entity);
        }
        if speed > AUDIBLE_KNOCK {
            if let Some(mut worm) = worm {
                events.announce(Event::Landed { worm: worm.id, position, speed });
                let (amount, by) = (rules.damage_of_landing(speed), turn.culprit());
                worm.hurt(Harm { amount, cause: Cause::Fall, by }, position, &mut events);
            } else if let Some(prop) = prop {
                events.announce(Event::Bounced { object: prop.id, position, speed });
            }
        }
    }
}

/// Moves a body to where Rapier has it, perhaps to rest, and gives the speed of any impact.
fn follow(body: &mut Body, moved: Moved, terrain: &Terrain, gravity: f32) -> f32 {
    let Moved { position, velocity, spin, .. } = moved;
    let speed = impact_speed(body.velocity - Vec2::Y * gravity * Ticks::STEP, velocity);
    let is_slow = velocity.length().max(spin.abs() * body.radius) < SLOWEST_ROLL;
    body.slow_for = if is_slow { body.slow_for + Ticks(1) } else { Ticks(0) };
    if let Some(normal) = resting_place(terrain, body, position, velocity) {
        body.stop_at(seat(terrain, position, body.radius));
        return speed.max(-velocity.dot(normal));
    }
    (body.position, body.velocity, body.spin) = (position, velocity, spin);
    speed
}

/// Plays a jump or a drop in a Rapier world of its own. It is dearer than
/// [`forecast_landing`](super::forecast_landing), and right even on the edge of a cliff.
pub fn rehearse_landing(around: &Surroundings, position: Vec2, velocity: Vec2) -> Landing {
    let (mut physics, mut body) = (Physics::default(), Body::at_rest(position, Worm::RADIUS));
    physics.release(Entity::PLACEHOLDER, &mut body, velocity, Motion::Airborne);
    let mut landing = Landing::taking_off(position);
    while landing.is_awaited() && !body.motion.is_grounded() {
        for moved in physics.step(around.terrain, around.gravity) {
            let speed = follow(&mut body, moved, around.terrain, around.gravity);
            landing.pass(body.position, speed, around.water);
        }
    }
    landing
}

/// The ground's normal, if `body` stays where Rapier has now moved it.
fn resting_place(terrain: &Terrain, body: &Body, position: Vec2, velocity: Vec2) -> Option<Vec2> {
    if body.turns() {
        let ground = terrain.nearest(position, body.radius + CORNER)?;
        return (body.slow_for >= ROLLING_PATIENCE).then_some(ground.normal);
    }
    let ground = terrain.nearest(position, body.radius + GRIP)?;
    let is_wedged = body.velocity.length().max(velocity.length()) < WEDGED_SPEED;
    let thrown = body.motion == Motion::Tumbling;
    let has_landed = ground.distance < body.radius + TOUCHING
        && comes_to_rest(thrown, [body.velocity, velocity], ground.normal);
    (is_wedged || has_landed).then_some(ground.normal)
}

/// How fast a body ran into whatever changed its velocity from the one it `expected`.
fn impact_speed(expected: Vec2, actual: Vec2) -> f32 {
    let jolt = actual - expected;
    (-expected.dot(jolt.normalize_or_zero())).min(jolt.length())
}
