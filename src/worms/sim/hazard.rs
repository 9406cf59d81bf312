//! Fire and gas, which stay on the map for some turns. Neither kills.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use super::body::{Body, ObjectIds};
use super::event::Events;
use super::limits::{Checked, within};
use super::roster::Roster;
use super::schedule::{SimBuilder, SimSet};
use super::turn::Turn;
use super::{Cause, Event, ObjectId, Terrain, Water, Wind, Worm};

/// Gas drifts this many metres after a turn, for each m/s² of wind.
const DRIFT: f32 = 0.4;
/// A fire goes out once it is this far from the ground, in metres.
const FIRE_GAP: f32 = 0.6;

pub(super) fn plugin(sim: &mut SimBuilder) {
    sim.add_turn_state::<Exposure>();
    let any_lying = |hazards: Res<Hazards>| !hazards.0.is_empty();
    let watch = (put_out_fires.run_if(Events::any), harm_whoever_walks_in).chain();
    sim.add_systems(watch.run_if(any_lying).in_set(SimSet::Hazards));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HazardKind {
    #[default]
    Fire,
    Gas,
}

/// As a scheme gives it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Menace {
    pub kind: HazardKind,
    /// It reaches a worm whose centre is within this many metres.
    pub radius: f32,
    /// The health that fire takes at a time, or the doses of poison that gas gives.
    pub strength: u8,
    /// How many more ends of turns it is there for.
    pub turns: u8,
}

impl Menace {
    pub(super) fn check(&self) -> Checked {
        within(self.radius, 0.1..=10.0, "radius")?;
        within(self.turns, 1..=40, "number of turns")
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hazard {
    pub id: ObjectId,
    pub position: Vec2,
    pub menace: Menace,
}

impl Hazard {
    pub fn reaches(&self, centre: Vec2) -> bool {
        self.position.distance(centre) < self.menace.radius
    }

    fn afflict(&self, worm: &mut Worm, position: Vec2, events: &mut Events) {
        let Menace { kind, strength, .. } = self.menace;
        match kind {
            HazardKind::Fire => {
                worm.weaken(strength, Cause::Fire, position, events);
            }
            HazardKind::Gas => worm.poison(strength, position, events),
        }
    }
}

/// Oldest first.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Hazards(pub Vec<Hazard>);

impl Hazards {
    pub(super) const MOST: usize = 200;

    /// Only one fire and one cloud harm a worm at a time.
    fn reaching(&self, centre: Vec2) -> [Option<&Hazard>; 2] {
        [HazardKind::Fire, HazardKind::Gas].map(|kind| {
            self.0.iter().find(|hazard| hazard.menace.kind == kind && hazard.reaches(centre))
        })
    }
}

/// Whether the active worm was in fire and in gas a tick ago. It may leave either unharmed.
#[derive(Resource, Clone, Default)]
pub(super) struct Exposure(Option<[bool; 2]>);

/// One that would lie on top of another takes its place. Gas poisons at once.
pub(super) fn lay(
    In((menace, position)): In<(Menace, Vec2)>,
    (mut hazards, mut ids): (ResMut<Hazards>, ResMut<ObjectIds>),
    (mut exposure, mut events): (ResMut<Exposure>, ResMut<Events>),
    roster: Res<Roster<Worm>>,
    mut worms: Query<(&mut Worm, &Body)>,
) {
    let is_under = |other: &Hazard| {
        other.menace.kind == menace.kind && other.position.distance(position) < menace.radius / 2.0
    };
    hazards.0.retain(|other| !is_under(other));
    if hazards.0.len() == Hazards::MOST {
        hazards.0.remove(0);
    }
    let hazard = Hazard { id: ids.next(), position, menace };
    hazards.0.push(hazard);
    *exposure = Exposure::default();
    events.announce(Event::HazardLaid { kind: menace.kind, position });
    let mut worms = worms.iter_many_mut(roster.iter());
    while let Some((mut worm, body)) = worms.fetch_next() {
        if menace.kind == HazardKind::Gas && hazard.reaches(body.position) {
            hazard.afflict(&mut worm, body.position, &mut events);
        }
    }
}

fn put_out_fires(terrain: Res<Terrain>, mut hazards: ResMut<Hazards>) {
    hazards.0.retain(|hazard| {
        let is_on_the_ground = terrain.distance(hazard.position).abs() < FIRE_GAP;
        hazard.menace.kind == HazardKind::Gas || is_on_the_ground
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
        hazard.menace.turns -= 1;
        if hazard.menace.kind == HazardKind::Gas {
            hazard.position.x += wind.0 * DRIFT;
        }
        hazard.menace.turns > 0 && hazard.position.y > water.0
    });
}
