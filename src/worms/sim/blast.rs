//! Explosions cut craters, hurt and throw worms, and set off whatever else can explode.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;

use super::body::Body;
use super::event::Events;
use super::gait::GRIP;
use super::physics::Physics;
use super::turn::Turn;
use super::worm::Harm;
use super::{Cause, Crater, Event, Explosive, Field, Motion, Prop, SimSet, Terrain, Worm};

/// Anything this near the centre takes the full force, in metres: a direct hit.
const CORE: f32 = 0.2;
/// How much a push is bent upward, so that worms fly and do not just skid.
const LIFT: f32 = 0.7;

pub(super) fn plugin(schedule: &mut Schedule) {
    let any_pending = |detonations: Res<Detonations>| !detonations.0.is_empty();
    let explode = (cut_craters, hit_worms, hit_props).chain().run_if(any_pending);
    schedule.add_systems(explode.in_set(SimSet::Explode));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Blast {
    /// The crater's radius, in metres.
    pub(crate) crater: f32,
    /// Damage and push fade to nothing at this many metres.
    pub(crate) reach: f32,
    pub(crate) damage: f32,
    /// In m/s.
    pub(crate) push: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Blow {
    pub(crate) damage: u16,
    /// Added to the victim's velocity.
    pub(crate) push: Vec2,
}

impl Blast {
    pub(super) const NONE: Self = Self { crater: 0.0, reach: 0.0, damage: 0.0, push: 0.0 };
    pub(super) const WIDEST_CRATER: f32 = 8.0;

    /// What it does to a ball of `radius` whose centre is `offset` from its own.
    pub(crate) fn blow(&self, offset: Vec2, radius: f32) -> Option<Blow> {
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
#[derive(Resource, Default)]
pub(super) struct Detonations(Vec<(Explosive, Vec2)>);

impl Detonations {
    pub(super) fn set_off(&mut self, source: Explosive, centre: Vec2) {
        self.0.push((source, centre));
    }
}

fn cut_craters(
    detonations: Res<Detonations>,
    mut terrain: ResMut<Terrain>,
    mut events: ResMut<Events>,
) {
    for &(source, centre) in &detonations.0 {
        let radius = source.blast().crater;
        terrain.carve(Crater { centre, radius });
        events.announce(Event::Explosion { source, position: centre, radius });
    }
}

fn hit_worms(
    detonations: Res<Detonations>,
    turn: Res<Turn>,
    mut physics: ResMut<Physics>,
    mut events: ResMut<Events>,
    mut worms: Query<(Entity, &mut Worm, &mut Body)>,
) {
    for &(source, centre) in &detonations.0 {
        for (entity, mut worm, mut body) in &mut worms {
            if let Some(blow) = source.blast().shake(centre, entity, &mut body, &mut physics) {
                let harm =
                    Harm { amount: blow.damage, cause: Cause::Blast(source), by: turn.culprit() };
                worm.hurt(harm, body.position, &mut events);
            }
        }
    }
}

fn hit_props(
    mut detonations: ResMut<Detonations>,
    mut physics: ResMut<Physics>,
    mut events: ResMut<Events>,
    mut props: Query<(Entity, &mut Prop, &mut Body)>,
) {
    for (source, centre) in detonations.0.drain(..) {
        for (entity, mut prop, mut body) in &mut props {
            let blow = source.blast().shake(centre, entity, &mut body, &mut physics);
            if blow.is_some_and(|blow| prop.kind.is_set_off_by(blow.damage)) {
                prop.light(body.position, &mut events);
            }
        }
    }
}
