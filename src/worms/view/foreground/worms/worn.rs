//! What a worm wears: a parachute, a jetpack with its flames and its gauge, and a lifebuoy.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;
use shell::diorama::tint;
use shell::settings::Settings;
use shell::theme;
use worms_sim::Gear;

use super::animation::Worn;
use super::{Depicts, WormAnimation};
use crate::foreground::sketch::{Sketch, sized};
use crate::models::Models;
use crate::on_screen::{MatchOnScreen, Mover};
use crate::team_colour;

const CANOPY_SIZE: f32 = 1.45;
const BUOY_SIZE: f32 = 1.3;
/// In metres from the worm's centre. There is a nozzle on each side.
const WAIST: Vec3 = Vec3::new(0.05, -0.07, 0.0);
const NOZZLE: Vec3 = Vec3::new(-0.33, -0.2, 0.16);
const GAUGE_FOOT: Vec2 = Vec2::new(-1.15, -0.4);
const GAUGE_HEIGHT: f32 = 1.25;
const GAUGE_RADIUS: f32 = 0.09;
/// With less than this share of its fuel, the gauge is red.
const LOW_FUEL: f32 = 0.25;
/// In radians a second.
const ROARING_RATE: f32 = 47.0;

pub(super) fn draw_worn(
    models: Res<Models>,
    worms: Query<(&Depicts, &WormAnimation, &Transform)>,
    mut sketch: Sketch,
) {
    for (&Depicts(mover), animation, &body) in &worms {
        let Mover::Worm(worm) = mover else { continue };
        let Worn { canopy, jetpack, buoy } = animation.worn;
        let overhead = sized(body.translation, canopy * CANOPY_SIZE)
            .with_rotation(Quat::from_rotation_z(animation.roll));
        sketch.solid(&models.canopy, overhead, tint(team_colour(worm.team()), 0.3));
        let on_back = body * sized(Vec3::ZERO, jetpack);
        sketch.solid(&models.worn_jetpack, on_back, tint(Color::WHITE, 0.2));
        let level = Quat::from_rotation_z(-0.2) * Quat::from_rotation_x(FRAC_PI_2);
        let round_waist =
            sized(body * WAIST, buoy * BUOY_SIZE).with_rotation(body.rotation * level);
        sketch.solid(&models.lifebuoy, round_waist, tint(Color::WHITE, 0.25));
    }
}

pub(super) fn draw_jets_and_fuel(
    game: MatchOnScreen,
    (models, settings): (Res<Models>, Res<Settings>),
    worms: Query<(&Depicts, &WormAnimation, &Transform)>,
    mut sketch: Sketch,
) {
    let rider = worms.iter().find(|(depicts, ..)| depicts.0 == Mover::Worm(game.active()));
    let (Some(Gear::Jetpack(jetpack)), Some((_, animation, body))) =
        (game.ride().map(|ride| &ride.gear), rider)
    else {
        return;
    };
    let roar = if settings.reduced_motion { 0.0 } else { (animation.clock * ROARING_RATE).sin() };
    let length = (0.3 + jetpack.thrust.y + jetpack.thrust.x.abs() * 0.3) * (1.0 + 0.15 * roar);
    let downward = Quat::from_rotation_z(PI + animation.roll - jetpack.thrust.x * 0.35);
    for nozzle in [NOZZLE, NOZZLE.with_z(-NOZZLE.z)] {
        let flame = Transform::from_translation(*body * nozzle + downward * Vec3::Y * length * 0.2)
            .with_rotation(downward)
            .with_scale(vec3(0.55, length, 0.55));
        sketch.solid(&models.flame, flame, tint(Color::WHITE, 1.0));
    }

    let size = animation.worn.jetpack * sketch.guide_size();
    let foot = sketch.in_front(body.translation.xy() + GAUGE_FOOT * vec2(animation.facing, 1.0));
    let up_to = |share: f32| [foot, foot + Vec3::Y * GAUGE_HEIGHT * size * share];
    let behind = up_to(1.0).map(|end| end - Vec3::Z * GAUGE_RADIUS * size * 0.7);
    sketch.line(behind, GAUGE_RADIUS * 1.5 * size, tint(theme::NIGHT, 1.0));
    let colour = if jetpack.fuel_share() < LOW_FUEL { theme::CORAL } else { theme::GOLD };
    sketch.line(up_to(jetpack.fuel_share()), GAUGE_RADIUS * size, tint(colour, 1.0));
}
