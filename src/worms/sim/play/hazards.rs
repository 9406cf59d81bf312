//! Fire and gas are laid, harm whoever is in them, and die down.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;

use crate::basics::{ObjectIds, Roster, SimBuilder, SimSet};
use crate::bodies::{
    Body, Event, Events, Hazard, HazardKind, HazardSpec, Hazards, Water, Wind, Worm,
};
use crate::terrain::Terrain;
use crate::turns::Turn;

/// Gas drifts this many metres after a turn, for each m/s² of wind.
const DRIFT: f32 = 0.4;

/// A fire goes out once it is this far from the ground, in metres.
const FIRE_GAP: f32 = 0.6;

pub(crate) fn plugin(sim: &mut SimBuilder) {
    sim.add_turn_state::<Exposure>();
    let any_lying = |hazards: Res<Hazards>| !hazards.0.is_empty();
    let watch = (put_out_fires.run_if(Events::any), harm_whoever_walks_in).chain();
    sim.add_systems(watch.run_if(any_lying).in_set(SimSet::Hazards));
}

/// Whether the active worm was in fire and in gas a tick ago. It may leave either unharmed.
#[derive(Resource, Clone, Default)]
pub(crate) struct Exposure(Option<[bool; 2]>);

/// One that would lie on top of another takes its place. Gas poisons at once.
pub(super) fn lay_hazard(
    In((spec, position)): In<(HazardSpec, Vec2)>,
    (mut hazards, mut ids): (ResMut<Hazards>, ResMut<ObjectIds>),
    (mut exposure, mut events): (ResMut<Exposure>, ResMut<Events>),
    roster: Res<Roster<Worm>>,
    mut worms: Query<(&mut Worm, &Body)>,
) {
    let is_under = |other: &Hazard| {
        other.spec.kind == spec.kind && other.position.distance(position) < spec.radius / 2.0
    };
    hazards.0.retain(|other| !is_under(other));
    if hazards.0.len() == Hazards::MOST {
        hazards.0.remove(0);
    }
    let hazard = Hazard { id: ids.next(), position, spec };
    hazards.0.push(hazard);
    *exposure = Exposure::default();
    events.announce(Event::HazardLaid { kind: spec.kind, position });
    let mut worms = worms.iter_many_mut(roster.iter());
    while let Some((mut worm, body)) = worms.fetch_next() {
        if spec.kind == HazardKind::Gas && hazard.reaches(body.position) {
            hazard.afflict(&mut worm, body.position, &mut events);
        }
    }
}

fn put_out_fires(terrain: Res<Terrain>, mut hazards: ResMut<Hazards>) {
    hazards.0.retain(|hazard| {
        let is_on_the_ground = terrain.distance(hazard.position).abs() < FIRE_GAP;
        hazard.spec.kind == HazardKind::Gas || is_on_the_ground
    });
}

fn harm_whoever_walks_in(
    (hazards, turn): (Res<Hazards>, Res<Turn>),
    mut exposure: ResMut<Exposure>,
    mut events: ResMut<Events>,
    mut worms: Query<(&mut Worm, &Body)>,
) {
    let Ok((mut worm, body)) = worms.get_mut(turn.entity()) else { return };
    let reaching = hazards.reaching(body.position);
    let Some(before) = exposure.0.replace(reaching.map(|hazard| hazard.is_some())) else { return };
    for (hazard, was_in_it) in reaching.into_iter().zip(before) {
        if let Some(hazard) = hazard.filter(|_| !was_in_it) {
            hazard.afflict(&mut worm, body.position, &mut events);
        }
    }
}

/// After each turn they harm whoever is in them, and die down.
pub(super) fn linger(
    (wind, water): (Res<Wind>, Res<Water>),
    mut hazards: ResMut<Hazards>,
    mut events: ResMut<Events>,
    roster: Res<Roster<Worm>>,
    mut worms: Query<(&mut Worm, &Body)>,
) {
    let mut worms = worms.iter_many_mut(roster.iter());
    while let Some((mut worm, body)) = worms.fetch_next() {
        for hazard in hazards.reaching(body.position).into_iter().flatten() {
            hazard.afflict(&mut worm, body.position, &mut events);
        }
    }
    hazards.0.retain_mut(|hazard| {
        hazard.spec.turns -= 1;
        if hazard.spec.kind == HazardKind::Gas {
            hazard.position.x += wind.0 * DRIFT;
        }
        hazard.spec.turns > 0 && hazard.position.y > water.0
    });
}
