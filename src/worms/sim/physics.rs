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

use super::body::Body;
use super::gait::{TUMBLE_BOUNCE, TUMBLE_FRICTION};
use super::{Chunk, Motion, Terrain, Ticks, Worm};

/// In m/s, however many blasts go off together.
const TOP_SPEED: f32 = 30.0;
/// Land gets a collider when a body is this much nearer than one tick's travel, in metres.
const LOOKAHEAD: f32 = 0.3;

/// Bodies collide with the land, and never with each other.
const LAND: Group = Group::GROUP_1;
const BODIES: Group = Group::GROUP_2;

/// Something that Rapier is moving.
#[derive(Clone, Copy)]
struct Loose {
    entity: Entity,
    handle: RigidBodyHandle,
}

#[derive(Resource, Default)]
pub(super) struct Physics {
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
    pub(super) fn map_entities(&mut self, twin_of: impl Fn(Entity) -> Entity) {
        self.loose.iter_mut().for_each(|loose| loose.entity = twin_of(loose.entity));
    }

    pub(super) fn is_idle(&self) -> bool {
        self.loose.is_empty()
    }

    /// A run condition.
    pub(super) fn is_busy(physics: Res<Self>) -> bool {
        !physics.is_idle()
    }

    /// In the order in which they came loose.
    pub(super) fn loose(&self) -> impl Iterator<Item = Entity> {
        self.loose.iter().map(|loose| loose.entity)
    }

    /// Hands a body to Rapier, or changes the course of one that it already has.
    pub(super) fn release(
        &mut self,
        entity: Entity,
        body: &mut Body,
        velocity: Vec2,
        motion: Motion,
    ) {
        self.remove(entity);
        (body.velocity, body.motion) = (velocity.clamp_length_max(TOP_SPEED), motion);
        let (bounce, friction) = match motion {
            Motion::Tumbling => (TUMBLE_BOUNCE, TUMBLE_FRICTION),
            _ => (0.0, 0.0),
        };
        let rigid_body = RigidBodyBuilder::dynamic()
            .translation(body.position)
            .linvel(body.velocity)
            .lock_rotations()
            .can_sleep(false)
            .ccd_enabled(true);
        let ball = ColliderBuilder::ball(body.radius)
            .restitution(bounce)
            .restitution_combine_rule(CoefficientCombineRule::Min)
            .friction(friction)
            .friction_combine_rule(CoefficientCombineRule::Min)
            .collision_groups(InteractionGroups::all().with_memberships(BODIES).with_filter(LAND));
        let handle = self.bodies.bodies.insert(rigid_body);
        self.colliders.colliders.insert_with_parent(ball, handle, &mut self.bodies.bodies);
        self.loose.push(Loose { entity, handle });
    }

    /// Takes a body out of Rapier, where it costs nothing more.
    pub(super) fn bring_to_rest(&mut self, entity: Entity, body: &mut Body) {
        self.remove(entity);
        *body = Body::at_rest(body.position, body.radius);
    }

    pub(super) fn remove(&mut self, entity: Entity) {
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

    /// Advances one tick, and gives each loose body's new position and velocity.
    pub(super) fn step(&mut self, terrain: &Terrain, gravity: f32) -> Vec<(Entity, Vec2, Vec2)> {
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
            (entity, body.translation(), body.linvel())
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
    pub(crate) fn collider(&self, chunk: Chunk) -> Option<ColliderBuilder> {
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
