//! A worm's brows and mouth in each mood. They share their origin with the worm.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use shell::diorama::{MeshBuilder, steps};
use shell::theme;

use super::parts::{RED, placed};
use super::{EYE_SPACING, EYES};
use crate::moods::Mood;

/// The mouth lies on the neck: this far round from an axis this far forward, and this high.
const NECK_RADIUS: f32 = 0.222;
const NECK_AXIS: f32 = 0.06;
const MOUTH_HEIGHT: f32 = 0.2;
const LINE: f32 = 0.022;

pub(super) fn face(builder: &mut MeshBuilder, mood: Mood) {
    // In this frame x goes across the face, and z out of it.
    placed(
        builder,
        Transform::from_rotation(Quat::from_rotation_y(FRAC_PI_2)),
        |builder| match mood {
            Mood::Calm => lips(builder, 0.1, 0.035),
            Mood::Determined => {
                lips(builder, 0.08, -0.008);
                brows(builder, [0.05, 0.125]);
            }
            Mood::Alarmed => {
                open_mouth(builder, vec2(0.07, 0.095), theme::NIGHT);
                brows(builder, [0.15, 0.1]);
            }
            Mood::Sulking => {
                lips(builder, 0.11, -0.06);
                brows(builder, [0.11, 0.04]);
            }
            Mood::Cowering => {
                open_mouth(builder, vec2(0.13, 0.055), Color::WHITE);
                lips(builder, 0.13, 0.0);
                brows(builder, [0.13, 0.05]);
            }
            Mood::Gloating => {
                open_mouth(builder, vec2(0.135, 0.08), theme::NIGHT);
                builder.egg(on_neck(0.0, -0.035), vec3(0.07, 0.035, 0.03), RED);
                builder.egg(on_neck(0.0, 0.05), vec3(0.1, 0.024, 0.03), Color::WHITE);
            }
            Mood::Waving => {
                lips(builder, 0.09, 0.03);
                brows(builder, [0.12, 0.04]);
                builder.egg(vec3(0.17, 0.29, 0.25), vec3(0.035, 0.06, 0.035), theme::ICE);
            }
        },
    );
}

fn on_neck(across: f32, rise: f32) -> Vec3 {
    vec3(across, MOUTH_HEIGHT + rise, NECK_AXIS + (NECK_RADIUS.powi(2) - across.powi(2)).sqrt())
}

/// The corners are `smile` metres above the middle.
fn lips(builder: &mut MeshBuilder, half_width: f32, smile: f32) {
    let point = |along: f32| (on_neck(along * half_width, smile * (along * along - 0.5)), LINE);
    builder.tube(&Vec::from_iter(steps(-1.0, 1.0, 6).map(point)), theme::INK);
}

fn open_mouth(builder: &mut MeshBuilder, radii: Vec2, colour: Color) {
    builder.egg(on_neck(0.0, 0.0) - Vec3::Z * 0.05, (radii * 1.15).extend(0.07), colour);
}

/// Each end is so many metres above the middle of the eye.
fn brows(builder: &mut MeshBuilder, [inner, outer]: [f32; 2]) {
    for side in [-1.0, 1.0] {
        let point = |across: f32, rise: f32, out: f32| {
            (vec3(side * (EYE_SPACING + across), EYES.y + rise, EYES.x + out), LINE * 1.3)
        };
        let middle = point(0.0, inner.midpoint(outer), 0.105);
        builder.tube(&[point(-0.09, inner, 0.09), middle, point(0.11, outer, 0.04)], theme::INK);
    }
}
