//! What a blast is made of.

use bevy::prelude::*;
use shell::diorama::{MeshBuilder, Paint};

/// Each lobe's centre and radius.
const LOBES: [(Vec3, f32); 4] = [
    (vec3(0.0, 0.1, 0.15), 0.72),
    (vec3(-0.52, -0.2, 0.0), 0.5),
    (vec3(0.55, -0.1, 0.05), 0.52),
    (vec3(0.05, 0.6, -0.05), 0.46),
];

/// Red at its rim, whatever its tint.
pub(super) fn fireball(builder: &mut MeshBuilder) {
    for (centre, radius) in LOBES {
        builder.glowing_ball(
            centre,
            radius,
            [Paint(vec4(0.8, 0.1, 0.03, 1.0)), Paint(vec4(1.2, 1.3, 1.6, 1.0))],
        );
    }
}

pub(super) fn billow(builder: &mut MeshBuilder) {
    for (centre, radius) in LOBES {
        builder.ball(centre, radius, Paint::TINT);
    }
}

pub(super) fn clod(builder: &mut MeshBuilder) {
    builder.block(Vec3::ZERO, vec3(1.2, 0.75, 0.9), Paint::TINT);
}
