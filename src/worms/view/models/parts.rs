//! The colours and shapes that several models share.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;
use shell::diorama::{MeshBuilder, Paint, steps};
use shell::theme::rgb;

pub(crate) const SKIN: Color = rgb(0xFFB0A0);
pub(super) const SICKLY_SKIN: Color = rgb(0xB0FFA0);
pub(super) const OLIVE: Color = rgb(0x6B8A3C);
pub(super) const STEEL: Color = rgb(0x55596A);
pub(super) const WOOD: Color = rgb(0xD9A05B);
pub(super) const DARK_WOOD: Color = rgb(0x96602F);
pub(super) const RED: Color = rgb(0xDE3A2E);
pub(super) const GRANITE: Color = rgb(0xC9C6CC);
pub(super) const BRASS: Color = rgb(0xE8B04A);
pub(super) const ORANGE: Color = rgb(0xF58A24);
pub(super) const BLUE: Color = rgb(0x3F7FD6);
pub(super) const VIOLET: Color = rgb(0x8E5BD0);

pub(super) fn flat(x: f32, y: f32) -> Vec3 {
    vec3(x, y, 0.0)
}

/// Builds parts in a frame of their own.
pub(super) fn placed(
    builder: &mut MeshBuilder,
    place: Transform,
    build: impl FnOnce(&mut MeshBuilder),
) {
    let outer = builder.place;
    builder.place = outer * place;
    build(builder);
    builder.place = outer;
}

/// A frame at `origin`, turned anticlockwise by `radians` in the plane of play.
pub(super) fn tilted(origin: Vec3, radians: f32) -> Transform {
    Transform::from_translation(origin).with_rotation(Quat::from_rotation_z(radians))
}

pub(super) fn scaled(origin: Vec3, scale: f32) -> Transform {
    Transform::from_translation(origin).with_scale(Vec3::splat(scale))
}

/// A profile of (x, radius), turned about the x axis.
pub(super) fn spindle(builder: &mut MeshBuilder, profile: &[(f32, f32)], paint: impl Into<Paint>) {
    builder.tube(&Vec::from_iter(profile.iter().map(|&(x, radius)| (flat(x, 0.0), radius))), paint);
}

/// A profile of (y, radius), turned about the y axis.
pub(super) fn vase(builder: &mut MeshBuilder, profile: &[(f32, f32)], paint: impl Into<Paint>) {
    builder.tube(&Vec::from_iter(profile.iter().map(|&(y, radius)| (flat(0.0, y), radius))), paint);
}

/// A tube through points of (x, y, radius), whose bends are rounded off if it is seen close up.
pub(super) fn soft_tube(
    builder: &mut MeshBuilder,
    spine: &[(f32, f32, f32)],
    paint: impl Into<Paint>,
) {
    const SIDES_A_ROUNDING: usize = 16;
    let mut spine = Vec::from_iter(spine.iter().copied().map(Vec3::from));
    for _ in 0..builder.sides / SIDES_A_ROUNDING {
        let cuts =
            spine.array_windows().flat_map(|&[from, to]| [0.25, 0.75].map(|at| from.lerp(to, at)));
        spine = [spine[0]].into_iter().chain(cuts).chain(spine.last().copied()).collect();
    }
    builder.tube(&Vec::from_iter(spine.iter().map(|point| (point.with_z(0.0), point.z))), paint);
}

/// A length of the x axis.
pub(super) fn sleeve(builder: &mut MeshBuilder, [from, to]: [f32; 2], radius: f32, colour: Color) {
    builder.rod(flat(from, 0.0), flat(to, 0.0), radius, colour);
}

/// A length of the y axis.
pub(super) fn collar(builder: &mut MeshBuilder, [from, to]: [f32; 2], radius: f32, colour: Color) {
    builder.rod(flat(0.0, from), flat(0.0, to), radius, colour);
}

/// Part of a ring that faces the camera, between two angles given in turns.
pub(super) fn arc(
    builder: &mut MeshBuilder,
    centre: Vec3,
    [radius, thickness]: [f32; 2],
    [from, to]: [f32; 2],
    paint: impl Into<Paint>,
) {
    const STEPS_PER_TURN: f32 = 20.0;
    let count = ((to - from).abs() * STEPS_PER_TURN).ceil() as usize;
    let point = |turns: f32| centre + (Vec2::from_angle(turns * TAU) * radius).extend(0.0);
    let spine = Vec::from_iter(steps(from, to, count).map(|turns| (point(turns), thickness)));
    builder.tube(&spine, paint);
}

pub(super) fn ring(
    builder: &mut MeshBuilder,
    centre: Vec3,
    size: [f32; 2],
    paint: impl Into<Paint>,
) {
    // The ends overlap, since each is cut square to its last step and not to the ring.
    arc(builder, centre, size, [0.0, 1.05], paint);
}

/// A rod with round ends.
pub(super) fn capsule(builder: &mut MeshBuilder, from: Vec3, to: Vec3, radius: f32, colour: Color) {
    builder.tube(&[(from, radius), (to, radius)], colour);
    builder.ball(from, radius, colour);
    builder.ball(to, radius, colour);
}

/// An outline that rises to a point on both faces. It goes anticlockwise about `middle`.
pub(super) fn facets(builder: &mut MeshBuilder, outline: &[Vec2], middle: Vec3, colour: Color) {
    for (index, from) in outline.iter().enumerate() {
        let (from, to) = (from.extend(0.0), outline[(index + 1) % outline.len()].extend(0.0));
        for face in [[from, to, middle], [to, from, middle.with_z(-middle.z)]] {
            let normal = (face[1] - face[0]).cross(face[2] - face[0]);
            builder.polygon(face.map(|corner| (corner, normal, colour.into())));
        }
    }
}

pub(super) fn star(builder: &mut MeshBuilder, centre: Vec3, radius: f32, colour: Color) {
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { radius } else { radius * 0.48 };
        Vec2::from_angle(FRAC_PI_2 + f32::from(index) / 10.0 * TAU) * reach
    };
    let outline = Vec::from_iter((0..10).map(corner));
    placed(builder, Transform::from_translation(centre), |builder| {
        facets(builder, &outline, Vec3::Z * radius * 0.35, colour);
    });
}

/// Four swept fins about the x axis, whose roots run from `tail` to `front`.
pub(super) fn fins(builder: &mut MeshBuilder, [tail, front]: [f32; 2], span: f32, colour: Color) {
    let length = front - tail;
    let outline = [
        vec2(tail, 0.0),
        vec2(front, 0.0),
        vec2(tail + length * 0.3, span),
        vec2(tail - length * 0.2, span),
    ];
    let middle = vec3(tail + length * 0.3, span * 0.4, 0.035);
    for quarter in 0..4u8 {
        let roll = Transform::from_rotation(Quat::from_rotation_x(f32::from(quarter) * FRAC_PI_2));
        placed(builder, roll, |builder| facets(builder, &outline, middle, colour));
    }
}

/// A ridged cone along the x axis.
pub(super) fn auger(builder: &mut MeshBuilder, [base, tip]: [f32; 2], radius: f32) {
    builder.spike(flat(base, 0.0), flat(tip, 0.0), radius, GRANITE);
    for share in [0.08, 0.33, 0.58] {
        let reach = radius * (1.0 - share) + 0.025;
        placed(builder, tilted(flat(base.lerp(tip, share), 0.0), 0.3), |builder| {
            builder.egg(Vec3::ZERO, vec3(0.028, reach, reach), STEEL);
        });
    }
}

/// One lick of fire, 1 tall, that stands on the origin.
pub(super) fn lick(builder: &mut MeshBuilder, colour: Color) {
    let spine = [
        (0.0, 0.0, 0.0),
        (0.0, 0.05, 0.17),
        (0.0, 0.16, 0.27),
        (0.0, 0.32, 0.28),
        (0.03, 0.52, 0.2),
        (0.03, 0.72, 0.11),
        (-0.07, 1.0, 0.0),
    ];
    builder.tube(&spine.map(|(x, y, radius)| (flat(x, y), radius)), colour);
}
