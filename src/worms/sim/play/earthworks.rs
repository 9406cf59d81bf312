//! Changes to the land that are no blast: tunnels and girders.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;

use crate::basics::{Roster, SimBuilder, SimSet};
use crate::bodies::{Body, Event, Events, GRIP, Motion, Physics, Prop, Worm};
use crate::terrain::{Edit, Field, Terrain};

pub(crate) fn plugin(sim: &mut SimBuilder) {
    sim.add_turn_state::<Earthworks>();
    let any_pending = |earthworks: Res<Earthworks>| !earthworks.0.is_empty();
    sim.add_systems(reshape_land.run_if(any_pending).in_set(SimSet::Reshape));
}

/// What is to be done on this tick.
#[derive(Resource, Clone, Default)]
pub(crate) struct Earthworks(Vec<Edit>);

impl Earthworks {
    pub(crate) fn add(&mut self, edit: Edit) {
        self.0.push(edit);
    }
}

fn reshape_land(
    mut earthworks: ResMut<Earthworks>,
    mut terrain: ResMut<Terrain>,
    mut physics: ResMut<Physics>,
    mut events: ResMut<Events>,
    (worms, props): (Res<Roster<Worm>>, Res<Roster<Prop>>),
    mut bodies: Query<&mut Body>,
) {
    for edit in earthworks.0.drain(..) {
        terrain.edit(edit);
        events.announce(Event::Reshaped { edit });
        for entity in worms.iter().chain(props.iter()) {
            let Ok(mut body) = bodies.get_mut(entity) else { continue };
            let undermined = body.radius + GRIP + 2.0 * Field::CELL;
            if body.motion.is_grounded() && edit.shape().distance(body.position) < undermined {
                physics.release(entity, &mut body, Vec2::ZERO, Motion::Airborne);
            }
        }
    }
}
