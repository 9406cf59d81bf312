//! Graves. Each is in its team's colour, and stands on the ground 0.4 m below its origin.

use std::f32::consts::TAU;

use bevy::prelude::*;
use shell::diorama::{MeshBuilder, Paint};
use shell::theme::{CREAM, GOLD, LEAF};
use worms_sim::Grave;

use super::Model;
use super::parts::{DARK_WOOD, GRANITE, STEEL, WOOD, arc, flat, placed, ring, star, tilted, vase};

pub(super) fn model(grave: Grave) -> Model {
    match grave {
        Grave::Headstone => headstone,
        Grave::Cross => cross,
        Grave::Flower => flower,
        Grave::Nought => nought,
        Grave::Anchor => anchor,
        Grave::Obelisk => obelisk,
        Grave::Trophy => trophy,
    }
}

fn plinth(builder: &mut MeshBuilder) {
    builder.block(flat(0.0, -0.3), vec3(0.4, 0.1, 0.24), GRANITE);
}

fn mound(builder: &mut MeshBuilder, colour: Color) {
    vase(builder, &[(-0.41, 0.0), (-0.4, 0.38), (-0.3, 0.3), (-0.23, 0.17), (-0.21, 0.0)], colour);
}

fn headstone(builder: &mut MeshBuilder) {
    plinth(builder);
    builder.block(flat(0.0, -0.02), vec3(0.29, 0.3, 0.11), Paint::TINT);
    builder.egg(flat(0.0, 0.22), vec3(0.29, 0.27, 0.11), Paint::TINT);
    builder.block(flat(0.0, 0.08), vec3(0.04, 0.2, 0.135), STEEL);
    builder.block(flat(0.0, 0.15), vec3(0.14, 0.04, 0.135), STEEL);
}

fn cross(builder: &mut MeshBuilder) {
    mound(builder, DARK_WOOD);
    placed(builder, tilted(flat(0.0, -0.3), -0.1), |builder| {
        builder.block(flat(0.0, 0.45), vec3(0.085, 0.47, 0.07), Paint::TINT);
        builder.block(flat(0.0, 0.6), vec3(0.32, 0.085, 0.08), Paint::TINT);
        builder.ball(vec3(0.0, 0.6, 0.07), 0.045, CREAM);
    });
}

fn flower(builder: &mut MeshBuilder) {
    const PETALS: u8 = 7;
    mound(builder, DARK_WOOD);
    let head = flat(0.03, 0.32);
    builder.tube(&[(flat(0.0, -0.3), 0.04), (flat(-0.04, 0.0), 0.035), (head, 0.03)], LEAF);
    for angle in [0.5, 2.5] {
        placed(builder, tilted(flat(-0.02, -0.18), angle), |builder| {
            builder.egg(flat(0.15, 0.0), vec3(0.15, 0.06, 0.04), LEAF);
        });
    }
    for petal in 0..PETALS {
        placed(builder, tilted(head, f32::from(petal) / f32::from(PETALS) * TAU), |builder| {
            builder.egg(vec3(0.2, 0.0, 0.03), vec3(0.13, 0.085, 0.045), Paint::TINT);
        });
    }
    builder.egg(head.with_z(0.05), vec3(0.11, 0.11, 0.07), GOLD);
}

fn nought(builder: &mut MeshBuilder) {
    plinth(builder);
    ring(builder, flat(0.0, 0.14), [0.28, 0.1], Paint::TINT);
}

fn anchor(builder: &mut MeshBuilder) {
    mound(builder, WOOD);
    placed(builder, tilted(flat(0.0, -0.26), 0.14), |builder| {
        builder.rod(Vec3::ZERO, flat(0.0, 0.72), 0.06, Paint::TINT);
        builder.rod(flat(-0.21, 0.58), flat(0.21, 0.58), 0.05, Paint::TINT);
        ring(builder, flat(0.0, 0.8), [0.085, 0.035], STEEL);
        arc(builder, flat(0.0, 0.36), [0.33, 0.06], [0.56, 0.94], Paint::TINT);
        for side in [-1.0, 1.0] {
            builder.egg(flat(side * 0.3, 0.22), vec3(0.1, 0.05, 0.1), Paint::TINT);
            builder.spike(flat(side * 0.3, 0.22), flat(side * 0.37, 0.44), 0.1, Paint::TINT);
        }
    });
}

fn obelisk(builder: &mut MeshBuilder) {
    plinth(builder);
    builder.block(flat(0.0, -0.16), vec3(0.27, 0.07, 0.2), GRANITE);
    let round = std::mem::replace(&mut builder.sides, 4);
    placed(builder, Transform::from_rotation(Quat::from_rotation_y(TAU / 8.0)), |builder| {
        vase(builder, &[(-0.12, 0.25), (0.56, 0.16)], Paint::TINT);
        vase(builder, &[(0.56, 0.16), (0.76, 0.0)], GOLD);
    });
    builder.sides = round;
    star(builder, vec3(0.0, 0.25, 0.15), 0.09, GOLD);
}

fn trophy(builder: &mut MeshBuilder) {
    builder.block(flat(0.0, -0.26), vec3(0.3, 0.14, 0.24), Paint::TINT);
    let cup = [
        (-0.13, 0.17),
        (-0.07, 0.06),
        (0.06, 0.05),
        (0.13, 0.16),
        (0.28, 0.24),
        (0.52, 0.27),
        (0.55, 0.25),
        (0.555, 0.0),
    ];
    vase(builder, &cup, GOLD);
    arc(builder, flat(0.25, 0.33), [0.14, 0.035], [-0.32, 0.25], GOLD);
    arc(builder, flat(-0.25, 0.33), [0.14, 0.035], [0.25, 0.82], GOLD);
    builder.egg(vec3(0.0, 0.35, 0.24), vec3(0.11, 0.11, 0.04), Paint::TINT);
}
