//! What each event sounds like, and from where.

use bevy::prelude::*;

use super::ViewSet;
use super::camera::Rig;
use super::show::{Happened, Role, Show};
use crate::shell::audio::{PlaySound, Sound};
use crate::worms::sim::{Cause, Event, Look, Phase, Ticks, WormId};

/// The battle behind the menus is far away.
const BACKDROP_GAIN: f32 = 0.15;
/// Slow motion sounds lower.
const REPEAT_PITCH: f32 = 0.7;
/// The pan from one edge of the picture to the other. Nothing is heard in one ear alone.
const STEREO_WIDTH: f32 = 1.6;
const WIDEST_PAN: f32 = 0.9;
/// The radius, in metres, of a blast that plays at its usual pitch.
const USUAL_BLAST: f32 = 2.0;
/// The clock ticks aloud for this many last seconds.
const LAST_SECONDS: u32 = 5;
/// The charge hums in steps of this many ticks, each a little higher.
const CHARGE_STEP: u8 = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, voice_events.in_set(ViewSet::Mirror));
    app.add_systems(Update, (tick_last_seconds, hum_while_charging).in_set(ViewSet::Hud));
}

fn voice_events(
    mut happenings: MessageReader<Happened>,
    show: Res<Show>,
    rig: Res<Rig>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let frame = rig.in_frame();
    let gain = if show.role() == Role::Backdrop { BACKDROP_GAIN } else { 1.0 };
    let slowed = if show.is_repeat() { REPEAT_PITCH } else { 1.0 };
    let mut play = |sound, at: Vec2, pitch: f32| {
        let pan = ((at.x - frame.center().x) / frame.width() * STEREO_WIDTH)
            .clamp(-WIDEST_PAN, WIDEST_PAN);
        sounds.write(PlaySound { sound, pan, pitch: pitch * slowed, gain });
    };
    let active = show.game().active_worm().map_or(frame.center(), |worm| worm.position);
    for happened in happenings.read() {
        match **happened {
            Event::Turn { worm, .. } => {
                play(Sound::Hello, active, voice_of(worm));
                if show.is_human(worm.team()) {
                    play(Sound::TurnStart, frame.center(), 1.0);
                }
            }
            Event::WeaponSelected { .. } | Event::FuseSet { .. } => {
                play(Sound::MenuMove, active, 1.0)
            }
            Event::TimeUp { .. } => play(Sound::Refuse, active, 1.0),
            Event::Jumped { position, .. } => play(Sound::Jump, position, 1.0),
            Event::Landed { position, .. } => play(Sound::Land, position, 1.0),
            Event::Bounced { position, .. } => play(Sound::Bounce, position, 1.0),
            Event::Shot { weapon, position, .. } => {
                play(report_of(weapon.spec().look), position, 1.0)
            }
            Event::Explosion { position, radius, .. } => {
                play(Sound::Blast, position, (USUAL_BLAST / radius.max(0.5)).sqrt());
            }
            Event::Damage { worm, position, cause, .. } if cause != Cause::Drowned => {
                play(Sound::Ouch, position, voice_of(worm));
            }
            Event::Death { worm, position, .. } => play(Sound::Farewell, position, voice_of(worm)),
            Event::Splash { worm, position, .. } => {
                play(Sound::Splash, position, if worm.is_some() { 0.85 } else { 1.25 });
            }
            Event::MineArmed { position, .. } => play(Sound::MineArmed, position, 1.0),
            Event::CrateCollected { position, .. } => play(Sound::Crate, position, 1.0),
            Event::SuddenDeath => play(Sound::SuddenDeath, frame.center(), 1.0),
            Event::ShotScored { worm, kills: 1.., .. } => {
                play(Sound::Cheer, active, voice_of(worm))
            }
            Event::End { winner } => {
                let people_lost = |team| show.role() == Role::Play && !show.is_human(team);
                let tune = winner.map_or(Sound::Draw, |team| {
                    if people_lost(team) { Sound::Lose } else { Sound::Win }
                });
                play(tune, frame.center(), 1.0);
            }
            _ => {}
        }
    }
}

/// Each worm keeps a pitch of its own.
fn voice_of(worm: WormId) -> f32 {
    0.85 + 0.05 * ((worm.place() * 3 + worm.team().index() * 5) % 8) as f32
}

fn report_of(look: Look) -> Sound {
    match look {
        Look::Bazooka => Sound::Rocket,
        Look::Grenade => Sound::Throw,
        Look::Cluster => Sound::Cluster,
        Look::Shotgun => Sound::Shotgun,
        Look::Dynamite => Sound::Fuse,
        Look::Bat => Sound::Bat,
    }
}

fn tick_last_seconds(show: Res<Show>, mut last: Local<u32>, mut sounds: MessageWriter<PlaySound>) {
    let Phase::Acting { ticks_left } = show.game().phase() else { return };
    let second = ticks_left.0.div_ceil(Ticks::PER_SECOND);
    if std::mem::replace(&mut *last, second) != second && second <= LAST_SECONDS {
        sounds.write(Sound::ClockTick.into());
    }
}

fn hum_while_charging(show: Res<Show>, mut last: Local<u8>, mut sounds: MessageWriter<PlaySound>) {
    let Some(charge) = show.game().charge() else { return };
    let step = charge.0 / CHARGE_STEP;
    if std::mem::replace(&mut *last, step) != step {
        sounds.write(PlaySound { pitch: 1.0 + 1.5 * charge.fraction(), ..Sound::Charge.into() });
    }
}
