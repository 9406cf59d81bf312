//! The weapons that stay in the hand: those that strike, and those that call something down.

use bevy::prelude::*;
use shell::diorama::MeshBuilder;
use shell::theme;

use super::parts::*;

pub(super) fn bat(builder: &mut MeshBuilder) {
    let handle = [(-0.1, 0.0), (-0.08, 0.075), (-0.02, 0.045), (0.32, 0.055)];
    spindle(builder, &[&handle[..], &[(0.82, 0.13), (0.93, 0.1), (0.97, 0.0)]].concat(), WOOD);
    sleeve(builder, [-0.02, 0.27], 0.06, BLUE);
    spindle(builder, &[(0.6, 0.103), (0.68, 0.115)], RED);
}

pub(super) fn boxing_glove(builder: &mut MeshBuilder) {
    builder.egg(flat(0.02, 0.22), vec3(0.21, 0.2, 0.18), RED);
    builder.egg(flat(0.02, 0.08), vec3(0.17, 0.18, 0.15), RED);
    placed(builder, tilted(vec3(-0.16, 0.09, 0.06), 0.45), |thumb| {
        thumb.egg(Vec3::ZERO, vec3(0.075, 0.13, 0.085), RED.darker(0.04));
    });
    collar(builder, [-0.19, -0.03], 0.135, theme::CREAM);
    collar(builder, [-0.13, -0.09], 0.142, BLUE);
}

pub(super) fn radio(builder: &mut MeshBuilder) {
    builder.block(flat(0.0, 0.04), vec3(0.15, 0.23, 0.08), OLIVE);
    builder.block(flat(0.0, 0.16), vec3(0.1, 0.05, 0.09), theme::GOLD);
    for y in [-0.1, -0.04, 0.02] {
        builder.block(flat(0.0, y), vec3(0.095, 0.016, 0.09), theme::INK);
    }
    builder.rod(flat(0.08, 0.2), flat(0.12, 0.62), 0.02, STEEL);
    builder.ball(flat(0.12, 0.63), 0.05, RED);
    builder.rod(flat(-0.07, 0.2), flat(-0.07, 0.32), 0.04, STEEL);
}

pub(super) fn star_wand(builder: &mut MeshBuilder) {
    capsule(builder, flat(-0.03, -0.15), flat(0.12, 0.42), 0.035, VIOLET);
    builder.ball(flat(-0.03, -0.15), 0.055, theme::GOLD);
    star(builder, flat(0.15, 0.54), 0.24, theme::GOLD);
}
