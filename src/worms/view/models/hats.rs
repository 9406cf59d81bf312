//! Hats. Each sits on the origin, and is mostly in its team's colour, which is what tells teams apart.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;
use shell::diorama::{MeshBuilder, Paint};
use shell::theme::{CREAM, GOLD, NIGHT};
use worms_sim::Hat;

use super::Model;
use super::parts::{BRASS, collar, flat, placed, soft_tube, star, tilted, vase};

pub(super) fn model(hat: Hat) -> Model {
    match hat {
        Hat::Helmet => helmet,
        Hat::Cap => cap,
        Hat::Bandana => bandana,
        Hat::Party => party_hat,
        Hat::Top => top_hat,
        Hat::Chef => chefs_hat,
        Hat::Viking => viking_helmet,
        Hat::Pirate => pirate_hat,
        Hat::Wizard => wizards_hat,
        Hat::Crown => crown,
    }
}

/// Builds a part `count` times round the head, starting from `first` radians.
fn around(builder: &mut MeshBuilder, count: u8, first: f32, build: impl Fn(&mut MeshBuilder)) {
    for step in 0..count {
        let turn = Quat::from_rotation_y(first + f32::from(step) / f32::from(count) * TAU);
        placed(builder, Transform::from_rotation(turn), &build);
    }
}

/// A worm shows one side or the other, so what is on one is on both. `build` makes the +z side.
fn on_both_sides(builder: &mut MeshBuilder, build: impl Fn(&mut MeshBuilder)) {
    around(builder, 2, 0.0, build);
}

/// It covers the head. `width` and `height` are against a helmet's.
fn dome(builder: &mut MeshBuilder, width: f32, height: f32) {
    let profile = [(0.0, 0.305), (0.1, 0.29), (0.19, 0.225), (0.26, 0.12), (0.28, 0.0)];
    soft_tube(builder, &profile.map(|(y, radius)| (0.0, y * height, radius * width)), Paint::TINT);
}

fn helmet(builder: &mut MeshBuilder) {
    dome(builder, 1.0, 1.0);
    builder.egg(flat(0.02, 0.0), vec3(0.37, 0.05, 0.35), Paint::DARK_TINT);
}

fn cap(builder: &mut MeshBuilder) {
    builder.egg(flat(0.0, 0.02), vec3(0.29, 0.04, 0.29), Paint::DARK_TINT);
    dome(builder, 0.95, 1.1);
    placed(builder, tilted(flat(0.2, 0.04), -0.12), |builder| {
        builder.egg(flat(0.14, 0.0), vec3(0.32, 0.045, 0.25), CREAM);
    });
    builder.egg(flat(0.22, 0.16), vec3(0.05, 0.08, 0.09), CREAM);
    builder.ball(flat(0.0, 0.32), 0.055, CREAM);
}

fn bandana(builder: &mut MeshBuilder) {
    builder.egg(flat(-0.03, 0.02), vec3(0.3, 0.21, 0.295), Paint::TINT);
    builder.ball(flat(-0.35, 0.0), 0.085, Paint::DARK_TINT);
    for angle in [PI - 0.55, PI + 0.45] {
        placed(builder, tilted(flat(-0.36, 0.0), angle), |builder| {
            builder.egg(flat(0.19, 0.0), vec3(0.2, 0.085, 0.07), Paint::TINT);
        });
    }
    placed(builder, Transform::from_xyz(-0.03, 0.0, 0.0), |builder| {
        around(builder, 7, 0.0, |builder| builder.ball(flat(0.255, 0.065), 0.052, CREAM));
        around(builder, 4, 0.4, |builder| builder.ball(flat(0.14, 0.17), 0.052, CREAM));
    });
}

fn party_hat(builder: &mut MeshBuilder) {
    let (foot, height) = (0.26, 0.56);
    let at = |y: f32| (y, foot * (1.0 - y / height) + 0.012);
    for (from, to, paint) in
        [(0.0, 0.2, Paint::TINT), (0.2, 0.27, CREAM.into()), (0.27, height, Paint::TINT)]
    {
        vase(builder, &[at(from), at(to)], paint);
    }
    around(builder, 10, 0.0, |builder| builder.ball(flat(0.24, 0.02), 0.058, CREAM));
    builder.ball(flat(0.0, height), 0.09, GOLD);
}

fn top_hat(builder: &mut MeshBuilder) {
    builder.egg(flat(0.0, 0.02), vec3(0.41, 0.05, 0.39), Paint::DARK_TINT);
    let tube = [(0.0, 0.23), (0.25, 0.235), (0.52, 0.28), (0.56, 0.26), (0.565, 0.2), (0.565, 0.0)];
    vase(builder, &tube, Paint::TINT);
    collar(builder, [0.04, 0.18], 0.25, NIGHT);
}

fn chefs_hat(builder: &mut MeshBuilder) {
    builder.rod(flat(0.0, -0.01), flat(0.0, 0.3), 0.265, Paint::TINT);
    around(builder, 5, 0.3, |builder| builder.ball(flat(0.19, 0.4), 0.165, Color::WHITE));
    builder.ball(flat(0.0, 0.44), 0.19, Color::WHITE);
}

fn viking_helmet(builder: &mut MeshBuilder) {
    dome(builder, 1.0, 1.2);
    collar(builder, [-0.02, 0.06], 0.32, BRASS);
    builder.ball(flat(0.0, 0.34), 0.05, BRASS);
    let horn = [(0.2, 0.15, 0.1), (0.38, 0.18, 0.095), (0.5, 0.3, 0.07), (0.5, 0.56, 0.0)];
    around(builder, 2, FRAC_PI_2, |builder| {
        soft_tube(builder, &horn, CREAM);
    });
}

fn pirate_hat(builder: &mut MeshBuilder) {
    let brim = [(0.58, 0.2, 0.0), (0.46, 0.11, 0.08), (0.26, 0.09, 0.13), (0.0, 0.1, 0.15)];
    placed(builder, Transform::from_scale(vec3(1.0, 1.0, 1.7)), |builder| {
        around(builder, 2, 0.0, |builder| {
            soft_tube(builder, &brim, Paint::DARK_TINT);
        });
    });
    builder.egg(flat(0.0, 0.2), vec3(0.37, 0.27, 0.24), Paint::TINT);
    on_both_sides(builder, |builder| {
        builder.ball(flat(0.58, 0.2), 0.05, GOLD);
        builder.egg(vec3(0.0, 0.27, 0.22), vec3(0.1, 0.09, 0.05), CREAM);
        for side in [-1.0, 1.0] {
            builder.ball(vec3(side * 0.04, 0.27, 0.255), 0.026, NIGHT);
            builder.rod(
                vec3(side * 0.13, 0.09, 0.26),
                vec3(side * -0.13, 0.19, 0.26),
                0.022,
                CREAM,
            );
        }
    });
}

fn wizards_hat(builder: &mut MeshBuilder) {
    builder.egg(flat(0.0, 0.02), vec3(0.5, 0.045, 0.48), Paint::DARK_TINT);
    let cone = [
        (0.0, 0.0, 0.28),
        (0.0, 0.22, 0.2),
        (-0.02, 0.42, 0.125),
        (-0.1, 0.57, 0.075),
        (-0.22, 0.62, 0.04),
        (-0.36, 0.55, 0.0),
    ];
    soft_tube(builder, &cone, Paint::TINT);
    builder.ball(flat(-0.36, 0.54), 0.05, GOLD);
    around(builder, 4, PI / 4.0, |builder| {
        let on_slope = Transform::from_xyz(0.0, 0.2, 0.215);
        placed(builder, on_slope.with_rotation(Quat::from_rotation_x(-0.35)), |builder| {
            star(builder, Vec3::ZERO, 0.095, GOLD);
        });
    });
}

fn crown(builder: &mut MeshBuilder) {
    builder.egg(flat(0.0, 0.24), vec3(0.29, 0.22, 0.29), Paint::TINT);
    collar(builder, [-0.01, 0.12], 0.29, GOLD);
    around(builder, 5, 0.0, |builder| {
        builder.spike(flat(0.24, 0.08), flat(0.37, 0.38), 0.075, GOLD);
        builder.ball(flat(0.365, 0.37), 0.045, CREAM);
    });
    around(builder, 5, TAU / 10.0, |builder| builder.ball(flat(0.275, 0.055), 0.045, Paint::TINT));
    builder.ball(flat(0.0, 0.5), 0.065, GOLD);
}
