//! A shove throws worms and props. A lick of flame hurts and lights them, and moves nothing.

use bevy::ecs::prelude::*;

use crate::basics::Roster;
use crate::bodies::{Body, Cause, Event, Events, Harm, Motion, Physics, Prop, Worm};
use crate::turns::Turn;
use crate::weapons::{Scorch, Shove};

pub(super) fn deal_shove(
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

pub(super) fn deal_scorch(
    In(scorch): In<Scorch>,
    turn: Res<Turn>,
    (worm_roster, prop_roster): (Res<Roster<Worm>>, Res<Roster<Prop>>),
    mut events: ResMut<Events>,
    mut worms: Query<(&mut Worm, &Body)>,
    mut props: Query<(&mut Prop, &Body)>,
) {
    let harm = Harm { amount: scorch.damage.into(), cause: Cause::Fire, by: turn.culprit() };
    let mut worms = worms.iter_many_mut(worm_roster.iter());
    while let Some((mut worm, body)) = worms.fetch_next() {
        if scorch.reaches(body.position) {
            worm.hurt(harm, body.position, &mut events);
        }
    }
    let mut props = props.iter_many_mut(prop_roster.iter());
    while let Some((mut prop, body)) = props.fetch_next() {
        if scorch.reaches(body.position) && prop.kind.explosive().is_some() {
            prop.light(body.position, &mut events);
        }
    }
}
