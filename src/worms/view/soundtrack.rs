//! What each event sounds like, and from where.

use bevy::prelude::*;

use super::ViewSet;
use super::camera::Picture;
use super::models::Look;
use super::on_screen::{MatchEvent, MatchOnScreen, Presentation, Viewer};
use super::sounds::WormSound;
use crate::shell::audio::{CommonSound, PlaySound};
use crate::worms::sim::{Cause, Event, Phase, Ticks, WormId};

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
    mut events: MessageReader<MatchEvent>,
    game: MatchOnScreen,
    viewer: Viewer,
    presentation: Res<Presentation>,
    picture: Res<Picture>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let frame = picture.area();
    let gain = if presentation.is_behind_menus { BACKDROP_GAIN } else { 1.0 };
    let slowed = if game.is_repeat() { REPEAT_PITCH } else { 1.0 };
    let mut play = |sound, at: Vec2, pitch: f32| {
        let pan = ((at.x - frame.center().x) / frame.width() * STEREO_WIDTH)
            .clamp(-WIDEST_PAN, WIDEST_PAN);
        sounds.write(PlaySound { sound, pan, pitch: pitch * slowed, gain });
    };
    let active = game.active_worm().map_or(frame.center(), |worm| worm.position);
    for event in events.read() {
        match **event {
            Event::Turn { worm, .. } => {
                play(WormSound::HELLO, active, voice_of(worm));
                if viewer.plays(worm.team()) {
                    play(WormSound::TURN_START, frame.center(), 1.0);
                }
            }
            Event::WeaponSelected { .. } | Event::FuseSet { .. } => {
                play(CommonSound::MENU_MOVE, active, 1.0)
            }
            Event::TimeUp { .. } => play(CommonSound::REFUSE, active, 1.0),
            Event::Jumped { position, .. } => play(WormSound::JUMP, position, 1.0),
            Event::Landed { position, .. } => play(WormSound::LAND, position, 1.0),
            Event::Bounced { position, .. } => play(WormSound::BOUNCE, position, 1.0),
            Event::Shot { weapon, position, .. } => {
                play(Look::of(game.weapon(weapon)).sound, position, 1.0)
            }
            Event::Explosion { position, radius, .. } => {
                play(WormSound::BLAST, position, (USUAL_BLAST / radius.max(0.5)).sqrt());
            }
            Event::Damage { worm, position, cause, .. } if cause != Cause::Drowned => {
                play(WormSound::OUCH, position, voice_of(worm));
            }
            Event::Death { worm, position, .. } => {
                play(WormSound::FAREWELL, position, voice_of(worm))
            }
            Event::Splash { worm, position, .. } => {
                play(WormSound::SPLASH, position, if worm.is_some() { 0.85 } else { 1.25 });
            }
            Event::MineArmed { position, .. } => play(WormSound::MINE_ARMED, position, 1.0),
            Event::CrateCollected { position, .. } => play(WormSound::CRATE, position, 1.0),
            Event::SuddenDeath => play(WormSound::SUDDEN_DEATH, frame.center(), 1.0),
            Event::ShotScored { worm, kills: 1.., .. } => {
                play(WormSound::CHEER, active, voice_of(worm))
            }
            Event::End { winner } => {
                let people_lost = |team| viewer.may_play() && !viewer.plays(team);
                let tune = winner.map_or(CommonSound::DRAW, |team| {
                    if people_lost(team) { CommonSound::LOSE } else { CommonSound::WIN }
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

fn tick_last_seconds(
    game: MatchOnScreen,
    mut last: Local<u32>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let Phase::Acting { ticks_left } = game.phase() else { return };
    let second = ticks_left.0.div_ceil(Ticks::PER_SECOND);
    if second != *last && second <= LAST_SECONDS {
        sounds.write(WormSound::CLOCK_TICK.into());
    }
    *last = second;
}

fn hum_while_charging(
    game: MatchOnScreen,
    mut last: Local<u8>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let Some(charge) = game.charge() else { return };
    let step = charge.0 / CHARGE_STEP;
    if step != *last {
        *last = step;
        sounds
            .write(PlaySound { pitch: 1.0 + 1.5 * charge.fraction(), ..WormSound::CHARGE.into() });
    }
}
