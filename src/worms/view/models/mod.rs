//! The meshes of worms, weapons and props. Each faces +x, in metres, about its centre in the sim.

mod bombs;
mod faces;
mod gadgets;
mod graves;
mod guns;
mod hats;
mod icons;
mod looks;
mod lumps;
mod parts;
mod portraits;
mod shots;
mod signs;
mod tools;

use std::collections::HashMap;
use std::f32::consts::TAU;

use bevy::prelude::*;
use faces::face;
pub use icons::Icons;
pub(crate) use icons::plugin as add_icons;
use looks::LOOKS;
pub use looks::Look;
pub(crate) use looks::{Attitude, Grip, ShotLook};
pub(crate) use parts::SKIN;
use parts::{DARK_WOOD, RED, SICKLY_SKIN, STEEL, WOOD, flat, placed, soft_tube, tilted};
pub use portraits::Portraits;
use shell::diorama::{MeshBuilder, Paint};
use shell::theme;
pub use signs::Signs;
use worms_sim::{Grave, Hat};

use crate::moods::Mood;

/// Adds a thing's parts to a mesh.
type Model = fn(&mut MeshBuilder);

/// The point between a worm's eyes, about which its pupils turn.
pub const EYES: Vec3 = Vec3::new(0.24, 0.43, 0.0);
const EYE_SPACING: f32 = 0.11;

#[derive(Resource)]
pub struct Models {
    pub(crate) pupils: Handle<Mesh>,
    pub(crate) mine: Handle<Mesh>,
    pub(crate) barrel: Handle<Mesh>,
    pub(crate) health_crate: Handle<Mesh>,
    pub(crate) weapon_crate: Handle<Mesh>,
    pub(crate) crosshair: Handle<Mesh>,
    /// Striped in its tint. What hangs from it is at its origin.
    pub(crate) canopy: Handle<Mesh>,
    /// It shares its origin with the worm that wears it.
    pub(crate) worn_jetpack: Handle<Mesh>,
    /// Its crown is at its origin, and the rope comes from -x.
    pub(crate) hook: Handle<Mesh>,
    pub(crate) flame: Handle<Mesh>,
    /// These two face the camera, and are about a metre across.
    pub(crate) nought: Handle<Mesh>,
    pub(crate) lifebuoy: Handle<Mesh>,
    /// A tinted ball of radius 1, and a rougher one for things too small to tell.
    pub ball: Handle<Mesh>,
    pub(crate) speck: Handle<Mesh>,
    /// Tinted lumps, each about two metres across.
    pub(crate) fireball: Handle<Mesh>,
    pub(crate) billow: Handle<Mesh>,
    pub(crate) clod: Handle<Mesh>,
    faces: HashMap<Mood, Handle<Mesh>>,
    /// By the name of their look.
    weapons: HashMap<&'static str, WeaponMeshes>,
    worms: HashMap<Hat, WormMeshes>,
    graves: HashMap<Grave, Handle<Mesh>>,
}

struct WormMeshes {
    healthy: Handle<Mesh>,
    poisoned: Handle<Mesh>,
}

struct WeaponMeshes {
    held: Handle<Mesh>,
    shot: Handle<Mesh>,
    fragment: Handle<Mesh>,
}

impl Models {
    pub(crate) fn worm(&self, hat: Hat) -> &Handle<Mesh> {
        &self.worms[&hat].healthy
    }

    pub(crate) fn poisoned_worm(&self, hat: Hat) -> &Handle<Mesh> {
        &self.worms[&hat].poisoned
    }

    pub(crate) fn face(&self, mood: Mood) -> &Handle<Mesh> {
        &self.faces[&mood]
    }

    pub(crate) fn grave(&self, grave: Grave) -> &Handle<Mesh> {
        &self.graves[&grave]
    }

    /// As a worm holds it.
    pub fn weapon(&self, look: &Look) -> &Handle<Mesh> {
        &self.weapons[look.name].held
    }

    pub(crate) fn shot(&self, look: &Look) -> &Handle<Mesh> {
        &self.weapons[look.name].shot
    }

    pub(crate) fn fragment(&self, look: &Look) -> &Handle<Mesh> {
        &self.weapons[look.name].fragment
    }
}

impl FromWorld for Models {
    fn from_world(world: &mut World) -> Self {
        let mut meshes = world.resource_mut::<Assets<Mesh>>();
        let meshes_of = |look: &Look| WeaponMeshes {
            held: meshes.add(mesh_of(12, |builder| look.build_held(builder))),
            shot: meshes.add(mesh_of(12, look.shot.model)),
            fragment: meshes.add(mesh_of(8, look.fragment.model)),
        };
        let names = LOOKS.iter().map(|look| look.name);
        let weapons = names.zip(LOOKS.iter().map(meshes_of)).collect();
        let wearing = |&hat: &Hat| {
            let [healthy, poisoned] = [SKIN, SICKLY_SKIN]
                .map(|skin| meshes.add(mesh_of(12, |builder| worm(builder, skin, hat))));
            (hat, WormMeshes { healthy, poisoned })
        };
        let worms = Hat::ALL.iter().map(wearing).collect();
        let mut make = |sides, model: Model| meshes.add(mesh_of(sides, model));
        Self {
            graves: Grave::ALL.iter().map(|&it| (it, make(12, graves::model(it)))).collect(),
            pupils: make(8, pupils),
            mine: make(12, mine),
            barrel: make(16, barrel),
            health_crate: make(16, health_crate),
            weapon_crate: make(16, weapon_crate),
            crosshair: make(6, crosshair),
            canopy: make(6, tools::canopy),
            worn_jetpack: make(12, tools::worn_jetpack),
            hook: make(8, tools::hook),
            flame: make(8, shots::flame),
            nought: make(12, shots::nought),
            lifebuoy: make(12, tools::lifebuoy),
            ball: make(16, |builder| builder.ball(Vec3::ZERO, 1.0, Paint::TINT)),
            speck: make(8, |builder| builder.ball(Vec3::ZERO, 1.0, Paint::TINT)),
            fireball: make(12, lumps::fireball),
            billow: make(10, lumps::billow),
            clod: make(4, lumps::clod),
            faces: Mood::ALL.map(|mood| (mood, meshes.add(mesh_of(8, |it| face(it, mood))))).into(),
            weapons,
            worms,
        }
    }
}

/// A worm, its pupils and its grave, round enough to fill the window.
pub fn close_ups(hat: Hat, grave: Grave) -> [Mesh; 3] {
    const SIDES: usize = 32;
    let worm = mesh_of(SIDES, |builder| {
        worm(builder, SKIN, hat);
        face(builder, Mood::Calm);
    });
    [worm, mesh_of(SIDES, pupils), mesh_of(SIDES, graves::model(grave))]
}

/// `sides` faces go round each of its parts.
fn mesh_of(sides: usize, model: impl FnOnce(&mut MeshBuilder)) -> Mesh {
    let mut builder = MeshBuilder::new(sides);
    model(&mut builder);
    builder.finish()
}

fn worm(builder: &mut MeshBuilder, skin: Color, hat: Hat) {
    let spine = [
        (-0.78, -0.27, 0.0),
        (-0.72, -0.31, 0.075),
        (-0.52, -0.34, 0.125),
        (-0.28, -0.29, 0.175),
        (-0.07, -0.25, 0.215),
        (0.07, -0.1, 0.225),
        (0.07, 0.1, 0.205),
        (0.03, 0.3, 0.21),
    ];
    soft_tube(builder, &spine, skin);
    head(builder, skin, hat);
}

fn head(builder: &mut MeshBuilder, skin: Color, hat: Hat) {
    builder.ball(flat(0.05, 0.4), 0.27, skin);
    for side in [-EYE_SPACING, EYE_SPACING] {
        builder.egg(EYES + Vec3::Z * side, vec3(0.115, 0.135, 0.115), Color::WHITE);
    }
    placed(builder, tilted(flat(0.0, 0.55), 0.28), hats::model(hat));
}

fn pupils(builder: &mut MeshBuilder) {
    for side in [-EYE_SPACING, EYE_SPACING] {
        builder.egg(vec3(0.085, 0.0, side * 1.08), vec3(0.05, 0.066, 0.058), theme::NIGHT);
    }
}

fn mine(builder: &mut MeshBuilder) {
    builder.egg(flat(0.0, -0.06), vec3(0.33, 0.17, 0.33), STEEL);
    builder.egg(flat(0.0, -0.06), vec3(0.36, 0.05, 0.36), theme::GOLD);
    builder.ball(flat(0.0, 0.12), 0.1, Paint::TINT);
}

fn barrel(builder: &mut MeshBuilder) {
    builder.rod(flat(0.0, -0.5), flat(0.0, 0.5), 0.37, RED);
    for y in [-0.32, 0.32] {
        builder.rod(flat(0.0, y - 0.035), flat(0.0, y + 0.035), 0.4, STEEL);
    }
    builder.egg(vec3(0.0, 0.0, 0.33), vec3(0.19, 0.2, 0.07), theme::GOLD);
    builder.egg(vec3(0.0, 0.0, 0.39), vec3(0.06, 0.12, 0.03), theme::INK);
}

fn health_crate(builder: &mut MeshBuilder) {
    builder.block(Vec3::ZERO, Vec3::splat(0.41), theme::CREAM);
    builder.block(Vec3::ZERO, vec3(0.27, 0.09, 0.44), theme::LEAF);
    builder.block(Vec3::ZERO, vec3(0.09, 0.27, 0.44), theme::LEAF);
}

fn weapon_crate(builder: &mut MeshBuilder) {
    builder.block(Vec3::ZERO, Vec3::splat(0.39), WOOD);
    for y in [-0.33, 0.33] {
        builder.block(flat(0.0, y), vec3(0.43, 0.08, 0.43), DARK_WOOD);
    }
    builder.rod(vec3(-0.3, -0.3, 0.38), vec3(0.3, 0.3, 0.38), 0.06, DARK_WOOD);
}

fn crosshair(builder: &mut MeshBuilder) {
    const STEPS: u8 = 24;
    // A dark copy behind keeps it visible against any sky.
    for (z, half, paint) in [(-0.05, 0.075, theme::NIGHT.into()), (0.0, 0.04, Paint::TINT)] {
        let mut quad =
            |corners: [Vec2; 4]| builder.polygon(corners.map(|at| (at.extend(z), Vec3::Z, paint)));
        let (inner, outer) = (0.28 - half, 0.28 + half);
        for step in 0..STEPS {
            let [from, to] = [step, step + 1]
                .map(|step| Vec2::from_angle(f32::from(step) / f32::from(STEPS) * TAU));
            quad([from * inner, from * outer, to * outer, to * inner]);
        }
        for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            let (near, far, across) = (way * (0.17 - half), way * (0.43 + half), way.perp() * half);
            quad([near - across, far - across, far + across, near + across]);
        }
    }
}
