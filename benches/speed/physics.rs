//! The sim against Rapier alone, and the cost of a crater.

use std::collections::HashMap;
use std::hint::black_box;
use std::sync::Arc;

use bevy::math::Vec2;
use bevy_rapier2d::rapier::prelude::*;
use worms_sim::{Chunk, Edit, Field, Level, Match, Terrain, Worm};
use worms_view::chunk_mesh;

use super::matches::record;
use super::{fastest, seconds, setup};

/// A plain Rapier world that mirrors a match, with whatever is at rest asleep.
struct Mirror {
    world: PhysicsWorld,
    land: HashMap<Chunk, (u64, Option<ColliderHandle>)>,
    bodies: Vec<RigidBodyHandle>,
}

impl Mirror {
    fn new(game: &Match) -> Self {
        let world =
            PhysicsWorld { gravity: Vec2::NEG_Y * game.rules().gravity, ..PhysicsWorld::default() };
        Self { world, land: HashMap::new(), bodies: Vec::new() }
    }

    /// Tells whether any worm or prop is in the air.
    fn follow(&mut self, game: &Match) -> bool {
        let terrain = game.terrain();
        for chunk in terrain.chunks() {
            let (revision, collider) = self.land.entry(chunk).or_insert((u64::MAX, None));
            if *revision != terrain.revision(chunk) {
                *revision = terrain.revision(chunk);
                collider.and_then(|stale| self.world.remove_collider(stale));
                *collider = terrain.collider(chunk).map(|land| self.world.colliders.insert(land));
            }
        }
        let worms =
            game.worms().map(|worm| (Worm::RADIUS, worm.position, worm.velocity, worm.motion));
        let props = game
            .props()
            .map(|prop| (prop.kind.radius(), prop.position, prop.velocity, prop.motion));
        let things: Vec<_> = worms.chain(props).collect();
        if things.len() != self.bodies.len() {
            self.bodies.drain(..).for_each(|body| drop(self.world.remove_body(body)));
            for &(radius, position, ..) in &things {
                let body = RigidBodyBuilder::dynamic()
                    .translation(position)
                    .lock_rotations()
                    .ccd_enabled(true);
                let only_land = InteractionGroups::all()
                    .with_memberships(Group::GROUP_2)
                    .with_filter(Group::GROUP_1);
                let ball = ColliderBuilder::ball(radius).collision_groups(only_land);
                self.bodies.push(self.world.insert(body, ball).0);
            }
        }
        for (&handle, &(_, position, velocity, motion)) in self.bodies.iter().zip(&things) {
            if !motion.is_grounded() {
                self.world.bodies[handle].set_translation(position, true);
                self.world.bodies[handle].set_linvel(velocity, true);
            } else if !self.world.bodies[handle].is_sleeping() {
                self.world.bodies[handle].sleep();
            }
        }
        things.iter().any(|(.., motion)| !motion.is_grounded())
    }
}

pub(super) fn against_bare_rapier() {
    let replay = record(setup(0, 4, 4, Level::Veteran));
    let mut busy = Vec::new();
    let times = fastest(3, || {
        let mut game = replay.match_at(0);
        let mut mirror = Mirror::new(&game);
        let mut times = Vec::new();
        busy.clear();
        for controls in (0..replay.turns()).flat_map(|turn| replay.controls(turn).iter()) {
            busy.push(mirror.follow(&game));
            times.extend([seconds(|| game.tick(controls)), seconds(|| mirror.world.step())]);
        }
        times
    });
    let compare = |only_busy: bool| {
        let ticks: Vec<_> =
            times.chunks(2).zip(&busy).filter(|(_, busy)| **busy || !only_busy).collect();
        let mean = |side: usize| {
            ticks.iter().map(|(pair, _)| pair[side]).sum::<f64>() * 1e6 / ticks.len() as f64
        };
        format!("{:.1} µs against {:.1} µs: {:.2}×", mean(0), mean(1), mean(0) / mean(1))
    };
    println!(
        "a sim tick against a bare step, {}; with bodies in the air, {}",
        compare(false),
        compare(true)
    );
}

pub(super) fn crater() {
    let usual = Match::new(setup(0, 4, 4, Level::Veteran)).terrain().clone();
    let columns = usual.original().nodes().x as usize;
    let repeated =
        usual.original().samples().chunks(columns).flat_map(|row| row.repeat(10)).collect();
    let large = Terrain::new(Arc::new(Field::from_samples(columns * 10, repeated).unwrap()));
    let surface = usual.open_ledges(0.15, 3.0, 38.0);
    let [usual, large] = [usual, large].map(|terrain| {
        let times = fastest(20, || {
            let mut terrain = terrain.clone();
            surface.iter().step_by(4).map(|&centre| seconds(|| dig(&mut terrain, centre))).collect()
        });
        times.iter().sum::<f64>() * 1e6 / times.len() as f64
    });
    let ratio = large / usual;
    println!("{large:.0} µs on a map ten times as large, and {usual:.0} µs as usual: {ratio:.2}×");
}

/// Cuts a crater, and rebuilds the mesh and the collider of each chunk that it touches.
fn dig(terrain: &mut Terrain, centre: Vec2) {
    terrain.edit(Edit::crater(centre, 2.0));
    for chunk in terrain.chunks_near(centre, 2.75) {
        black_box((chunk_mesh(terrain, chunk), terrain.collider(chunk)));
    }
}
