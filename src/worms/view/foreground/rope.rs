//! The rope: where its hook would catch, the line round its bends, and a cast that misses.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use shell::diorama::{steps, tint};
use shell::theme;
use shell::theme::rgb;
use worms_sim::{Event, Gear, Rope};

use super::ForegroundSet;
use super::sights::aiming_worm;
use super::sketch::{Sketch, sized};
use crate::models::Models;
use crate::on_screen::{MatchEvent, MatchOnScreen, MatchTime, Mover, Smoothing};

const HEMP: Color = rgb(0xF6D28A);
/// In metres.
const THICKNESS: f32 = 0.05;
const HOOK_SIZE: f32 = 1.5;
/// The rope meets the worm this far behind the plane of play, and so never crosses its face.
const BEHIND_THE_WORM: f32 = -0.15;
/// The dotted line starts this many metres from the worm, beyond its gun.
const GUIDE_GAP: f32 = 1.4;
/// A new rope quivers for so many seconds, this many metres to each side.
const QUIVER_SECONDS: f32 = 0.3;
const QUIVER: f32 = 0.28;
/// A slack line is so many waves, in so many straight pieces.
const WAVES: f32 = 2.5;
const PIECES: usize = 20;
/// A miss flies out and back in this long.
const MISS_SECONDS: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (mark_hold, draw_rope, draw_miss).in_set(ForegroundSet::Sketch));
}

fn mark_hold(game: MatchOnScreen, smoothing: Res<Smoothing>, mut sketch: Sketch) {
    let (Some(length), Some(worm)) =
        (game.weapon_in_hand().tool_traits().hook_range, aiming_worm(&game))
    else {
        return;
    };
    let Some(hold) = Rope::hold(game.terrain(), (worm.position, worm.facing, worm.aim), length)
    else {
        return;
    };
    let from = smoothing.position(Mover::Worm(worm.id), worm.position);
    sketch.dotted([from, hold], GUIDE_GAP, theme::GOLD);
    sketch.crosshair(hold, 1.2, theme::GOLD);
}

fn draw_rope(
    game: MatchOnScreen,
    (smoothing, match_time): (Res<Smoothing>, Res<MatchTime>),
    models: Res<Models>,
    mut seconds_taut: Local<f32>,
    mut sketch: Sketch,
) {
    let (Some(Gear::Rope(rope)), Some(worm)) =
        (game.ride().map(|ride| &ride.gear), game.active_worm())
    else {
        *seconds_taut = 0.0;
        return;
    };
    *seconds_taut += match_time.delta_secs();
    let calm = (*seconds_taut / QUIVER_SECONDS).min(1.0);
    let mut points = Vec::from_iter(rope.points().map(|point| sketch.in_front(point)));
    points.push(smoothing.position(Mover::Worm(worm.id), worm.position).extend(BEHIND_THE_WORM));
    draw_hook(&mut sketch, &models, [points[1], points[0]]);
    for &span in points.array_windows() {
        draw_line(&mut sketch, span, QUIVER * (1.0 - calm) * (calm * 2.0 * TAU).cos());
    }
}

/// A cast that found nothing, on its way out and back.
struct Miss {
    /// From the worm to the end of the rope.
    reach: Vec2,
    /// From 0 to 1.
    age: f32,
}

fn draw_miss(
    mut events: MessageReader<MatchEvent>,
    game: MatchOnScreen,
    (smoothing, match_time): (Res<Smoothing>, Res<MatchTime>),
    models: Res<Models>,
    mut miss: Local<Option<Miss>>,
    mut sketch: Sketch,
) {
    miss.iter_mut().for_each(|miss| miss.age += match_time.delta_secs() / MISS_SECONDS);
    miss.take_if(|miss| miss.age >= 1.0 || game.ride().is_some());
    let Some(worm) = game.active_worm() else { return };
    for event in events.read() {
        if let Event::ToolRefused { tool, .. } = **event
            && let Some(length) = game.weapon(tool).tool_traits().hook_range
        {
            *miss = Some(Miss { reach: worm.aim_direction() * length, age: 0.0 });
        }
    }
    let Some(Miss { reach, age }) = *miss else { return };
    let from = smoothing.position(Mover::Worm(worm.id), worm.position);
    let span = [from.extend(BEHIND_THE_WORM), sketch.in_front(from + reach * (age * PI).sin())];
    draw_hook(&mut sketch, &models, span);
    draw_line(&mut sketch, span, 2.0 * QUIVER * age);
}

fn draw_hook(sketch: &mut Sketch, models: &Models, [from, crown]: [Vec3; 2]) {
    let turn = Quat::from_rotation_z((crown - from).xy().to_angle());
    let place = sized(crown, HOOK_SIZE * sketch.guide_size()).with_rotation(turn);
    sketch.solid(&models.hook, place, tint(Color::WHITE, 0.5));
}

/// `slack` is the height of its waves, in metres.
fn draw_line(sketch: &mut Sketch, [from, to]: [Vec3; 2], slack: f32) {
    let across = (to - from).xy().normalize_or_zero().perp().extend(0.0) * slack;
    let point = |share: f32| {
        from.lerp(to, share) + across * (share * WAVES * TAU).sin() * (share * PI).sin()
    };
    let pieces = if slack == 0.0 { 1 } else { PIECES };
    let radius = THICKNESS * sketch.guide_size();
    for &piece in Vec::from_iter(steps(0.0, 1.0, pieces).map(point)).array_windows() {
        sketch.edged_line(piece, radius, tint(HEMP, 0.6));
    }
}
