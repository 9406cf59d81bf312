//! What each event looks like: blasts, splashes, dust and trails.

use bevy::prelude::*;

use super::objects::is_shell;
use super::particles::{Spray, Sprayer};
use super::sprays::{self, FIZZ, HIT, PUFF, TRACER};
use crate::shell::settings::Settings;
use crate::worms::sim::{Event, Ticks};
use crate::worms::view::models::{Grip, Look};
use crate::worms::view::on_screen::{MatchEvent, MatchOnScreen, MatchTime, Mover, Smoothing};
use crate::worms::view::scenery::Palette;
use crate::worms::view::{ViewSet, team_colour};

/// A softer landing, in m/s, raises no dust.
const DUSTY_LANDING: f32 = 4.0;
/// Metres between the puffs of a shell's trail, and between the sparks of a bullet's.
const TRAIL_SPACING: f32 = 0.55;
/// At a high speed a frame covers more of an arc than this, which a straight line cannot stand for.
const LONGEST_TRAIL: Ticks = Ticks(8);
const FIZZES_A_SECOND: f32 = 30.0;
/// In metres, from the centre of a worm or a shot.
const TO_BELLY: f32 = 0.4;
const TO_MUZZLE: f32 = 0.8;
const TO_TAIL: f32 = 0.5;
const TO_FUSE: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_events, leave_trails).in_set(ViewSet::Mirror));
}

fn show_events(
    mut events: MessageReader<MatchEvent>,
    game: MatchOnScreen,
    settings: Res<Settings>,
    mut sprayer: Sprayer,
) {
    let palette = Palette::of(game.setup().map);
    for event in events.read() {
        match **event {
            Event::Explosion { position, radius, .. } => {
                let flash = (!settings.reduced_motion).then(|| sprays::flash(radius));
                for spray in flash.into_iter().chain(sprays::blast(radius, &palette, game.wind())) {
                    sprayer.spray(position, spray);
                }
            }
            Event::Splash { position, worm, .. } => {
                for spray in sprays::splash(worm.is_some(), &palette) {
                    sprayer.spray(position.with_y(game.water()), spray);
                }
            }
            Event::Landed { position, speed, .. } if speed > DUSTY_LANDING => {
                sprayer.spray(position - Vec2::Y * TO_BELLY, sprays::dust(&palette));
            }
            Event::Shot { weapon, position, velocity, .. }
                if Look::of(game.weapon(weapon)).grip == Grip::Gun =>
            {
                let aim = velocity.normalize_or_zero();
                sprayer.spray(position + aim * TO_MUZZLE, sprays::gun_smoke(aim));
            }
            Event::Strike { weapon, from, to, connected } => {
                if !game.weapon(weapon).traits().shoves {
                    trail(&mut sprayer, from, to, TRACER);
                }
                if connected {
                    sprayer.spray(to, HIT);
                }
            }
            Event::CrateCollected { worm, position, .. } => {
                sprayer.spray(position, sprays::fountain(team_colour(worm.team())));
            }
            Event::Death { worm, position, .. } => {
                sprayer.spray(position, sprays::confetti(team_colour(worm.team())));
            }
            _ => {}
        }
    }
}

fn leave_trails(
    game: MatchOnScreen,
    smoothing: Res<Smoothing>,
    match_time: Res<MatchTime>,
    mut sprayer: Sprayer,
) {
    let seconds = match_time.delta_secs().min(LONGEST_TRAIL.seconds());
    for ordnance in game.ordnance() {
        let shot = &ordnance.projectile;
        let centre = smoothing.position(Mover::Object(shot.id), shot.position);
        if is_shell(shot, &game) {
            let tail = centre - shot.velocity.normalize_or_zero() * TO_TAIL;
            trail(&mut sprayer, tail, tail - shot.velocity * seconds, PUFF);
        } else if ordnance.traits().fuse.is_some()
            && rand::random::<f32>() < seconds * FIZZES_A_SECOND
        {
            sprayer.spray(centre + Vec2::Y * TO_FUSE, FIZZ);
        }
    }
}

fn trail(sprayer: &mut Sprayer, from: Vec2, to: Vec2, spray: Spray) {
    // Rounding at random keeps the density the same at any frame rate.
    let count = (from.distance(to) / TRAIL_SPACING + rand::random::<f32>()) as u16;
    for step in 0..count {
        sprayer.spray(from.lerp(to, f32::from(step) / f32::from(count)), spray);
    }
}
