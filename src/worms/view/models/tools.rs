//! The tools, as a worm holds them and as it wears them.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;
use shell::diorama::{MeshBuilder, Paint};
use shell::theme;

use super::guns::pistol_grip;
use super::parts::*;

pub(super) fn grapple_gun(builder: &mut MeshBuilder) {
    sleeve(builder, [-0.1, 0.38], 0.085, theme::TEAL);
    sleeve(builder, [0.32, 0.41], 0.105, BRASS);
    pistol_grip(builder, STEEL);
    builder.egg(flat(-0.08, 0.1), vec3(0.1, 0.1, 0.13), BRASS);
    for (radius, z) in [(0.12, -0.07), (0.17, 0.0), (0.12, 0.07)] {
        ring(builder, vec3(-0.08, 0.1, z), [radius, 0.042], WOOD);
    }
    placed(builder, Transform::from_xyz(0.72, 0.0, 0.0), hook);
}

/// Its crown, which bites the land, is at the origin. The rope comes from -x.
pub(super) fn hook(builder: &mut MeshBuilder) {
    sleeve(builder, [-0.34, 0.0], 0.035, GRANITE);
    builder.spike(flat(-0.02, 0.0), flat(0.12, 0.0), 0.06, GRANITE);
    arc(builder, flat(-0.2, 0.0), [0.2, 0.035], [-0.2, 0.2], GRANITE);
    for side in [-1.0, 1.0] {
        builder.spike(flat(-0.12, 0.185 * side), flat(-0.28, 0.23 * side), 0.06, RED);
    }
}

pub(super) fn parachute_pack(builder: &mut MeshBuilder) {
    builder.block(Vec3::ZERO, vec3(0.18, 0.2, 0.11), WOOD);
    builder.egg(flat(0.0, 0.2), vec3(0.19, 0.1, 0.11), theme::CORAL);
    builder.egg(flat(0.0, 0.2), vec3(0.07, 0.106, 0.116), theme::CREAM);
    for x in [-0.1, 0.1] {
        builder.block(flat(x, -0.01), vec3(0.025, 0.2, 0.12), DARK_WOOD);
    }
    ring(builder, flat(0.23, -0.04), [0.06, 0.02], RED);
}

/// An open parachute, striped in its tint. What hangs from it is at the origin.
pub(super) fn canopy(builder: &mut MeshBuilder) {
    const GORES: u8 = 10;
    const BANDS: u8 = 5;
    const HEM_HEIGHT: f32 = 1.35;
    const RADII: Vec3 = Vec3::new(1.0, 0.75, 0.8);
    let outward = |seam: f32, band: u8| {
        let rise = Vec2::from_angle(f32::from(band) / f32::from(BANDS) * FRAC_PI_2);
        let level = Vec2::from_angle(seam / f32::from(GORES) * TAU) * rise.x;
        vec3(level.x, rise.y, level.y)
    };
    let cloth = |seam: f32, band: u8| {
        // Each gore billows between its seams, and its hem rides up.
        let billow = seam.fract() * 2.0;
        let lift = if band == 0 { 0.1 * billow } else { 0.0 };
        outward(seam, band) * RADII * (1.0 + 0.04 * billow) + Vec3::Y * (HEM_HEIGHT + lift)
    };
    for (half_gore, band) in (0..GORES * 2).flat_map(|half| (0..BANDS).map(move |at| (half, at))) {
        let paint =
            if (half_gore / 2).is_multiple_of(2) { Paint::TINT } else { theme::CREAM.into() };
        let [from, to] = [half_gore, half_gore + 1].map(|edge| f32::from(edge) / 2.0);
        let outside = [(to, band), (from, band), (from, band + 1), (to, band + 1)]
            .map(|(seam, band)| (cloth(seam, band), outward(seam, band) / RADII, paint));
        let mut inside = outside.map(|(at, normal, paint)| (at, -normal, paint));
        inside.reverse();
        builder.polygon(outside);
        builder.polygon(inside);
    }
    for x in [-0.98, -0.36, 0.36, 0.98] {
        builder.rod(flat(x * 0.1, 0.25), flat(x, HEM_HEIGHT + 0.05), 0.018, theme::CREAM);
    }
}

/// A parachute with a load, which is easier to know than its pack.
pub(super) fn parachute_in_use(builder: &mut MeshBuilder) {
    canopy(builder);
    builder.block(flat(0.0, 0.2), Vec3::splat(0.22), WOOD);
}

pub(super) fn jetpack(builder: &mut MeshBuilder) {
    builder.block(flat(0.0, 0.06), vec3(0.1, 0.14, 0.07), STEEL);
    for x in [-0.145, 0.145] {
        placed(builder, Transform::from_xyz(x, 0.0, 0.0), |tank| {
            collar(tank, [-0.14, 0.22], 0.115, GRANITE);
            tank.egg(flat(0.0, 0.2), vec3(0.115, 0.16, 0.115), RED);
            collar(tank, [-0.04, 0.02], 0.123, BLUE);
            vase(tank, &[(-0.26, 0.0), (-0.26, 0.105), (-0.13, 0.05)], STEEL);
        });
    }
}

/// On the back of a worm that is at the origin. Its nozzles are about (-0.33, -0.2).
pub(super) fn worn_jetpack(builder: &mut MeshBuilder) {
    let on_back = Transform::from_xyz(-0.31, 0.08, 0.0).with_scale(Vec3::splat(1.1));
    placed(builder, on_back.with_rotation(Quat::from_rotation_y(FRAC_PI_2)), jetpack);
    builder.egg(flat(0.03, 0.04), vec3(0.28, 0.05, 0.245), DARK_WOOD);
}

pub(super) fn firing_jetpack(builder: &mut MeshBuilder) {
    jetpack(builder);
    for x in [-0.145, 0.145] {
        let downward = tilted(flat(x, -0.24), TAU / 2.0).with_scale(Vec3::splat(0.3));
        placed(builder, downward, |builder| lick(builder, ORANGE));
    }
}

pub(super) fn teleporter(builder: &mut MeshBuilder) {
    vase(builder, &[(-0.2, 0.0), (-0.2, 0.18), (-0.14, 0.17), (-0.04, 0.06)], STEEL);
    let centre = flat(0.0, 0.18);
    ring(builder, centre, [0.24, 0.05], VIOLET);
    builder.egg(centre, vec3(0.22, 0.22, 0.02), theme::ICE);
    for (x, radius, turns) in
        [(0.0, 0.14, [0.0, 0.5]), (-0.04, 0.1, [0.5, 1.0]), (0.0, 0.06, [0.0, 0.5])]
    {
        arc(builder, centre + flat(x, 0.0), [radius, 0.028], turns, BLUE);
    }
    for turns in [-0.08, 0.25, 0.58] {
        let stud = Vec2::from_angle(turns * TAU) * 0.25;
        builder.ball(centre + stud.extend(0.0), 0.068, theme::GOLD);
    }
}

pub(super) fn girder(builder: &mut MeshBuilder) {
    placed(builder, tilted(flat(0.1, 0.12), 0.6), |beam| {
        for y in [-0.13, 0.13] {
            beam.rounded_box(flat(0.0, y), vec3(0.9, 0.06, 0.16), 0.015, theme::CORAL);
        }
        let joints = [-0.4, -0.24, -0.08, 0.08, 0.24, 0.4];
        for (index, span) in joints.windows(2).enumerate() {
            let y = if index.is_multiple_of(2) { 0.12 } else { -0.12 };
            beam.rod(flat(span[0], -y), flat(span[1], y), 0.03, ORANGE);
        }
    });
}

pub(super) fn blowtorch(builder: &mut MeshBuilder) {
    builder.rod(flat(0.12, -0.4), flat(0.12, -0.08), 0.13, RED);
    builder.rod(flat(0.12, -0.29), flat(0.12, -0.2), 0.136, theme::CREAM);
    builder.rod(flat(0.12, -0.1), flat(0.12, 0.02), 0.05, BRASS);
    sleeve(builder, [-0.02, 0.36], 0.05, BRASS);
    sleeve(builder, [-0.08, -0.01], 0.085, STEEL);
    sleeve(builder, [0.3, 0.48], 0.08, STEEL);
    let forward =
        |z, length| tilted(vec3(0.46, 0.0, z), -FRAC_PI_2).with_scale(Vec3::splat(length));
    placed(builder, forward(0.0, 0.38), |builder| lick(builder, BLUE));
    for z in [-0.06, 0.06] {
        placed(builder, forward(z, 0.22), |builder| lick(builder, theme::ICE));
    }
}

pub(super) fn drill(builder: &mut MeshBuilder) {
    builder.block(flat(0.0, 0.2), vec3(0.14, 0.17, 0.12), theme::GOLD);
    for y in [0.13, 0.2] {
        builder.block(flat(0.0, y), vec3(0.08, 0.016, 0.128), theme::INK);
    }
    builder.rod(flat(-0.3, 0.31), flat(0.3, 0.31), 0.03, STEEL);
    for side in [-1.0, 1.0] {
        capsule(builder, flat(0.21 * side, 0.31), flat(0.31 * side, 0.31), 0.052, RED);
    }
    collar(builder, [-0.05, 0.05], 0.08, STEEL);
    placed(builder, tilted(Vec3::ZERO, -FRAC_PI_2), |bit| auger(bit, [0.04, 0.44], 0.12));
}

/// It faces the camera.
pub(super) fn lifebuoy(builder: &mut MeshBuilder) {
    const RADIUS: f32 = 0.3;
    ring(builder, Vec3::ZERO, [RADIUS, 0.11], theme::CREAM);
    for turns in [0.0625, 0.3125, 0.5625, 0.8125] {
        arc(builder, Vec3::ZERO, [RADIUS, 0.118], [turns, turns + 0.125], RED);
    }
}
