//! What each event looks like: blasts, splashes, dust and trails.

use bevy::prelude::*;

use super::objects::is_shell;
use super::particles::{Spray, Sprayer};
use crate::shell::settings::Settings;
use crate::shell::theme::{self, rgb};
use crate::worms::sim::{Delivery, Event, Look, Ticks};
use crate::worms::view::scenery::Palette;
use crate::worms::view::show::{Happened, Mover, Show};
use crate::worms::view::{ViewSet, team_colour};

const WHITE_HEAT: [Color; 2] = [rgb(0xFFFFFF), rgb(0xFFDA47)];
const FLAME: [Color; 2] = [rgb(0xFFD23D), rgb(0xE8381F)];
const SMOKE: [Color; 2] = [rgb(0x7A5F5A), rgb(0xF2ECEA)];
const STEAM: [Color; 2] = [rgb(0xFFFFFF), rgb(0xD5DCE6)];
const FALLING: Vec2 = Vec2::new(0.0, -18.0);
/// A softer landing, in m/s, raises no dust.
const DUSTY_LANDING: f32 = 4.0;
/// Metres between the puffs of a shell's trail, and between the sparks of a bullet's.
const TRAIL_SPACING: f32 = 0.55;

const PUFF: Spray = Spray {
    count: 1,
    size: 0.2,
    scatter: 0.06,
    depth: 0.3,
    speed: 0.3,
    drift: Vec2::ZERO,
    pull: Vec2::new(0.0, 0.6),
    drag: 3.0,
    seconds: 0.8,
    colours: STEAM,
    glow: 0.55,
};
const SPARKS: Spray =
    Spray { size: 0.1, pull: FALLING, drag: 1.0, colours: FLAME, glow: 1.0, ..PUFF };

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_events, leave_trails).in_set(ViewSet::Mirror));
}

fn show_events(
    mut happenings: MessageReader<Happened>,
    (show, settings): (Res<Show>, Res<Settings>),
    mut sprayer: Sprayer,
) {
    let palette = Palette::of(show.game().settings().map);
    for happened in happenings.read() {
        match **happened {
            Event::Explosion { position, radius, .. } => {
                if !settings.reduced_motion {
                    let flash =
                        Spray { size: radius * 1.35, seconds: 0.14, speed: 0.0, glow: 1.0, ..PUFF };
                    sprayer.spray(position, Spray { colours: WHITE_HEAT, ..flash });
                }
                for spray in blast(radius, &palette, show.game().wind()) {
                    sprayer.spray(position, spray);
                }
            }
            Event::Splash { position, worm, .. } => {
                let at = position.with_y(show.game().water());
                splash(worm.is_some(), &palette)
                    .into_iter()
                    .for_each(|spray| sprayer.spray(at, spray));
            }
            Event::Landed { position, speed, .. } if speed > DUSTY_LANDING => {
                let dust = Spray {
                    count: 6,
                    speed: 2.6,
                    seconds: 0.5,
                    colours: [palette.strata[2], STEAM[0]],
                    ..PUFF
                };
                sprayer.spray(position - Vec2::Y * 0.4, dust);
            }
            Event::Shot { weapon, position, velocity, .. }
                if matches!(weapon.spec().look, Look::Bazooka | Look::Shotgun) =>
            {
                let aim = velocity.normalize_or_zero();
                sprayer.spray(
                    position + aim * 0.8,
                    Spray { count: 8, size: 0.28, speed: 2.0, drift: aim * 4.0, ..PUFF },
                );
            }
            Event::Strike { weapon, from, to, connected } => {
                if weapon.spec().delivery == Delivery::Shot {
                    let tracer = Spray { size: 0.08, seconds: 0.3, pull: Vec2::ZERO, ..SPARKS };
                    trail(&mut sprayer, from, to, tracer);
                }
                sprayer.spray(
                    to,
                    Spray {
                        count: if connected { 14 } else { 0 },
                        speed: 7.0,
                        seconds: 0.4,
                        ..SPARKS
                    },
                );
            }
            Event::CrateCollected { worm, position, .. } => {
                let colours = [team_colour(worm.team()), theme::CREAM];
                sprayer.spray(
                    position,
                    Spray { count: 22, speed: 4.0, drift: Vec2::Y * 6.0, colours, ..SPARKS },
                );
            }
            Event::Death { worm, position, .. } => {
                let colours = [team_colour(worm.team()); 2];
                let confetti =
                    Spray { count: 16, size: 0.15, speed: 5.0, seconds: 1.2, colours, ..SPARKS };
                sprayer.spray(position, Spray { drift: Vec2::Y * 7.0, ..confetti });
            }
            _ => {}
        }
    }
}

/// From the front: a white-hot core, a fireball, and smoke that outlasts it; then clods and sparks.
fn blast(radius: f32, palette: &Palette, wind: f32) -> [Spray; 5] {
    let count = |per_metre: f32| (radius * per_metre) as u16;
    let fire = Spray { scatter: radius * 0.35, drag: 6.0, pull: Vec2::Y * 5.0, glow: 0.9, ..PUFF };
    let core = Spray {
        count: count(5.0),
        size: radius * 0.36,
        speed: radius * 1.4,
        seconds: 0.42,
        ..fire
    };
    let flames = Spray {
        count: count(17.0),
        size: radius * 0.34,
        speed: radius * 4.6,
        seconds: 0.66,
        ..fire
    };
    let smoke = Spray {
        count: count(11.0),
        size: radius * 0.27,
        speed: radius * 3.6,
        seconds: 1.9,
        ..fire
    };
    let thrown = Spray { scatter: radius * 0.7, drift: Vec2::Y * 6.0, ..SPARKS };
    let clods =
        Spray { count: count(13.0), size: 0.2, speed: 8.0, seconds: 1.6, drag: 0.2, ..thrown };
    [
        Spray { colours: WHITE_HEAT, depth: 1.2 + radius * 0.4, ..core },
        Spray { colours: FLAME, depth: 0.9, ..flames },
        Spray { colours: SMOKE, depth: -0.6, pull: vec2(wind * 3.0, 9.0), glow: 0.45, ..smoke },
        Spray { colours: [palette.strata[0]; 2], glow: 0.0, ..clods },
        Spray { count: count(10.0), speed: 15.0, seconds: 0.7, ..thrown },
    ]
}

/// A column of spray, and foam that lingers.
fn splash(is_worm: bool, palette: &Palette) -> [Spray; 2] {
    let (count, leap) = if is_worm { (34, 11.0) } else { (16, 7.0) };
    let colours = [Color::WHITE, palette.near_water.lighter(0.3)];
    [
        Spray {
            count,
            size: 0.26,
            scatter: 0.4,
            speed: 2.4,
            drift: Vec2::Y * leap,
            seconds: 1.4,
            drag: 0.2,
            colours,
            glow: 0.7,
            ..SPARKS
        },
        Spray {
            count: count / 2,
            size: 0.38,
            scatter: 0.5,
            speed: 2.5,
            seconds: 1.6,
            pull: Vec2::ZERO,
            ..PUFF
        },
    ]
}

fn leave_trails(show: Res<Show>, mut sprayer: Sprayer) {
    for shot in show.game().projectiles() {
        let nose = show.smoothed(Mover::Object(shot.id), shot.position);
        // At a high speed a frame covers more of the arc than a straight line can stand for.
        let seconds = show.seconds_shown().min(Ticks(8).seconds());
        if is_shell(shot) {
            let tail = nose - shot.velocity.normalize_or_zero() * 0.5;
            trail(&mut sprayer, tail, tail - shot.velocity * seconds, PUFF);
        } else if shot.fuse.is_some() && rand::random::<f32>() < seconds * 30.0 {
            sprayer.spray(
                nose + Vec2::Y * 0.35,
                Spray { size: 0.06, speed: 2.5, seconds: 0.35, ..SPARKS },
            );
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
