//! What stands in deserts, in snow and on lava. Each is at the origin of the mesh's `place`.

use bevy::prelude::*;
use shell::diorama::MeshBuilder;
use shell::diorama::scenery::Flora;
use shell::theme;

pub(super) fn cactus(mesh: &mut MeshBuilder, flora: &Flora) {
    let at = |x, y| vec3(x, y, 0.0);
    mesh.egg(at(0.0, 0.9), vec3(0.3, 1.3, 0.3), flora.foliage);
    for (side, height) in [(1.0, 0.75), (-1.0, 1.05)] {
        let arm = [
            (0.0, 0.0, 0.15),
            (0.5, 0.05, 0.16),
            (0.64, 0.3, 0.17),
            (0.64, 0.65, 0.14),
            (0.64, 0.75, 0.0),
        ];
        mesh.tube(&arm.map(|(x, y, radius)| (at(x * side, y + height), radius)), flora.foliage);
    }
    mesh.ball(at(0.05, 2.2), 0.13, flora.blossom);
}

pub(super) fn snowy_fir(mesh: &mut MeshBuilder, flora: &Flora) {
    for (height, girth) in [(0.2, 0.9), (1.0, 0.7), (1.75, 0.5)] {
        let (base, tip) = (Vec3::Y * height, Vec3::Y * (height + girth * 1.7));
        mesh.spike(base, tip, girth, flora.foliage);
        mesh.spike(base.lerp(tip, 0.28), tip + Vec3::Y * 0.03, girth * 0.77, flora.turf);
    }
    mesh.rod(Vec3::Y * -0.2, Vec3::Y * 0.3, 0.15, theme::INK);
}

pub(super) fn snowman(mesh: &mut MeshBuilder, flora: &Flora) {
    mesh.ball(Vec3::Y * 0.15, 0.3, flora.turf);
    mesh.ball(Vec3::Y * 0.55, 0.19, flora.turf);
    mesh.spike(vec3(0.15, 0.55, 0.0), vec3(0.42, 0.52, 0.0), 0.05, theme::DEEP_GOLD);
}

pub(super) fn dead_tree(mesh: &mut MeshBuilder, flora: &Flora) {
    let boughs: [&[(f32, f32, f32)]; 3] = [
        &[(0.0, -0.2, 0.24), (0.12, 0.9, 0.14), (-0.1, 1.7, 0.09), (0.1, 2.5, 0.0)],
        &[(0.1, 0.9, 0.1), (0.65, 1.3, 0.07), (0.8, 2.0, 0.0)],
        &[(0.0, 1.3, 0.09), (-0.6, 1.55, 0.06), (-0.85, 2.1, 0.0)],
    ];
    for bough in boughs {
        let spine = Vec::from_iter(bough.iter().map(|&(x, y, radius)| (vec3(x, y, 0.0), radius)));
        mesh.tube(&spine, flora.foliage);
    }
}

pub(super) fn vent(mesh: &mut MeshBuilder, flora: &Flora) {
    let (rock, lava) = (flora.foliage.lighter(0.04), flora.blossom);
    let profile = [
        (0.0, 1.1, lava),
        (0.26, 1.05, lava),
        (0.34, 1.0, theme::CORAL),
        (0.45, 0.6, rock),
        (0.9, -0.2, rock),
    ];
    mesh.lathe(Vec3::ZERO, &profile);
}
