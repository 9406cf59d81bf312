//! The weapons that leave the hand whole: thrown, laid or let loose.

use bevy::prelude::*;
use shell::diorama::MeshBuilder;
use shell::theme;
use shell::theme::rgb;

use super::parts::*;
use super::shots;

const BOTTLE_GLASS: Color = rgb(0x2F9668);
const POISON: Color = rgb(0xB5DB3B);

pub(super) fn grenade(builder: &mut MeshBuilder) {
    builder.egg(Vec3::ZERO, vec3(0.17, 0.2, 0.17), OLIVE);
    for (y, radius) in [(-0.09, 0.16), (0.0, 0.179), (0.09, 0.16)] {
        builder.egg(flat(0.0, y), vec3(radius, 0.022, radius), OLIVE.darker(0.1));
    }
    collar(builder, [0.15, 0.28], 0.065, STEEL);
    arc(builder, flat(0.0, 0.05), [0.225, 0.028], [-0.02, 0.25], GRANITE);
    ring(builder, flat(-0.12, 0.24), [0.06, 0.016], theme::GOLD);
}

pub(super) fn cluster(builder: &mut MeshBuilder) {
    builder.ball(Vec3::ZERO, 0.17, RED);
    for sixth in 0..6u8 {
        let way = Vec2::from_angle(f32::from(sixth) * std::f32::consts::FRAC_PI_3);
        builder.ball((way * 0.17).extend(0.0), 0.07, theme::GOLD);
    }
    for z in [-0.14, 0.14] {
        builder.ball(Vec3::Z * z, 0.07, theme::GOLD);
    }
    collar(builder, [0.15, 0.29], 0.045, STEEL);
}

pub(super) fn petrol_bomb(builder: &mut MeshBuilder) {
    let bottle = [(-0.26, 0.0), (-0.26, 0.13), (-0.22, 0.165), (0.0, 0.165), (0.07, 0.13)];
    vase(builder, &[&bottle[..], &[(0.13, 0.055), (0.26, 0.05)]].concat(), BOTTLE_GLASS);
    collar(builder, [-0.16, -0.03], 0.172, theme::CREAM);
    builder.egg(vec3(0.0, -0.095, 0.16), vec3(0.045, 0.045, 0.02), RED);
    builder.egg(flat(0.0, 0.28), vec3(0.07, 0.05, 0.07), theme::CREAM);
    capsule(builder, flat(0.04, 0.28), flat(0.13, 0.17), 0.035, theme::CREAM);
    placed(builder, scaled(flat(0.0, 0.36), 0.36), shots::flame);
}

pub(super) fn poison_gas(builder: &mut MeshBuilder) {
    collar(builder, [-0.2, 0.18], 0.155, POISON);
    for band in [[-0.23, -0.17], [0.14, 0.2]] {
        collar(builder, band, 0.168, VIOLET);
    }
    collar(builder, [0.18, 0.29], 0.06, STEEL);
    builder.rod(flat(0.0, 0.26), flat(0.14, 0.28), 0.028, STEEL);
    // A skull on each side, since it is held either way round.
    for side in [-1.0, 1.0] {
        builder.egg(vec3(0.0, 0.01, 0.135 * side), vec3(0.095, 0.08, 0.045), theme::INK);
        builder.block(vec3(0.0, -0.075, 0.14 * side), vec3(0.05, 0.04, 0.03), theme::INK);
        for x in [-0.04, 0.04] {
            builder.egg(vec3(x, 0.005, 0.172 * side), vec3(0.027, 0.03, 0.012), POISON);
        }
    }
}

pub(super) fn dynamite(builder: &mut MeshBuilder) {
    for (x, z) in [(-0.125, -0.02), (0.0, 0.03), (0.125, -0.02)] {
        builder.rod(vec3(x, -0.17, z), vec3(x, 0.33, z), 0.07, RED);
    }
    builder.block(flat(0.0, 0.08), vec3(0.208, 0.045, 0.11), theme::CREAM);
    arc(builder, flat(0.14, 0.32), [0.14, 0.02], [0.28, 0.5], theme::INK);
    star(builder, flat(0.14, 0.47), 0.09, theme::GOLD);
}

/// Its feet are at the bottom of the ball, 0.45 m in radius, that the sim walks.
pub(super) fn beetle(builder: &mut MeshBuilder) {
    builder.egg(flat(-0.04, -0.2), vec3(0.34, 0.11, 0.26), theme::INK);
    builder.egg(flat(-0.07, -0.09), vec3(0.35, 0.26, 0.29), theme::TEAL);
    builder.ball(flat(0.32, -0.14), 0.16, theme::INK);
    for side in [-1.0, 1.0] {
        for (x, y, z) in [(-0.24, -0.06, 0.225), (-0.07, 0.04, 0.22), (0.07, -0.1, 0.24)] {
            builder.egg(vec3(x, y, z * side), vec3(0.06, 0.06, 0.04), theme::GOLD);
        }
        for (hip, foot) in [(-0.22, -0.32), (-0.03, -0.04), (0.15, 0.24)] {
            let foot = vec3(foot, -0.41, 0.2 * side);
            builder.rod(vec3(hip, -0.2, foot.z), foot, 0.03, theme::INK);
            builder.egg(foot + flat(0.02, 0.0), vec3(0.07, 0.04, 0.05), BRASS);
        }
        builder.ball(vec3(0.38, -0.08, 0.1 * side), 0.075, Color::WHITE);
        builder.ball(vec3(0.415, -0.075, 0.14 * side), 0.038, theme::NIGHT);
    }
    arc(builder, flat(0.52, 0.0), [0.18, 0.018], [0.28, 0.52], theme::INK);
    builder.ball(flat(0.49, 0.18), 0.045, RED);
    placed(builder, tilted(flat(-0.14, 0.12), 0.25), |key| {
        collar(key, [0.0, 0.22], 0.032, BRASS);
        for x in [-0.1, 0.1] {
            ring(key, flat(x, 0.23), [0.075, 0.032], BRASS);
        }
    });
}

pub(super) fn beetle_in_hand(builder: &mut MeshBuilder) {
    placed(builder, scaled(flat(0.08, 0.08), 0.7), beetle);
}

/// A tic-tac-toe board, won on its diagonal.
pub(super) fn toy_board(builder: &mut MeshBuilder) {
    const CELL: f32 = 0.16;
    builder.rounded_box(Vec3::ZERO, vec3(0.56, 0.56, 0.07), 0.03, DARK_WOOD);
    for (column, row) in (-1..=1i8).flat_map(|column| (-1..=1i8).map(move |row| (column, row))) {
        let cell = flat(f32::from(column), f32::from(row)) * CELL;
        builder.block(cell, vec3(0.072, 0.072, 0.05), theme::CREAM);
        let mark = match (column, row) {
            _ if column == row => shots::cross,
            (-1, 1) | (1, 0) => shots::nought,
            _ => continue,
        };
        // Drawn out through the board, so that it shows on both faces.
        let through = Transform::from_translation(cell).with_scale(vec3(0.14, 0.14, 0.6));
        placed(builder, through, mark);
    }
}
