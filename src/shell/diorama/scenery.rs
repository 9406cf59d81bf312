//! Plants, stones, clouds and sky. Each stands at the origin of the mesh's `place`, in metres.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::mesh::{MeshBuilder, Paint};
use crate::theme;
use crate::theme::rgb;

const BARK: Color = rgb(0x8A5A3A);
const STONE: Color = rgb(0xC4BCB3);
/// A cloud is mostly its own colour, whatever the light.
pub const CLOUD_GLOW: f32 = 0.72;

/// The colours of what grows in one place.
#[derive(Clone, Copy)]
pub struct Flora {
    pub turf: Color,
    pub foliage: Color,
    pub blossom: Color,
}

pub type Plant = fn(&mut MeshBuilder, &Flora);

pub fn tree(mesh: &mut MeshBuilder, flora: &Flora) {
    mesh.tube(
        &[(vec3(0.0, -0.2, 0.0), 0.2), (vec3(0.05, 0.6, 0.0), 0.13), (Vec3::Y * 1.6, 0.1)],
        BARK,
    );
    mesh.ball(vec3(0.0, 2.2, 0.0), 0.85, flora.foliage.lighter(0.04));
    mesh.ball(vec3(0.55, 1.7, 0.2), 0.58, flora.foliage);
    mesh.ball(vec3(-0.55, 1.75, -0.15), 0.62, flora.foliage);
}

pub fn palm(mesh: &mut MeshBuilder, flora: &Flora) {
    let crown = vec3(0.45, 2.5, 0.0);
    mesh.tube(&[(Vec3::Y * -0.2, 0.18), (vec3(0.08, 1.2, 0.0), 0.12), (crown, 0.09)], BARK);
    let trunk = mesh.place;
    for frond in 0..6u8 {
        let turn =
            Quat::from_rotation_y(f32::from(frond) / 6.0 * TAU) * Quat::from_rotation_z(-0.35);
        mesh.place = trunk * Transform::from_translation(crown).with_rotation(turn);
        mesh.egg(vec3(0.6, 0.1, 0.0), vec3(0.7, 0.09, 0.24), flora.foliage);
    }
}

pub fn toadstool(mesh: &mut MeshBuilder, flora: &Flora) {
    mesh.tube(&[(Vec3::Y * -0.2, 0.2), (vec3(0.05, 0.85, 0.0), 0.11)], theme::CREAM);
    mesh.egg(vec3(0.05, 0.9, 0.0), vec3(0.6, 0.3, 0.6), flora.foliage);
}

pub fn crystals(mesh: &mut MeshBuilder, flora: &Flora) {
    for tip in [vec3(0.05, 0.95, 0.0), vec3(0.45, 0.55, 0.0), vec3(-0.35, 0.45, 0.0)] {
        mesh.tube(&[(Vec3::Y * -0.1, 0.07), (tip * 0.7, 0.14), (tip, 0.0)], flora.blossom);
    }
}

pub fn bush(mesh: &mut MeshBuilder, flora: &Flora) {
    mesh.ball(vec3(0.0, 0.15, 0.0), 0.42, flora.foliage);
    mesh.ball(vec3(0.42, 0.05, 0.1), 0.3, flora.foliage);
}

pub fn stone(mesh: &mut MeshBuilder, _: &Flora) {
    mesh.shaded_egg(Vec3::ZERO, vec3(0.26, 0.17, 0.2), [STONE.darker(0.1), STONE]);
}

pub fn flower(mesh: &mut MeshBuilder, flora: &Flora) {
    let head = vec3(0.04, 0.34, 0.0);
    mesh.spike(Vec3::ZERO, head, 0.03, flora.foliage);
    mesh.ball(head, 0.085, flora.blossom);
}

pub fn tuft(mesh: &mut MeshBuilder, flora: &Flora) {
    for tip in [vec3(0.0, 0.32, 0.0), vec3(0.15, 0.24, 0.0), vec3(-0.14, 0.22, 0.0)] {
        mesh.spike(Vec3::Y * -0.05, tip, 0.055, flora.turf.mix(&flora.foliage, 0.4));
    }
}

pub fn fir(mesh: &mut MeshBuilder, flora: &Flora) {
    mesh.rod(Vec3::Y * -0.2, Vec3::Y * 1.1, 0.16, BARK);
    for (height, girth) in [(1.4, 0.88), (2.1, 0.68), (2.65, 0.42)] {
        let shades = [flora.turf.darker(0.17), flora.foliage];
        mesh.shaded_egg(Vec3::Y * height, vec3(1.0, 0.8, 1.0) * girth, shades);
    }
}

pub fn daisy(mesh: &mut MeshBuilder, flora: &Flora) {
    let middle = Vec3::Y * 0.1;
    mesh.ball(middle + Vec3::Y * 0.04, 0.08, theme::GOLD);
    for petal in 0..5u8 {
        let outward = Quat::from_rotation_y(f32::from(petal) * TAU / 5.0) * Vec3::X;
        mesh.egg(middle + 0.13 * outward, vec3(0.085, 0.04, 0.085), flora.blossom);
    }
}

/// About eight metres wide, in the entity's tint.
pub fn cloud() -> Mesh {
    let mut mesh = MeshBuilder::new(16);
    for (x, y, radius) in [(0.0, 0.55, 1.6), (-1.8, 0.1, 1.1), (1.7, 0.2, 1.2), (3.0, -0.1, 0.75)] {
        mesh.ball(vec3(x, y, 0.0), radius, Paint::TINT);
    }
    mesh.egg(vec3(0.3, -0.35, 0.0), vec3(3.9, 0.7, 1.3), Paint::TINT);
    mesh.finish()
}

/// An upright sheet that faces +z, in bands of (height, colour) from the bottom up.
pub fn sky(mesh: &mut MeshBuilder, (left, right): (f32, f32), z: f32, bands: &[(f32, Color)]) {
    for &[(low, below), (high, above)] in bands.array_windows() {
        let corners =
            [(left, low, below), (right, low, below), (right, high, above), (left, high, above)];
        mesh.polygon(corners.map(|(x, y, colour)| (vec3(x, y, z), Vec3::Z, colour.into())));
    }
}
