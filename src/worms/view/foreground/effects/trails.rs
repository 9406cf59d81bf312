//! What things leave behind as they move: a shell's smoke, a jetpack's exhaust, a tunnel's debris.

use bevy::prelude::*;
use worms_sim::{Gear, Match, ProjectileBundle, Ticks};

use super::particles::{Emitter, Particles};
use super::recipes;
use super::recipes::{BUBBLE, EMBER, EXHAUST, FIREBALL, FIZZ, GLIMMER, PUFF, SOOT, WISP};
use crate::foreground::ForegroundSet;
use crate::foreground::objects::{is_shell, look_of};
use crate::on_screen::{MatchOnScreen, MatchTime, Mover, Smoothing};
use crate::scenery::Palette;

/// At a high speed a frame covers more of an arc than this, which a straight line cannot stand for.
const LONGEST_TRAIL: Ticks = Ticks(8);
/// Particles a second.
const FIZZING_RATE: f32 = 30.0;
const SMOULDERING_RATE: f32 = 5.0;
const EXHAUST_RATE: f32 = 30.0;
const FLAME_RATE: f32 = 50.0;
const DEBRIS_RATE: f32 = 24.0;
const BUBBLING_RATE: f32 = 2.5;
/// A shot that glows more than this is ablaze.
const BLAZING_GLOW: f32 = 0.6;
/// In metres, from the centre of a worm or a shot.
const TO_TAIL: f32 = 0.5;
const TO_FUSE: f32 = 0.35;
const TO_NOZZLE: f32 = 0.7;
const TO_ROCK_FACE: f32 = 0.9;
const TO_JET: Vec2 = Vec2::new(-0.3, -0.9);
const TO_MOUTH: Vec2 = Vec2::new(0.35, 0.3);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (trail_shots, trail_gear, bubble).in_set(ForegroundSet::Pose));
}

fn trail_shots(
    game: MatchOnScreen,
    smoothing: Res<Smoothing>,
    match_time: Res<MatchTime>,
    mut emitter: Emitter,
) {
    let seconds = match_time.delta_secs().min(LONGEST_TRAIL.seconds());
    for bundle in game.projectile_bundles() {
        let (shot, traits) = (&bundle.projectile, bundle.traits());
        let centre = smoothing.position(Mover::Object(shot.id), shot.position);
        if is_shell(shot, &game) {
            let tail = centre - shot.velocity.normalize_or_zero() * TO_TAIL;
            emitter.along([tail, tail - shot.velocity * seconds], wake_of(&bundle, &game));
        } else if traits.burns {
            emitter.now_and_then(SMOULDERING_RATE * seconds, centre + Vec2::Y * TO_FUSE, EMBER);
        } else if traits.fuse.is_some() {
            emitter.now_and_then(FIZZING_RATE * seconds, centre + Vec2::Y * TO_FUSE, FIZZ);
        }
    }
}

fn wake_of(shell: &ProjectileBundle, game: &Match) -> Particles {
    let (shot, traits) = (&shell.projectile, shell.traits());
    if shot.is_underground {
        recipes::debris(-shot.velocity.normalize_or_zero(), &Palette::of(game.setup().theme()))
    } else if look_of(shot, game).glow > BLAZING_GLOW {
        FIREBALL
    } else if traits.seeks_target {
        GLIMMER
    } else if traits.drills {
        EXHAUST
    } else if shot.is_fragment {
        WISP
    } else if traits.feels_wind || game.rules().strongest_wind == 0.0 {
        PUFF
    } else {
        SOOT
    }
}

fn trail_gear(game: MatchOnScreen, match_time: Res<MatchTime>, mut emitter: Emitter) {
    let Some(ride) = game.ride() else { return };
    let (centre, seconds) = (ride.rider.position, match_time.delta_secs());
    match &ride.gear {
        Gear::Jetpack(jetpack) if jetpack.thrust != Vec2::ZERO => {
            let jet = centre + TO_JET * vec2(ride.rider.facing.sign(), 1.0);
            let exhaust = Particles { drift: jetpack.thrust * -5.0, ..EXHAUST };
            emitter.now_and_then(EXHAUST_RATE * seconds, jet, exhaust);
        }
        Gear::Bore(bore) if bore.is_cutting => {
            if game.weapon_in_hand().is_aimed() {
                let nozzle = centre + bore.direction * TO_NOZZLE;
                let flame = recipes::torch_flame(bore.direction);
                emitter.now_and_then(FLAME_RATE * seconds, nozzle, flame);
            }
            let face = centre + bore.direction * TO_ROCK_FACE;
            let debris = recipes::debris(-bore.direction, &Palette::of(game.setup().theme()));
            for particles in [debris, recipes::sparks_from(-bore.direction)] {
                emitter.now_and_then(DEBRIS_RATE * seconds, face, particles);
            }
        }
        _ => {}
    }
}

fn bubble(game: MatchOnScreen, match_time: Res<MatchTime>, mut emitter: Emitter) {
    for worm in game.worms().filter(|worm| worm.poison > 0) {
        let mouth = worm.position + TO_MOUTH * vec2(worm.facing.sign(), 1.0);
        emitter.now_and_then(BUBBLING_RATE * match_time.delta_secs(), mouth, BUBBLE);
    }
}
