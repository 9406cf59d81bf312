//! Explosions cut craters, hurt and throw worms, and set off whatever else can explode.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use super::body::Body;
use super::event::Events;
use super::gait::GRIP;
use super::limits::{Checked, within};
use super::physics::Physics;
use super::roster::Roster;
use super::schedule::{SimBuilder, SimSet};
use super::turn::Turn;
use super::worm::Harm;
use super::{Cause, Edit, Event, Field, Motion, Prop, Rules, Terrain, WeaponId, Worm};

/// Anything this near the centre takes the full force, in metres: a direct hit.
const CORE: f32 = 0.2;
/// How much a push is bent upward, so that worms fly and do not just skid.
const LIFT: f32 = 0.7;

pub(super) fn plugin(sim: &mut SimBuilder) {
    sim.add_turn_state::<Detonations>();
    let any_pending = |detonations: Res<Detonations>| !detonations.0.is_empty();
    let explode = (cut_craters, hit_worms, hit_props).chain().run_if(any_pending);
    sim.add_systems(explode.in_set(SimSet::Explode));
}

/// Anything that can go off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Explosive {
    Weapon(WeaponId),
    Fragment(WeaponId),
    Mine,
    Barrel,
    Crate,
    /// A worm that has died.
    Worm,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Detonation {
    pub source: Explosive,
    pub blast: Blast,
    pub centre: Vec2,
}

impl Detonation {
    /// Of what is no weapon, if the rules let it explode.
    pub fn of(source: Explosive, centre: Vec2, rules: &Rules) -> Option<Self> {
        Some(Self { source, blast: rules.blast_of(source)?, centre })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Blast {
    /// The crater's radius, in metres.
    pub crater: f32,
    /// Damage and push fade to nothing at this many metres.
    pub reach: f32,
    pub damage: f32,
    /// In m/s.
    pub push: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Blow {
    pub damage: u16,
    /// Added to the victim's velocity.
    pub push: Vec2,
}

impl Blast {
    pub(super) fn check(&self) -> Checked {
        within(self.crater, 0.0..=Edit::WIDEST, "crater")?;
        within(self.reach, 0.0..=20.0, "reach")?;
        within(self.damage, 0.0..=500.0, "damage")?;
        within(self.push, 0.0..=40.0, "push")
    }

    /// What it does to a ball of `radius` whose centre is `offset` from its own.
    pub fn blow(&self, offset: Vec2, radius: f32) -> Option<Blow> {
        let distance = (offset.length() - radius - CORE).max(0.0);
        (distance < self.reach).then(|| {
            let force = 1.0 - distance / self.reach;
            let direction = (offset.normalize_or_zero() + Vec2::Y * LIFT).normalize_or(Vec2::Y);
            Blow { damage: (self.damage * force + 0.5) as u16, push: direction * self.push * force }
        })
    }

    /// Throws a body that the blast reaches, and drops one whose ground it may have taken.
    fn shake(
        &self,
        centre: Vec2,
        entity: Entity,
        body: &mut Body,
        physics: &mut Physics,
    ) -> Option<Blow> {
        let offset = body.position - centre;
        let blow = self.blow(offset, body.radius);
        let undermined = self.crater + body.radius + GRIP + 2.0 * Field::CELL;
        if let Some(blow) = blow {
            physics.release(entity, body, body.velocity + blow.push, Motion::Tumbling);
        } else if offset.length() < undermined && body.motion.is_grounded() {
            physics.release(entity, body, Vec2::ZERO, Motion::Airborne);
        }
        blow
    }
}

/// What will explode the next time that explosions are worked out.
#[derive(Resource, Clone, Default)]
pub(super) struct Detonations(Vec<Detonation>);

impl Detonations {
    pub(super) fn add(&mut self, detonations: impl Into<Option<Detonation>>) {
        self.0.extend(detonations.into());
    }
}

fn cut_craters(
    detonations: Res<Detonations>,
    mut terrain: ResMut<Terrain>,
    mut events: ResMut<Events>,
) {
    for &Detonation { source, blast, centre } in &detonations.0 {
        let radius = blast.crater;
        terrain.edit(Edit::crater(centre, radius));
        events.announce(Event::Explosion { source, position: centre, radius });
    }
}

fn hit_worms(
    detonations: Res<Detonations>,
    turn: Res<Turn>,
    mut physics: ResMut<Physics>,
    mut events: ResMut<Events>,
    roster: Res<Roster<Worm>>,
    mut worms: Query<(Entity, &mut Worm, &mut Body)>,
) {
    for &Detonation { source, blast, centre } in &detonations.0 {
        let mut worms = worms.iter_many_mut(roster.iter());
        while let Some((entity, mut worm, mut body)) = worms.fetch_next() {
            if let Some(blow) = blast.shake(centre, entity, &mut body, &mut physics) {
                let harm =
                    Harm { amount: blow.damage, cause: Cause::Blast(source), by: turn.culprit() };
                worm.hurt(harm, body.position, &mut events);
            }
        }
    }
}

fn hit_props(
    rules: Res<Rules>,
    mut detonations: ResMut<Detonations>,
    mut physics: ResMut<Physics>,
    mut events: ResMut<Events>,
    roster: Res<Roster<Prop>>,
    mut props: Query<(Entity, &mut Prop, &mut Body)>,
) {
    for Detonation { blast, centre, .. } in detonations.0.drain(..) {
        let mut props = props.iter_many_mut(roster.iter());
        while let Some((entity, mut prop, mut body)) = props.fetch_next() {
            let blow = blast.shake(centre, entity, &mut body, &mut physics);
            if blow.is_some_and(|blow| prop.kind.is_set_off_by(blow.damage, &rules)) {
                prop.light(body.position, &mut events);
            }
        }
    }
}
