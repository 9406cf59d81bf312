//! What comes out of weapons. A nose points along +x.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use shell::diorama::MeshBuilder;
use shell::theme;
use shell::theme::rgb;

use super::parts::*;

const COMET_ROCK: Color = rgb(0x6A4A5C);

pub(super) fn rocket(builder: &mut MeshBuilder) {
    sleeve(builder, [-0.38, 0.15], 0.16, theme::CREAM);
    builder.egg(flat(0.17, 0.0), vec3(0.3, 0.168, 0.168), RED);
    fins(builder, [-0.4, -0.05], 0.3, RED);
}

pub(super) fn mortar_shell(builder: &mut MeshBuilder) {
    builder.egg(flat(0.05, 0.0), vec3(0.4, 0.3, 0.3), STEEL);
    sleeve(builder, [-0.01, 0.11], 0.31, BRASS);
    builder.ball(flat(0.44, 0.0), 0.08, RED);
    sleeve(builder, [-0.52, -0.3], 0.1, STEEL);
    fins(builder, [-0.54, -0.25], 0.24, BRASS);
}

pub(super) fn homing_missile(builder: &mut MeshBuilder) {
    sleeve(builder, [-0.5, 0.3], 0.12, theme::CREAM);
    builder.egg(flat(0.3, 0.0), vec3(0.26, 0.124, 0.124), RED);
    fins(builder, [-0.5, -0.12], 0.32, BLUE);
    fins(builder, [0.08, 0.32], 0.21, BLUE);
}

pub(super) fn burrowing_rocket(builder: &mut MeshBuilder) {
    sleeve(builder, [-0.42, 0.08], 0.15, ORANGE);
    sleeve(builder, [0.0, 0.1], 0.18, theme::INK);
    auger(builder, [0.1, 0.58], 0.19);
    fins(builder, [-0.44, -0.1], 0.28, DARK_WOOD);
}

/// For a scheme that makes a gun's shot slow enough to see.
pub(super) fn slug(builder: &mut MeshBuilder) {
    sleeve(builder, [-0.16, 0.04], 0.09, BRASS);
    builder.egg(flat(0.04, 0.0), vec3(0.16, 0.088, 0.088), STEEL);
}

pub(super) fn bomblet(builder: &mut MeshBuilder) {
    builder.ball(Vec3::ZERO, 0.14, theme::GOLD);
    sleeve(builder, [-0.03, 0.03], 0.148, RED);
}

pub(super) fn finned_bomb(builder: &mut MeshBuilder) {
    let body = [(-0.42, 0.0), (-0.4, 0.06), (-0.08, 0.19), (0.16, 0.21)];
    spindle(builder, &body, OLIVE);
    builder.egg(flat(0.16, 0.0), vec3(0.24, 0.208, 0.208), OLIVE);
    sleeve(builder, [0.1, 0.19], 0.218, theme::GOLD);
    fins(builder, [-0.44, -0.12], 0.24, STEEL);
}

pub(super) fn stick_of_bombs(builder: &mut MeshBuilder) {
    for (x, y) in [(-0.5, 0.22), (0.0, -0.12), (0.58, -0.02)] {
        placed(builder, tilted(flat(x, y), -1.25), finned_bomb);
    }
}

pub(super) fn comet(builder: &mut MeshBuilder) {
    builder.ball(Vec3::ZERO, 0.8, COMET_ROCK);
    for side in [-1.0, 1.0] {
        for (x, y, radius) in [(0.3, 0.25, 0.24), (-0.2, -0.25, 0.28), (0.42, -0.32, 0.15)] {
            let way = vec3(x, y, 0.65 * side).normalize();
            builder.ball(way * (0.87 - radius), radius, ORANGE);
        }
    }
    for (x, y, radius) in [(0.5, 0.35, 0.3), (0.05, -0.58, 0.32), (0.6, -0.2, 0.28)] {
        builder.ball(flat(x, y), radius, COMET_ROCK);
    }
    // The tail is flattened, so that the rock stands out of it on both sides.
    let tail = [
        (0.9, 0.0, vec3(3.5, 3.6, 0.6), theme::CORAL),
        (0.2, 0.5, vec3(1.5, 2.2, 0.8), ORANGE),
        (0.2, -0.5, vec3(1.5, 2.0, 0.8), ORANGE),
        (0.2, 0.0, vec3(1.9, 2.3, 1.3), theme::GOLD),
    ];
    for (x, y, size, colour) in tail {
        let backward = tilted(flat(x, y), FRAC_PI_2 - y * 0.3).with_scale(size);
        placed(builder, backward, |builder| lick(builder, colour));
    }
}

pub(super) fn falling_comet(builder: &mut MeshBuilder) {
    placed(builder, tilted(Vec3::ZERO, -2.35), comet);
}

/// About 0.8 m tall, with its heart at the origin.
pub(super) fn flame(builder: &mut MeshBuilder) {
    let licks = [
        (vec3(0.0, -0.22, 0.0), 0.0, 0.82, theme::CORAL),
        (vec3(-0.06, -0.2, 0.0), 0.45, 0.55, ORANGE),
        (vec3(0.06, -0.2, 0.0), -0.55, 0.5, ORANGE),
        (vec3(0.0, -0.2, 0.14), 0.0, 0.48, theme::GOLD),
        (vec3(0.0, -0.2, -0.14), 0.0, 0.48, theme::GOLD),
    ];
    for (foot, lean, height, colour) in licks {
        let place = tilted(foot, lean).with_scale(Vec3::splat(height));
        placed(builder, place, |builder| lick(builder, colour));
    }
}

/// It faces the camera, and is 1 m across, as a nought is.
pub(super) fn cross(builder: &mut MeshBuilder) {
    for y in [-0.34, 0.34] {
        capsule(builder, flat(-0.34, -y), flat(0.34, y), 0.13, RED);
    }
}

pub(super) fn nought(builder: &mut MeshBuilder) {
    ring(builder, Vec3::ZERO, [0.36, 0.12], BLUE);
}
