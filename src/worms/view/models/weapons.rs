//! The meshes of weapons, as a worm holds them.

use bevy::prelude::*;

use super::{DARK_WOOD, GRANITE, OLIVE, RED, SKIN, STEEL, WOOD, flat};
use crate::shell::diorama::MeshBuilder;
use crate::shell::theme;

pub(super) fn bazooka(builder: &mut MeshBuilder) {
    builder.rod(flat(-0.45, 0.0), flat(0.62, 0.0), 0.11, OLIVE);
    builder.rod(flat(0.52, 0.0), flat(0.74, 0.0), 0.15, STEEL);
    builder.rod(flat(-0.55, 0.0), flat(-0.42, 0.0), 0.14, STEEL);
    builder.rod(flat(0.3, 0.0), flat(0.37, 0.0), 0.12, theme::GOLD);
    builder.ball(vec3(0.12, -0.12, 0.06), 0.09, SKIN);
}

fn bomb(builder: &mut MeshBuilder, casing: Color) {
    builder.egg(Vec3::ZERO, vec3(0.17, 0.2, 0.17), casing);
    builder.rod(flat(0.0, 0.15), flat(0.0, 0.28), 0.065, STEEL);
    builder.rod(flat(0.03, 0.27), flat(0.2, 0.1), 0.028, GRANITE);
}

pub(super) fn grenade(builder: &mut MeshBuilder) {
    bomb(builder, OLIVE);
}

pub(super) fn cluster(builder: &mut MeshBuilder) {
    bomb(builder, RED);
    builder.egg(Vec3::ZERO, vec3(0.185, 0.06, 0.185), theme::GOLD);
}

pub(super) fn shotgun(builder: &mut MeshBuilder) {
    builder.rod(flat(0.0, 0.04), flat(0.85, 0.04), 0.048, STEEL);
    builder.rod(flat(0.0, -0.04), flat(0.8, -0.04), 0.048, STEEL);
    builder.rod(flat(-0.36, -0.1), flat(0.08, -0.01), 0.09, DARK_WOOD);
    builder.ball(vec3(0.32, -0.1, 0.05), 0.09, SKIN);
}

pub(super) fn dynamite(builder: &mut MeshBuilder) {
    for x in [-0.1, 0.0, 0.1] {
        builder.rod(flat(x, -0.17), flat(x, 0.33), 0.07, RED);
    }
    builder.block(flat(0.0, 0.08), vec3(0.185, 0.045, 0.085), theme::CREAM);
    builder.rod(flat(0.0, 0.3), flat(0.07, 0.5), 0.02, theme::INK);
}

pub(super) fn bat(builder: &mut MeshBuilder) {
    let profile = [
        (-0.1, 0.0),
        (-0.08, 0.06),
        (0.0, 0.04),
        (0.35, 0.055),
        (0.85, 0.115),
        (0.95, 0.08),
        (0.97, 0.0),
    ];
    builder.tube(&profile.map(|(x, radius)| (flat(x, 0.0), radius)), WOOD);
    builder.ball(flat(0.1, 0.0), 0.09, SKIN);
}
