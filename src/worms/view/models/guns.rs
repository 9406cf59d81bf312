//! The weapons that a worm points along its aim.

use bevy::prelude::*;
use shell::diorama::MeshBuilder;
use shell::theme;

use super::parts::*;
use super::shots;

pub(super) fn bazooka(builder: &mut MeshBuilder) {
    sleeve(builder, [-0.45, 0.62], 0.12, OLIVE);
    sleeve(builder, [0.52, 0.74], 0.16, STEEL);
    sleeve(builder, [-0.55, -0.42], 0.15, STEEL);
    sleeve(builder, [0.3, 0.38], 0.13, theme::GOLD);
    builder.block(flat(0.16, 0.17), vec3(0.05, 0.07, 0.03), STEEL);
    pistol_grip(builder, DARK_WOOD);
}

pub(super) fn mortar(builder: &mut MeshBuilder) {
    let barrel = [(-0.24, 0.0), (-0.2, 0.13), (-0.08, 0.21), (0.1, 0.22), (0.46, 0.24)];
    spindle(builder, &barrel, STEEL);
    sleeve(builder, [0.4, 0.54], 0.29, BRASS);
    sleeve(builder, [0.5, 0.548], 0.21, theme::NIGHT);
    sleeve(builder, [0.03, 0.1], 0.24, BRASS);
    builder.ball(flat(-0.27, 0.0), 0.07, BRASS);
    capsule(builder, flat(0.26, -0.18), flat(0.2, -0.42), 0.04, DARK_WOOD);
    builder.block(flat(0.2, -0.43), vec3(0.1, 0.03, 0.1), DARK_WOOD);
}

pub(super) fn homing_launcher(builder: &mut MeshBuilder) {
    builder.block(flat(0.0, 0.0), vec3(0.4, 0.16, 0.14), BLUE);
    builder.block(flat(0.36, 0.0), vec3(0.05, 0.185, 0.165), STEEL);
    spindle(builder, &[(0.38, 0.12), (0.56, 0.12)], theme::CREAM);
    builder.egg(flat(0.56, 0.0), vec3(0.22, 0.122, 0.122), RED);
    builder.rod(flat(-0.1, 0.1), flat(-0.1, 0.24), 0.035, STEEL);
    ring(builder, flat(-0.1, 0.36), [0.14, 0.035], RED);
    builder.ball(flat(-0.1, 0.36), 0.055, RED);
    pistol_grip(builder, STEEL);
}

pub(super) fn burrowing_launcher(builder: &mut MeshBuilder) {
    placed(builder, scaled(flat(0.25, 0.03), 1.1), shots::burrowing_rocket);
    builder.block(flat(0.05, -0.13), vec3(0.24, 0.04, 0.07), STEEL);
    pistol_grip(builder, STEEL);
}

pub(super) fn shotgun(builder: &mut MeshBuilder) {
    for y in [-0.05, 0.055] {
        builder.rod(flat(0.05, y), flat(0.8, y), 0.058, STEEL);
    }
    builder.block(flat(0.36, -0.1), vec3(0.17, 0.055, 0.07), DARK_WOOD);
    builder.block(flat(0.03, 0.0), vec3(0.1, 0.115, 0.075), GRANITE);
    stock(builder, DARK_WOOD);
}

pub(super) fn long_rifle(builder: &mut MeshBuilder) {
    sleeve(builder, [0.0, 1.15], 0.036, STEEL);
    sleeve(builder, [1.05, 1.2], 0.06, STEEL);
    builder.rod(flat(-0.05, -0.04), flat(0.6, -0.035), 0.065, WOOD);
    stock(builder, WOOD);
    placed(builder, Transform::from_xyz(0.0, 0.19, 0.0), |builder| {
        let scope = [(-0.04, 0.0), (-0.04, 0.07), (0.08, 0.05), (0.3, 0.05), (0.46, 0.095)];
        spindle(builder, &scope, theme::INK);
        builder.egg(flat(0.46, 0.0), vec3(0.05, 0.09, 0.09), theme::ICE);
    });
    builder.block(flat(0.19, 0.1), vec3(0.07, 0.08, 0.03), BRASS);
}

pub(super) fn pistol_grip(builder: &mut MeshBuilder, colour: Color) {
    capsule(builder, flat(0.13, -0.08), flat(0.08, -0.28), 0.06, colour);
}

fn stock(builder: &mut MeshBuilder, colour: Color) {
    let spine = [(-0.46, -0.14, 0.0), (-0.45, -0.14, 0.13), (-0.36, -0.11, 0.125)];
    let neck = [(-0.14, -0.04, 0.065), (0.02, -0.02, 0.07)];
    let spine = spine.into_iter().chain(neck).map(|(x, y, radius)| (flat(x, y), radius));
    builder.tube(&Vec::from_iter(spine), colour);
}
