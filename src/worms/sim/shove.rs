//! A blow at close quarters throws worms and props.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;

use super::body::Body;
use super::event::Events;
use super::physics::Physics;
use super::roster::Roster;
use super::turn::Turn;
use super::worm::Harm;
use super::{Cause, Event, Facing, Motion, Prop, WeaponId, Worm};

/// It reaches things up to this far behind the worm's centre, in metres.
const BACKSWING: f32 = 0.2;

#[derive(Clone, Copy, Debug)]
pub struct Shove {
    pub(super) weapon: WeaponId,
    pub(super) from: Vec2,
    pub(super) facing: Facing,
    pub(super) range: f32,
    pub damage: u8,
    /// Given to whatever it reaches.
    pub velocity: Vec2,
}

impl Shove {
    /// The furthest that it reaches along its velocity.
    pub fn end(&self) -> Vec2 {
        self.from + self.velocity.normalize_or_zero() * self.range
    }

    pub fn reaches(&self, centre: Vec2) -> bool {
        let offset = centre - self.from;
        offset.length() <= self.range && offset.x * self.facing.sign() >= -BACKSWING
    }
}

pub(super) fn deal(
    In(shove): In<Shove>,
    turn: Res<Turn>,
    (worms, props): (Res<Roster<Worm>>, Res<Roster<Prop>>),
    mut physics: ResMut<Physics>,
    mut events: ResMut<Events>,
    mut bodies: Query<(&mut Body, Option<&mut Worm>)>,
) {
    let Shove { weapon, from, velocity, .. } = shove;
    let harm = Harm { amount: shove.damage.into(), cause: Cause::Blow(weapon), by: turn.culprit() };
    let mut connected = false;
    for entity in worms.iter().chain(props.iter()).filter(|&entity| entity != turn.entity()) {
        if let Some((mut body, worm)) =
            bodies.get_mut(entity).ok().filter(|(body, _)| shove.reaches(body.position))
        {
            physics.release(entity, &mut body, velocity, Motion::Tumbling);
            connected = true;
            if let Some(mut worm) = worm {
                worm.hurt(harm, body.position, &mut events);
            }
        }
    }
    events.announce(Event::Strike { weapon, from, to: shove.end(), connected });
}
