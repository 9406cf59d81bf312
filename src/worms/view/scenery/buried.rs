//! Things that show in the cut face of the land. Each is about two metres across, and faces +z.

use std::f32::consts::TAU;

use bevy::prelude::*;
use shell::diorama::{MeshBuilder, steps};
use shell::theme;
use shell::theme::rgb;

use super::palette::Palette;

pub(super) type Relic = fn(&mut MeshBuilder, &Palette);

const CLAY: Color = rgb(0x3F8F9E);
const OAK: Color = rgb(0x70421F);

/// Stained by the soil, so that it does not draw the eye from the worms.
fn ivory(palette: &Palette) -> Color {
    theme::CREAM.mix(&palette.strata[1], 0.25)
}

fn at(x: f32, y: f32) -> Vec3 {
    vec3(x, y, 0.0)
}

pub(super) fn bone(mesh: &mut MeshBuilder, palette: &Palette) {
    mesh.tube(&[(at(-0.6, 0.0), 0.14), (at(0.6, 0.0), 0.14)], ivory(palette));
    for (x, y) in [(-0.65, -0.14), (-0.65, 0.14), (0.65, -0.14), (0.65, 0.14)] {
        mesh.ball(at(x, y), 0.2, ivory(palette));
    }
}

pub(super) fn skull(mesh: &mut MeshBuilder, palette: &Palette) {
    mesh.egg(at(-0.3, 0.1), vec3(0.55, 0.45, 0.3), ivory(palette));
    mesh.egg(at(0.3, 0.02), vec3(0.68, 0.26, 0.24), ivory(palette));
    mesh.tube(
        &[(at(-0.55, -0.25), 0.14), (at(0.1, -0.58), 0.12), (at(0.8, -0.6), 0.0)],
        ivory(palette),
    );
    mesh.egg(vec3(-0.25, 0.18, 0.26), vec3(0.17, 0.17, 0.08), palette.gloom());
    for x in [0.2, 0.45, 0.7] {
        mesh.spike(at(x, -0.1), at(x, -0.44), 0.1, ivory(palette));
    }
}

pub(super) fn ribs(mesh: &mut MeshBuilder, palette: &Palette) {
    mesh.tube(
        &[(at(-1.0, 0.25), 0.0), (at(-0.3, 0.5), 0.12), (at(0.9, 0.4), 0.11)],
        ivory(palette),
    );
    for (x, length) in [(-0.45, 0.6), (-0.05, 0.9), (0.35, 1.05), (0.72, 0.9)] {
        let rib = [
            (at(x, 0.45), 0.09),
            (at(x + 0.18, 0.45 - length / 2.0), 0.08),
            (at(x, 0.45 - length), 0.0),
        ];
        mesh.tube(&rib, ivory(palette));
    }
}

pub(super) fn fish(mesh: &mut MeshBuilder, palette: &Palette) {
    mesh.spike(at(0.45, 0.0), at(1.0, 0.0), 0.33, ivory(palette));
    mesh.spike(at(-1.0, 0.0), at(-0.6, 0.0), 0.28, ivory(palette));
    mesh.tube(&[(at(-0.7, 0.0), 0.05), (at(0.5, 0.0), 0.06)], ivory(palette));
    for (x, height) in [(-0.4, 0.24), (-0.1, 0.36), (0.2, 0.4)] {
        mesh.tube(
            &[(at(x - 0.1, -height), 0.0), (at(x, 0.0), 0.08), (at(x - 0.1, height), 0.0)],
            ivory(palette),
        );
    }
}

pub(super) fn ammonite(mesh: &mut MeshBuilder, palette: &Palette) {
    let coil = |share: f32| {
        let size = 0.1 + 0.9 * share * share;
        ((Vec2::from_angle(share * 2.0 * TAU) * 0.62 * size).extend(0.0), 0.26 * size)
    };
    let mut spine = Vec::from_iter(steps(0.0, 1.0, 20).map(coil));
    spine.push((coil(1.01).0, 0.0));
    mesh.tube(&spine, ivory(palette));
}

pub(super) fn starfish(mesh: &mut MeshBuilder, palette: &Palette) {
    for angle in steps(0.0, TAU, 5).skip(1) {
        mesh.spike(Vec3::ZERO, (Vec2::from_angle(angle) * 0.75).extend(0.0), 0.25, palette.blossom);
    }
}

pub(super) fn pot(mesh: &mut MeshBuilder, palette: &Palette) {
    let (glaze, band) = (CLAY.mix(&palette.strata[1], 0.2), ivory(palette));
    let profile = [
        (0.3, 0.7, band),
        (0.18, 0.5, glaze),
        (0.44, 0.2, glaze),
        (0.48, 0.05, band),
        (0.45, -0.1, glaze),
        (0.2, -0.65, glaze),
        (0.0, -0.65, glaze),
    ];
    mesh.lathe(Vec3::ZERO, &profile);
}

pub(super) fn chest(mesh: &mut MeshBuilder, _: &Palette) {
    mesh.block(Vec3::ZERO, vec3(0.7, 0.45, 0.2), OAK);
    for x in [-0.45, 0.45] {
        mesh.block(at(x, 0.0), vec3(0.08, 0.48, 0.24), theme::DEEP_GOLD);
    }
    mesh.ball(vec3(0.0, 0.08, 0.2), 0.13, theme::GOLD);
}

pub(super) fn gems(mesh: &mut MeshBuilder, palette: &Palette) {
    mesh.egg(Vec3::ZERO, vec3(0.8, 0.62, 0.06), palette.strata[0].darker(0.06));
    for tip in [at(0.1, 0.65), at(0.6, 0.2), at(-0.5, 0.3)] {
        let root = at(0.0, -0.4);
        mesh.tube(&[(root, 0.1), (root.lerp(tip, 0.7), 0.21), (tip, 0.0)], palette.blossom);
    }
}
