//! Pictures for the menus and achievements, of things that no game has a model of.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::Photo;
use crate::diorama::{MeshBuilder, steps};
use crate::theme;
use crate::theme::rgb;

const SIDES: usize = 16;
const STEEL: Color = rgb(0x9AA3B5);

pub(super) fn all() -> impl Iterator<Item = (&'static str, Image)> {
    let emblems: [(_, fn(&mut MeshBuilder)); _] = [
        ("noughts and crosses", noughts_and_crosses),
        ("winning line", winning_line),
        ("fork", fork),
        ("scales", scales),
        ("die", die),
        ("cube", |builder| lattice(builder, 2)),
        ("large cube", |builder| lattice(builder, 3)),
        ("book", book),
        ("play", play),
        ("reel", reel),
        ("medal", medal),
        ("cog", cog),
        ("door", door),
        ("friends", friends),
    ];
    emblems.into_iter().map(|(name, model)| {
        let mut builder = MeshBuilder::new(SIDES);
        model(&mut builder);
        let pose = Quat::from_euler(EulerRot::XYZ, 0.22, -0.35, 0.0);
        (name, Photo::icon(pose).draw(&builder.finish()))
    })
}

fn round(count: usize, radius: f32) -> impl Iterator<Item = Vec3> {
    steps(0.0, TAU, count).map(move |angle| (Vec2::from_angle(angle) * radius).extend(0.0))
}

fn stroke(builder: &mut MeshBuilder, [from, to]: [Vec2; 2], radius: f32, colour: Color) {
    builder.rod(from.extend(0.0), to.extend(0.0), radius, colour);
}

fn ring(builder: &mut MeshBuilder, centre: Vec3, [radius, thickness]: [f32; 2], colour: Color) {
    let twice_at_the_join = round(20, radius).chain(round(20, radius).skip(1).take(1));
    builder.tube(&Vec::from_iter(twice_at_the_join.map(|at| (centre + at, thickness))), colour);
}

fn cross(builder: &mut MeshBuilder, centre: Vec2, reach: f32) {
    for arm in [Vec2::splat(reach), vec2(reach, -reach)] {
        stroke(builder, [centre - arm, centre + arm], reach * 0.36, theme::CORAL);
    }
}

fn disc(builder: &mut MeshBuilder, centre: Vec3, radius: f32, colour: Color) {
    builder.egg(centre, vec3(radius, radius, 0.14), colour);
}

fn noughts_and_crosses(builder: &mut MeshBuilder) {
    ring(builder, vec3(-0.4, 0.35, -0.3), [0.5, 0.19], theme::TEAL);
    cross(builder, vec2(0.35, -0.35), 0.5);
}

fn winning_line(builder: &mut MeshBuilder) {
    for along in [-1.0, 0.0, 1.0] {
        ring(builder, vec3(along, along, 0.0), [0.5, 0.2], theme::TEAL);
    }
}

fn fork(builder: &mut MeshBuilder) {
    for end in [vec2(-0.7, 0.9), vec2(0.7, 0.9), vec2(0.0, -0.9)] {
        stroke(builder, [Vec2::ZERO, end], 0.17, theme::CREAM);
        builder.ball(end.extend(0.0), 0.3, theme::CORAL);
    }
    builder.ball(Vec3::ZERO, 0.3, theme::CORAL);
}

fn scales(builder: &mut MeshBuilder) {
    stroke(builder, [vec2(0.0, -0.8), vec2(0.0, 0.7)], 0.12, STEEL);
    stroke(builder, [vec2(-0.85, 0.55), vec2(0.85, 0.55)], 0.1, STEEL);
    builder.block(vec3(0.0, -0.8, 0.0), vec3(0.45, 0.1, 0.3), STEEL);
    builder.ball(vec3(-0.7, 0.1, 0.0), 0.35, theme::TEAL);
    builder.ball(vec3(0.7, 0.1, 0.0), 0.35, theme::CORAL);
}

fn die(builder: &mut MeshBuilder) {
    builder.block(Vec3::ZERO, Vec3::splat(0.8), Color::WHITE);
    for pip in [Vec2::ZERO, Vec2::ONE, Vec2::NEG_ONE, vec2(1.0, -1.0), vec2(-1.0, 1.0)] {
        disc(builder, (pip * 0.42).extend(0.76), 0.17, theme::NIGHT);
    }
}

fn lattice(builder: &mut MeshBuilder, side: u32) {
    for cell in 0..side.pow(3) {
        let place = uvec3(cell % side, cell / side % side, cell / side / side);
        let colour = [theme::TEAL, theme::CREAM, theme::CORAL][place.element_sum() as usize % 3];
        builder.block(place.as_vec3(), Vec3::splat(0.45), colour);
    }
}

fn book(builder: &mut MeshBuilder) {
    builder.block(Vec3::ZERO, vec3(0.62, 0.78, 0.16), Color::WHITE);
    for z in [-0.2, 0.2] {
        builder.block(vec3(-0.04, 0.0, z), vec3(0.68, 0.86, 0.05), theme::LEAF);
    }
    ring(builder, vec3(0.0, 0.1, 0.25), [0.28, 0.07], theme::GOLD);
}

fn play(builder: &mut MeshBuilder) {
    builder.place = Transform::from_scale(vec3(1.0, 1.0, 0.3));
    let profile = [(-0.6, 0.0), (-0.58, 0.8), (-0.45, 0.82), (0.9, 0.0)];
    builder.tube(&profile.map(|(x, radius)| (Vec3::X * x, radius)), theme::LEAF);
}

fn reel(builder: &mut MeshBuilder) {
    builder.block(vec3(0.5, -0.85, -0.1), vec3(0.65, 0.1, 0.1), theme::NIGHT);
    disc(builder, Vec3::ZERO, 0.95, STEEL);
    for hole in round(5, 0.53) {
        disc(builder, hole + Vec3::Z * 0.1, 0.21, theme::NIGHT);
    }
}

fn medal(builder: &mut MeshBuilder) {
    for (side, colour) in [(-1.0, theme::TEAL), (1.0, theme::CORAL)] {
        builder.rod(vec3(0.0, 0.3, -0.3), vec3(side * 0.5, 1.3, -0.3), 0.22, colour);
    }
    disc(builder, Vec3::ZERO, 0.62, theme::GOLD);
    ring(builder, Vec3::ZERO, [0.6, 0.11], theme::DEEP_GOLD);
}

fn cog(builder: &mut MeshBuilder) {
    ring(builder, Vec3::ZERO, [0.52, 0.24], STEEL);
    for way in round(8, 1.0) {
        builder.rod(way * 0.55, way, 0.18, STEEL);
    }
}

fn door(builder: &mut MeshBuilder) {
    builder.block(Vec3::ZERO, vec3(0.62, 0.95, 0.1), theme::DEEP_GOLD);
    for y in [-0.42, 0.42] {
        builder.block(vec3(-0.06, y, 0.08), vec3(0.34, 0.3, 0.06), theme::TAN);
    }
    builder.ball(vec3(0.42, 0.0, 0.2), 0.12, theme::CREAM);
}

/// Two speech bubbles.
fn friends(builder: &mut MeshBuilder) {
    for (centre, side, colour) in
        [(vec3(0.4, 0.45, -0.3), 1.0, theme::TEAL), (vec3(-0.3, -0.15, 0.0), -1.0, theme::GOLD)]
    {
        builder.egg(centre, vec3(0.75, 0.58, 0.2), colour);
        builder.spike(
            centre + vec3(side * 0.25, -0.2, 0.0),
            centre + vec3(side * 0.65, -0.9, 0.0),
            0.22,
            colour,
        );
    }
    for x in [-0.65, -0.3, 0.05] {
        builder.ball(vec3(x, -0.15, 0.17), 0.11, theme::NIGHT);
    }
}
