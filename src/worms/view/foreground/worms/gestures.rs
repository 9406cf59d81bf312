//! A worm's face, and the hands that it has only when its mood needs them.

use bevy::prelude::*;
use shell::diorama::tint;

use super::{Depicts, WormAnimation};
use crate::foreground::sketch::{Sketch, sized};
use crate::models::{Models, SKIN};
use crate::moods::Mood;

const HAND_RADIUS: f32 = 0.11;

pub(super) fn show_faces(
    models: Res<Models>,
    worms: Query<&WormAnimation>,
    mut meshes: Query<&mut Mesh3d>,
) {
    for animation in &worms {
        if let Ok(mut mesh) = meshes.get_mut(animation.face) {
            mesh.set_if_neq(Mesh3d(models.face(animation.acting.feeling.mood).clone()));
        }
    }
}

pub(super) fn draw_hands(
    models: Res<Models>,
    worms: Query<(&WormAnimation, &Transform), With<Depicts>>,
    mut sketch: Sketch,
) {
    for (animation, body) in &worms {
        let swing = (animation.clock * 12.0).sin();
        let pair = |at: Vec3| vec![at, at.with_z(-at.z)];
        let hands = match animation.acting.feeling.mood {
            Mood::Cowering => pair(vec3(0.22, 0.62, 0.24)),
            Mood::Alarmed => pair(vec3(0.2, 0.3, 0.42)),
            Mood::Gloating => pair(vec3(0.12, 0.62 + 0.14 * swing, 0.48)),
            Mood::Waving => vec![vec3(0.2, 0.62, (0.52 + 0.16 * swing) * animation.facing)],
            Mood::Calm | Mood::Determined | Mood::Sulking => continue,
        };
        for hand in hands {
            let place = sized(*body * hand, HAND_RADIUS * body.scale.y);
            sketch.solid(&models.speck, place, tint(SKIN, 0.12));
        }
    }
}
