//! A lick of flame hurts worms and lights props, and moves nothing.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;

use super::body::Body;
use super::event::Events;
use super::roster::Roster;
use super::turn::Turn;
use super::worm::Harm;
use super::{Cause, Prop, Worm};

#[derive(Clone, Copy, Debug)]
pub struct Scorch {
    pub centre: Vec2,
    /// In metres, centre to centre.
    pub reach: f32,
    pub damage: u8,
}

impl Scorch {
    pub fn reaches(&self, centre: Vec2) -> bool {
        self.centre.distance(centre) < self.reach
    }
}

pub(super) fn deal(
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
