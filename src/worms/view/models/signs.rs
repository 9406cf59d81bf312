//! What missions mark their goals with. Each is in its entity's tint.

use bevy::prelude::*;
use shell::diorama::{MeshBuilder, Paint};
use shell::theme;

use super::mesh_of;
use super::parts::{BRASS, flat, vase};

#[derive(Resource)]
pub struct Signs {
    /// Its foot is at its origin.
    pub flag: Handle<Mesh>,
    /// It points down at its origin.
    pub(crate) arrow: Handle<Mesh>,
}

impl FromWorld for Signs {
    fn from_world(world: &mut World) -> Self {
        let mut meshes = world.resource_mut::<Assets<Mesh>>();
        Self { flag: meshes.add(mesh_of(12, flag)), arrow: meshes.add(mesh_of(12, arrow)) }
    }
}

fn flag(builder: &mut MeshBuilder) {
    builder.rod(flat(0.0, -0.2), flat(0.0, 2.5), 0.06, theme::CREAM);
    builder.ball(flat(0.0, 2.55), 0.12, BRASS);
    builder.place = Transform::from_scale(vec3(1.0, 1.0, 0.12));
    let cloth = [(0.0, 1.95, 0.48), (0.5, 1.99, 0.34), (1.0, 1.9, 0.17), (1.45, 1.96, 0.0)];
    builder.tube(&cloth.map(|(x, y, half_height)| (flat(x, y), half_height)), Paint::TINT);
}

fn arrow(builder: &mut MeshBuilder) {
    let profile = [(0.0, 0.0), (0.45, 0.36), (0.46, 0.14), (0.85, 0.14), (0.86, 0.0)];
    vase(builder, &profile, Paint::TINT);
}
