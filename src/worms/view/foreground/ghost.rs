//! What a weapon would do at the cursor, the target that is marked, and the line of a tunnel.

use std::f32::consts::TAU;

use bevy::prelude::*;
use shell::diorama::{steps, tint};
use shell::theme;
use shell::theme::rgb;
use worms_sim::{Effect, Forecast, Gear, Match, Phase, Placement, Ride, Shape, Shot, Worm};

use super::ForegroundSet;
use super::sketch::{Sketch, sized};
use crate::models::Models;
use crate::on_screen::{MatchOnScreen, Targeting};
use crate::team_colour;

const FITS: Color = rgb(0x8CF57A);
const MISFITS: Color = rgb(0xFF5A47);
/// In metres, round the worm that a teleport shows.
const BUBBLE: f32 = 1.15;
const BETWEEN_DOTS_OF_REACH: f32 = 0.9;
/// Against the crosshair that aims.
const TARGET_SIZE: f32 = 1.8;

pub(super) fn plugin(app: &mut App) {
    let draw = (draw_placement, draw_target, draw_tunnel);
    app.add_systems(Update, draw.in_set(ForegroundSet::Sketch));
}

fn draw_placement(
    game: MatchOnScreen,
    targeting: Res<Targeting>,
    models: Res<Models>,
    mut sketch: Sketch,
) {
    let (Some(Placement { shape, misfit }), Some(worm)) =
        (targeting.placement(&game), game.active_worm())
    else {
        return;
    };
    let colour = if misfit.is_none() { FITS } else { MISFITS };
    match shape {
        Shape::Disc { centre, .. } => {
            let place = sized(sketch.in_front(centre), 1.0);
            let hat = game.setup().team(worm.team()).outfit.hat;
            sketch.solid(models.worm(hat), place, tint(team_colour(worm.team()), 0.8));
            let radius = BUBBLE * sketch.guide_size();
            let bubble = place.with_scale(vec3(radius, radius, 0.5));
            sketch.hazy(&models.ball, bubble, tint(colour, 1.0));
            let rim = steps(0.0, TAU, 24).map(|angle| centre + Vec2::from_angle(angle) * radius);
            outline(&mut sketch, rim, colour);
            let sea = centre.with_y(game.water());
            let ground = game.terrain().first_ground(centre, sea).unwrap_or(sea);
            sketch.dotted([centre, ground], radius + Worm::RADIUS, colour);
        }
        Shape::Beam { ends, radius } | Shape::Capsule { ends, radius } => {
            outline_girder(&mut sketch, ends, radius, colour);
        }
    }
    if let Some(reach) = game.weapon_in_hand().tool_traits().reach {
        for angle in steps(0.0, TAU, (TAU * reach / BETWEEN_DOTS_OF_REACH) as usize).skip(1) {
            sketch.dot(worm.position + Vec2::from_angle(angle) * reach, theme::CREAM);
        }
    }
}

fn outline_girder(sketch: &mut Sketch, [from, to]: [Vec2; 2], radius: f32, colour: Color) {
    let across = (to - from).normalize_or_zero().perp() * radius;
    let braces = (from.distance(to) / radius / 2.0).ceil() as usize;
    let zigzag = steps(0.0, 1.0, braces).zip([across, -across].into_iter().cycle());
    let frame = [from + across, from - across, to - across, to + across];
    let path = frame.into_iter().chain(zigzag.map(|(share, side)| from.lerp(to, share) + side));
    outline(sketch, path, colour);
}

fn outline(sketch: &mut Sketch, path: impl Iterator<Item = Vec2>, colour: Color) {
    for &piece in Vec::from_iter(path).array_windows() {
        sketch.stroke(piece, colour);
    }
}

/// The cursor, or else the mark, which stays until the shot has come down.
fn draw_target(game: MatchOnScreen, targeting: Res<Targeting>, mut sketch: Sketch) {
    let weapon = game.weapon_in_hand();
    if !weapon.needs_target() || weapon.is_tool() {
        return;
    }
    let is_awaited = game.projectiles().next().is_some()
        || (Targeting::is_marked(&game) && matches!(game.phase(), Phase::Acting { .. }));
    if let Some(cursor) = targeting.cursor() {
        sketch.crosshair(cursor, TARGET_SIZE, theme::GOLD);
        for Forecast { path, effects, .. } in rain_on(cursor, &game) {
            let (Some(&start), Some(&end)) = (path.first(), path.last()) else { continue };
            sketch.dotted([end, start], 0.0, theme::CREAM);
            for detonation in effects.iter().filter_map(Effect::detonation) {
                sketch.circle(detonation.centre, detonation.blast.crater, MISFITS);
            }
        }
    } else if let Some(target) = game.target().filter(|_| is_awaited) {
        sketch.crosshair(target.position(), TARGET_SIZE, MISFITS);
    }
}

/// Where all that the weapon in hand calls down would fall.
fn rain_on(target: Vec2, game: &Match) -> Vec<Forecast> {
    let is_strike = game.weapon_in_hand().traits().falls_from_the_sky;
    let Some(worm) = game.active_worm().filter(|_| is_strike) else { return Vec::new() };
    let shot = Shot { target: Some(target), ..game.shot_by(&worm) };
    let obstacles = game.obstacles(None);
    let around = game.surroundings(&obstacles);
    let fall = |effect| match effect {
        Effect::Launch(fragment) => Some(fragment.forecast(&around)),
        _ => None,
    };
    shot.projectile(game.rules()).forecast(&around).effects.into_iter().filter_map(fall).collect()
}

/// A tunnel can be less steep than the aim, so its own line is shown.
fn draw_tunnel(game: MatchOnScreen, mut sketch: Sketch) {
    let is_acting = matches!(game.phase(), Phase::Acting { .. });
    let weapon = game.weapon_in_hand();
    let (Some(tool), Some(length), Some(worm), true) =
        (weapon.tool, weapon.tool_traits().tunnel_length, game.active_worm(), is_acting)
    else {
        return;
    };
    let obstacles = game.obstacles(None);
    if let Some(Ride { gear: Gear::Bore(bore), .. }) =
        Ride::begin(tool, &worm, &game.surroundings(&obstacles))
    {
        let line = [worm.position, worm.position + bore.direction * length];
        sketch.dotted(line, 3.0 * Worm::RADIUS, theme::GOLD);
    }
}
