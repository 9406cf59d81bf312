//! Rapier, holding only what is in the air and the chunks of land around it.
//!
//! `RapierPhysicsPlugin` hands bodies over in query order, which depends on what a `World` has held
//! before, and Rapier's results depend on that order. So the sim keeps `bevy_rapier2d`'s context
//! itself, adds bodies in the order in which they come loose, and starts a new one every turn.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;
use bevy::time::Time;
use bevy_rapier2d::plugin::TimestepMode;
use bevy_rapier2d::plugin::context::{
    RapierContextColliders, RapierContextJoints, RapierContextSimulation, RapierRigidBodySet,
    SimulationToRenderTime,
};
use bevy_rapier2d::rapier::prelude::{
    CoefficientCombineRule, ColliderBuilder, ColliderHandle, Group, InteractionGroups,
    RigidBodyBuilder, RigidBodyHandle,
};
use rustc_hash::FxHashMap;

use super::body::{Body, Form, Motion};
use super::gait::{TUMBLE_BOUNCE, TUMBLE_FRICTION};
use super::worm::Worm;
use crate::basics::Ticks;
use crate::terrain::{Chunk, Terrain};

/// In m/s, however many blasts go off together.
const TOP_SPEED: f32 = 30.0;
/// Land gets a collider when a body is this much nearer than one tick's travel, in metres.
const LOOKAHEAD: f32 = 0.3;

/// The share of its speed that a crate's parachute takes off in a second, and of its spin that
/// rolling does.
const PARACHUTE_DRAG: f32 = 3.0;
const ROLLING_DRAG: f32 = 1.6;
/// A toppling box's half side and the radius of its corners, as shares of its body's radius.
const BOX: (f32, f32) = (0.62, 0.3);

/// Every body collides with the land. Those that turn also collide with each other.
const LAND: Group = Group::GROUP_1;
const BODIES: Group = Group::GROUP_2;
const TURNING: Group = Group::GROUP_3;

/// Something that Rapier is moving.
#[derive(Clone, Copy)]
struct Loose {
    entity: Entity,
    handle: RigidBodyHandle,
}

#[derive(Clone, Copy)]
pub(crate) struct Moved {
    pub(crate) entity: Entity,
    pub(crate) position: Vec2,
    pub(crate) velocity: Vec2,
    pub(crate) spin: f32,
}

#[derive(Resource, Default)]
pub(crate) struct Physics {
    simulation: RapierContextSimulation,
    bodies: RapierRigidBodySet,
    colliders: RapierContextColliders,
    joints: RapierContextJoints,
    loose: Vec<Loose>,
    /// The revision from which each chunk's collider was built. A chunk with no surface has none.
    land: FxHashMap<Chunk, (u64, Option<ColliderHandle>)>,
}

impl Clone for Physics {
    fn clone(&self) -> Self {
        // Its pipeline is only scratch space, and cannot be copied.
        let mut simulation = RapierContextSimulation::default();
        simulation.islands = self.simulation.islands.clone();
        simulation.broad_phase = self.simulation.broad_phase.clone();
        simulation.narrow_phase = self.simulation.narrow_phase.clone();
        simulation.ccd_solver = self.simulation.ccd_solver.clone();
        Self {
            simulation,
            bodies: self.bodies.clone(),
            colliders: self.colliders.clone(),
            joints: self.joints.clone(),
            loose: self.loose.clone(),
            land: self.land.clone(),
        }
    }
}

impl Physics {
    /// For a copy in another `World`.
    pub(crate) fn map_entities(&mut self, twin_of: impl Fn(Entity) -> Entity) {
        self.loose.iter_mut().for_each(|loose| loose.entity = twin_of(loose.entity));
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.loose.is_empty()
    }

    /// A run condition.
    pub(crate) fn is_busy(physics: Res<Self>) -> bool {
        !physics.is_idle()
    }

    /// In the order in which they came loose.
    pub(crate) fn loose(&self) -> impl Iterator<Item = Entity> {
        self.loose.iter().map(|loose| loose.entity)
    }

    /// Hands a body to Rapier, or changes the course of one that it already has.
    pub(crate) fn release(
        &mut self,
        entity: Entity,
        body: &mut Body,
        velocity: Vec2,
        motion: Motion,
    ) {
        self.remove(entity);
        (body.velocity, body.motion) = (velocity.clamp_length_max(TOP_SPEED), motion);
        body.slow_for = Ticks(0);
        let (bounce, friction) = match motion == Motion::Tumbling || body.turns() {
            true => (TUMBLE_BOUNCE, TUMBLE_FRICTION),
            false => (0.0, 0.0),
        };
        let rigid_body = RigidBodyBuilder::dynamic()
            .translation(body.position)
            .linvel(body.velocity)
            .linear_damping(if motion == Motion::Floating { PARACHUTE_DRAG } else { 0.0 })
            .can_sleep(false)
            .ccd_enabled(true);
        let (rigid_body, own_group, meets) = match body.turns() {
            true => {
                let spin = -body.velocity.x / body.radius / 2.0;
                (rigid_body.angvel(spin).angular_damping(ROLLING_DRAG), TURNING, LAND | TURNING)
            }
            false => (rigid_body.lock_rotations(), BODIES, LAND),
        };
        let shape = match body.form {
            Form::Toppling if body.turns() => {
                let half = BOX.0 * body.radius;
                ColliderBuilder::round_cuboid(half, half, BOX.1 * body.radius)
            }
            _ => ColliderBuilder::ball(body.radius),
        };
        let collider = shape
            .restitution(bounce)
            .restitution_combine_rule(CoefficientCombineRule::Min)
            .friction(friction)
            .friction_combine_rule(CoefficientCombineRule::Min)
            .collision_groups(
                InteractionGroups::all().with_memberships(own_group).with_filter(meets),
            );
        let handle = self.bodies.bodies.insert(rigid_body);
        self.colliders.colliders.insert_with_parent(collider, handle, &mut self.bodies.bodies);
        self.loose.push(Loose { entity, handle });
    }

    /// Takes a body out of Rapier, where it costs nothing more.
    pub(crate) fn bring_to_rest(&mut self, entity: Entity, body: &mut Body) {
        self.remove(entity);
        body.stop_at(body.position);
    }

    pub(crate) fn remove(&mut self, entity: Entity) {
        let Some(index) = self.loose().position(|other| other == entity) else { return };
        self.bodies.bodies.remove(
            self.loose.remove(index).handle,
            &mut self.simulation.islands,
            &mut self.colliders.colliders,
            &mut self.joints.impulse_joints,
            &mut self.joints.multibody_joints,
            true,
        );
    }

    /// Advances one tick, and gives what has become of each loose body.
    pub(crate) fn step(&mut self, terrain: &Terrain, gravity: f32) -> Vec<Moved> {
        for index in 0..self.loose.len() {
            let body = &self.bodies.bodies[self.loose[index].handle];
            let reach = Worm::RADIUS + body.linvel().length() * Ticks::STEP + LOOKAHEAD;
            for chunk in terrain.chunks_near(body.translation(), reach) {
                self.refresh_collider(terrain, chunk);
            }
        }
        self.simulation.step_simulation(
            &mut self.colliders,
            &mut self.joints,
            &mut self.bodies,
            Vec2::NEG_Y * gravity,
            TimestepMode::Fixed { dt: Ticks::STEP, substeps: 1 },
            None,
            &(),
            &Time::default(),
            &mut SimulationToRenderTime::default(),
            None,
        );
        let report = |&Loose { entity, handle }| {
            let body = &self.bodies.bodies[handle];
            Moved {
                entity,
                position: body.translation(),
                velocity: body.linvel(),
                spin: body.angvel(),
            }
        };
        self.loose.iter().map(report).collect()
    }

    fn refresh_collider(&mut self, terrain: &Terrain, chunk: Chunk) {
        let revision = terrain.revision(chunk);
        let colliders = &mut self.colliders.colliders;
        match self.land.get(&chunk) {
            Some(&(built_from, _)) if built_from == revision => return,
            Some(&(_, Some(stale))) => {
                let (islands, bodies) = (&mut self.simulation.islands, &mut self.bodies.bodies);
                colliders.remove(stale, islands, bodies, true);
            }
            _ => {}
        }
        let handle = terrain.collider(chunk).map(|collider| colliders.insert(collider));
        self.land.insert(chunk, (revision, handle));
    }
}

impl Terrain {
    /// The collider for a chunk that has any surface. Each body brings its own grip and bounce.
    pub fn collider(&self, chunk: Chunk) -> Option<ColliderBuilder> {
        let outline = self.outline(chunk);
        let segments = (0..outline.len() as u32).map(|index| [2 * index, 2 * index + 1]).collect();
        (!outline.is_empty()).then(|| {
            ColliderBuilder::polyline(outline.into_flattened(), Some(segments))
                .restitution(1.0)
                .friction(TUMBLE_FRICTION)
                .collision_groups(InteractionGroups::all().with_memberships(LAND))
        })
    }
}
