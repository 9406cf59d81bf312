//! Fires and clouds of gas, which swell as they are laid and die down as they go.

use std::collections::HashMap;
use std::f32::consts::TAU;

use bevy::prelude::*;
use shell::diorama::tint;
use shell::settings::Settings;
use worms_sim::{Hazard, HazardKind, ObjectId, Terrain};

use super::ForegroundSet;
use super::effects::particles::Emitter;
use super::effects::recipes::{EMBER, FUMES};
use super::sketch::Sketch;
use crate::models::Models;
use crate::on_screen::{DespawnWithMatch, MatchOnScreen, MatchTime};

/// Per second.
const GROWING_RATE: f32 = 4.0;
const EMBERS_A_SECOND: f32 = 2.0;
/// It is gone once it has shrunk to this share of its size.
const SMALLEST: f32 = 0.03;
/// Each flame of a fire: its place across as a share of the radius, its depth, and its size.
const FLAMES: [[f32; 3]; 3] = [[0.0, -0.45, 1.45], [-0.5, 0.3, 0.85], [0.5, 0.15, 1.0]];
/// From a flame's foot to its heart, as a share of its size.
const FLAME_HEART: f32 = 0.2;
/// A flame stands on ground that is within this many metres above or below its fire.
const FLAME_FOOTING: f32 = 0.7;
/// In radians a second, and as a share of a flame's size.
const FLICKER_RATE: f32 = 11.0;
const FLICKER: f32 = 0.15;
const BILLOWS: u8 = 22;
/// In radians. A spiral that turns by this much never lines up with itself.
const GOLDEN_ANGLE: f32 = 2.4;
/// In radians a second.
const CHURNING_RATE: f32 = 0.22;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_hazards.in_set(ForegroundSet::Pose));
    app.add_systems(Update, draw_hazards.in_set(ForegroundSet::Sketch));
}

/// It outlasts the sim's hazard for as long as it takes to shrink.
#[derive(Component)]
#[require(DespawnWithMatch)]
struct ShownHazard {
    hazard: Hazard,
    /// From 0 to 1.
    size: f32,
    /// Seconds, from a start of its own so that no two move together.
    clock: f32,
}

fn follow_hazards(
    mut commands: Commands,
    game: MatchOnScreen,
    match_time: Res<MatchTime>,
    mut shown: Query<(Entity, &mut ShownHazard)>,
    mut emitter: Emitter,
) {
    let seconds = match_time.delta_secs();
    let mut unshown: HashMap<ObjectId, _> =
        game.hazards().iter().map(|&hazard| (hazard.id, hazard)).collect();
    for (entity, mut shown) in &mut shown {
        let ShownHazard { hazard, size, clock } = &mut *shown;
        *clock += seconds;
        let Some(now) = unshown.remove(&hazard.id) else {
            size.smooth_nudge(&0.0, GROWING_RATE, seconds);
            if *size < SMALLEST {
                commands.entity(entity).despawn();
            }
            continue;
        };
        size.smooth_nudge(&1.0, GROWING_RATE, seconds);
        hazard.position.smooth_nudge(&now.position, GROWING_RATE, seconds);
        if hazard.spec.kind == HazardKind::Fire {
            emitter.now_and_then(EMBERS_A_SECOND * seconds, hazard.position + Vec2::Y * 0.6, EMBER);
        }
    }
    for hazard in unshown.into_values() {
        // A fire takes over from a flame that was already burning.
        let size = if hazard.spec.kind == HazardKind::Fire { 0.6 } else { 0.2 };
        commands.spawn(ShownHazard { hazard, size, clock: rand::random_range(0.0..TAU) });
    }
}

fn draw_hazards(
    game: MatchOnScreen,
    (models, settings): (Res<Models>, Res<Settings>),
    shown: Query<&ShownHazard>,
    mut sketch: Sketch,
) {
    let flicker = if settings.reduced_motion { 0.0 } else { FLICKER };
    for shown in &shown {
        match shown.hazard.spec.kind {
            HazardKind::Fire => shown.draw_fire(&mut sketch, &models, game.terrain(), flicker),
            HazardKind::Gas => shown.draw_gas(&mut sketch, &models),
        }
    }
}

impl ShownHazard {
    fn draw_fire(&self, sketch: &mut Sketch, models: &Models, terrain: &Terrain, flicker: f32) {
        for [across, depth, size] in FLAMES {
            let spot = self.hazard.position + Vec2::X * across * self.hazard.spec.radius;
            let span = Vec2::Y * FLAME_FOOTING;
            let ground = terrain.first_ground(spot + span, spot - span);
            let Some(foot) = ground.filter(|&foot| foot != spot + span) else { continue };
            let stretch = (self.clock * FLICKER_RATE / size + across * TAU).sin() * flicker;
            let scale = self.size * size * (Vec3::ONE + vec3(-0.5, 1.0, -0.5) * stretch);
            let heart = (foot + Vec2::Y * FLAME_HEART * scale.y).extend(depth);
            let place = Transform::from_translation(heart).with_scale(scale);
            sketch.solid(&models.flame, place, tint(Color::WHITE, 0.9));
        }
    }

    /// A spiral of billows, smaller toward the edge, which reach as far as the gas does.
    fn draw_gas(&self, sketch: &mut Sketch, models: &Models) {
        let (centre, radius) = (self.hazard.position, self.hazard.spec.radius * self.size);
        for billow in (0..BILLOWS).map(f32::from) {
            let out = (billow / f32::from(BILLOWS)).sqrt();
            let breath = (self.clock + billow).sin();
            let way = Vec2::from_angle(billow * GOLDEN_ANGLE + self.clock * CHURNING_RATE);
            let size = radius * (0.42.lerp(0.21, out) + 0.04 * breath);
            let middle = sketch.in_front(centre + way * radius * out * 0.8);
            let place = Transform::from_translation(middle).with_scale(vec3(size, size, 0.1));
            let colour = FUMES[0].mix(&FUMES[1], 0.5 + breath / 2.0);
            sketch.hazy(&models.ball, place, tint(colour, 0.9));
        }
    }
}
