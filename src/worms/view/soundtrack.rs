//! What each event sounds like, and from where.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use shell::audio::{CommonSound, PlaySound, Sound};
use worms_sim::{Cause, Event, Gear, HazardKind, Match, Phase, Supplies, Ticks, WormId};

use super::ViewSet;
use super::camera::Picture;
use super::models::Look;
use super::on_screen::{MatchEvent, MatchOnScreen, Presentation, Viewer};
use super::sounds::WormSound;
use super::voices::{Saying, pitch_of};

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
/// A noise that goes on is played again this often.
const JET_BEAT: Ticks = Ticks::from_seconds(0.15);
const DIGGING_BEAT: Ticks = Ticks::from_seconds(1.2);
const CRACKLE_BEAT: Ticks = Ticks::from_seconds(0.55);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (voice_events, voice_tools_and_ailments, keep_up_noises).in_set(ViewSet::Mirror),
    );
    app.add_systems(Update, (tick_last_seconds, hum_while_charging).in_set(ViewSet::Hud));
}

/// Plays a sound from a place on the map.
#[derive(SystemParam)]
struct Speakers<'w> {
    game: MatchOnScreen<'w>,
    presentation: Res<'w, Presentation>,
    picture: Res<'w, Picture>,
    sounds: MessageWriter<'w, PlaySound>,
}

impl Speakers<'_> {
    fn play(&mut self, sound: Sound, at: Vec2, pitch: f32) {
        let frame = self.picture.area();
        let gain = if self.presentation.is_behind_menus { BACKDROP_GAIN } else { 1.0 };
        let slowed = if self.game.is_repeat() { REPEAT_PITCH } else { 1.0 };
        let pan = ((at.x - frame.center().x) / frame.width() * STEREO_WIDTH)
            .clamp(-WIDEST_PAN, WIDEST_PAN);
        self.sounds.write(PlaySound { sound, pan, pitch: pitch * slowed, gain });
    }
}

fn voice_events(
    mut events: MessageReader<MatchEvent>,
    game: MatchOnScreen,
    viewer: Viewer,
    mut speakers: Speakers,
) {
    let frame = speakers.picture.area();
    let mut play = |sound, at, pitch| speakers.play(sound, at, pitch);
    let active = game.active_worm().map_or(frame.center(), |worm| worm.position);
    for event in events.read() {
        match **event {
            Event::Turn { worm, .. } => {
                play(said_by(worm, Saying::Hello, &game), active, pitch_of(worm));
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
            Event::Damage {
                worm,
                position,
                cause: Cause::Blast(_) | Cause::Blow(_) | Cause::Fall,
                ..
            } => {
                play(said_by(worm, Saying::Ouch, &game), position, pitch_of(worm));
            }
            Event::Death { worm, position, .. } => {
                play(said_by(worm, Saying::Farewell, &game), position, pitch_of(worm))
            }
            Event::Splash { worm, position, .. } => {
                play(WormSound::SPLASH, position, if worm.is_some() { 0.85 } else { 1.25 });
            }
            Event::MineArmed { position, .. } => play(WormSound::MINE_ARMED, position, 1.0),
            Event::CrateCollected { supplies: Supplies::Trap, position, .. } => {
                play(WormSound::MINE_ARMED, position, 0.8)
            }
            Event::CrateCollected { position, .. } => play(WormSound::CRATE, position, 1.0),
            Event::SuddenDeath => play(WormSound::SUDDEN_DEATH, frame.center(), 1.0),
            Event::ShotScored { worm, kills: 1.., .. } => {
                play(said_by(worm, Saying::Cheer, &game), active, pitch_of(worm))
            }
            Event::End { winner } => {
                let people_lost = |winner| {
                    viewer.may_play()
                        && !game.setup().side_of(winner).any(|team| viewer.plays(team))
                };
                let tune = winner.map_or(CommonSound::DRAW, |team| {
                    if people_lost(team) { CommonSound::LOSE } else { CommonSound::WIN }
                });
                play(tune, frame.center(), 1.0);
            }
            _ => {}
        }
    }
}

fn voice_tools_and_ailments(
    mut events: MessageReader<MatchEvent>,
    game: MatchOnScreen,
    mut speakers: Speakers,
) {
    let middle = speakers.picture.area().center();
    let active = game.active_worm().map_or(middle, |worm| worm.position);
    // Poison, fire and wasting strike many worms at once, and one speaks for them all.
    let mut complaint = None;
    for event in events.read() {
        let (sound, at) = match **event {
            Event::ToolUsed { tool, position, .. } => {
                if game.weapon(tool).tool_traits().glides {
                    speakers.play(WormSound::CANOPY_OPENS, position, 1.0);
                }
                (Look::of(game.weapon(tool)).sound, position)
            }
            Event::ToolRefused { tool, .. } => match game.weapon(tool).tool {
                Some(tool) if tool.traits().hook_range.is_some() => (WormSound::ROPE_MISS, active),
                _ => (CommonSound::REFUSE, active),
            },
            Event::CrateDropped { position, .. } if game.rules().crates_parachute => {
                (WormSound::CANOPY_OPENS, position)
            }
            Event::BoardDrawn { centre, .. } => (WormSound::THREE_IN_A_ROW, centre),
            Event::HazardLaid { kind: HazardKind::Gas, position } => {
                (WormSound::GAS_HISS, position)
            }
            Event::Rescued { to, .. } => (WormSound::RESCUE, to),
            Event::Stalemate { .. } => (WormSound::STALEMATE, middle),
            Event::Poisoned { worm, position }
            | Event::Damage { worm, position, cause: Cause::Poison | Cause::Wasting, .. } => {
                complaint = Some((WormSound::COUGH, position, worm));
                continue;
            }
            Event::Damage { worm, position, cause: Cause::Fire, .. } => {
                complaint = Some((said_by(worm, Saying::Ouch, &game), position, worm));
                continue;
            }
            _ => continue,
        };
        speakers.play(sound, at, 1.0);
    }
    if let Some((sound, at, worm)) = complaint {
        speakers.play(sound, at, pitch_of(worm));
    }
}

/// A jetpack roars, a drill rattles, and a fire in the picture crackles.
fn keep_up_noises(game: MatchOnScreen, mut last: Local<Option<Ticks>>, mut speakers: Speakers) {
    let before = last.replace(game.now()).unwrap_or(game.now());
    let is_due = |beat: Ticks| game.now().0 / beat.0 != before.0 / beat.0;
    match game.ride().map(|ride| (&ride.gear, ride.rider.position)) {
        Some((Gear::Jetpack(jetpack), at)) if jetpack.thrust != Vec2::ZERO && is_due(JET_BEAT) => {
            speakers.play(WormSound::JET_THRUST, at, 1.3 - 0.3 * jetpack.thrust.y);
        }
        Some((Gear::Bore(bore), at)) if bore.is_cutting && is_due(DIGGING_BEAT) => {
            speakers.play(Look::of(game.weapon_in_hand()).sound, at, 1.0);
        }
        _ => {}
    }
    if is_due(CRACKLE_BEAT) {
        let fires = game.hazards().iter().filter(|hazard| hazard.spec.kind == HazardKind::Fire);
        let flames = game.projectile_bundles().filter(|shot| shot.traits().burns);
        let mut burning =
            fires.map(|fire| fire.position).chain(flames.map(|flame| flame.projectile.position));
        if let Some(at) = burning.find(|&at| speakers.picture.area().contains(at)) {
            speakers.play(WormSound::FIRE_CRACKLE, at, 1.0);
        }
    }
}

fn said_by(worm: WormId, saying: Saying, game: &Match) -> Sound {
    saying.in_voice(game.setup().team(worm.team()).outfit.voice)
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
