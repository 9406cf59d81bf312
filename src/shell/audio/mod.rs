//! Sound, all of it synthesised when the game starts. With no sound device it plays silently.

#[cfg(not(target_arch = "wasm32"))]
mod mixer;
mod music;
mod sound;
mod synth;
#[cfg(target_arch = "wasm32")]
mod web_audio;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use futures_lite::future::yield_now;
#[cfg(not(target_arch = "wasm32"))]
use mixer as output;
pub use music::{Lead, Score};
use output::Mixer;
pub use sound::{CommonSound, Sound};
#[cfg(target_arch = "wasm32")]
use web_audio as output;

use super::jobs::{HAS_THREADS, Job};
use super::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(output::plugin).add_message::<PlaySound>();
    app.insert_resource(Score::USUAL).init_resource::<Making>();
    app.add_systems(Startup, make_effects);
    app.add_systems(
        Update,
        (go_on_making, compose_music.run_if(resource_changed::<Score>)).chain(),
    );
    app.add_systems(Last, (set_volumes.run_if(resource_changed::<Settings>), play_sounds));
}

/// `sound.into()` plays one in the middle, at its usual pitch.
#[derive(Message, Clone, Copy)]
pub struct PlaySound {
    pub sound: Sound,
    /// From -1 at the left to 1 at the right.
    pub pan: f32,
    /// 2 is an octave up.
    pub pitch: f32,
    pub gain: f32,
}

impl From<Sound> for PlaySound {
    fn from(sound: Sound) -> Self {
        Self { sound, pan: 0.0, pitch: 1.0, gain: 1.0 }
    }
}

/// Every sound there is.
#[derive(Resource)]
pub(super) struct Sounds(pub(super) Vec<Sound>);

/// Each job hands its sound to the mixer itself, since a sleeping game has no frame to do that.
#[derive(Resource, Default)]
struct Making {
    effects: Option<Job<()>>,
    music: Option<Job<()>>,
}

fn make_effects(sounds: Res<Sounds>, mixer: Res<Mixer>, mut making: ResMut<Making>) {
    let (sounds, mixer) = (sounds.0.clone(), mixer.clone());
    making.effects = Some(Job::start(async move {
        for sound in sounds {
            mixer.add_clip(sound.name, sound.synthesise());
            yield_now().await;
        }
    }));
}

/// It takes the place of any job that is still composing, and so stops that.
fn compose_music(score: Res<Score>, mixer: Res<Mixer>, mut making: ResMut<Making>) {
    let (score, mixer) = (*score, mixer.clone());
    making.music = Some(Job::start(async move { mixer.set_music(score.compose().await) }));
}

/// One job at a time, where they take it out of the frame.
fn go_on_making(mut making: ResMut<Making>, mut redraw: MessageWriter<RequestRedraw>) {
    let next = if making.effects.is_some() { &mut making.effects } else { &mut making.music };
    if next.is_some() && !HAS_THREADS {
        redraw.write(RequestRedraw);
    }
    next.take_if(|job| job.poll().is_some());
}

fn set_volumes(settings: Res<Settings>, mixer: Res<Mixer>) {
    // Squared, because the ear hears ratios.
    let heard = |share: f32| (share * settings.master_volume.share()).powi(2);
    mixer.set_gains(heard(settings.effects_volume.share()), heard(settings.music_volume.share()));
}

fn play_sounds(mut requests: MessageReader<PlaySound>, mixer: Res<Mixer>) {
    let mut started = Vec::new();
    for request in requests.read() {
        // One sound many times in one frame is only louder.
        if !started.contains(&request.sound.name) {
            started.push(request.sound.name);
            let wobble = 1.0 + request.sound.pitch_spread * rand::random_range(-1.0..=1.0);
            mixer.play(request.sound.name, request.pitch * wobble, request.pan, request.gain);
        }
    }
}
