//! Sound, all of it synthesised when the game starts. With no sound device it plays silently.

mod common;
mod mixer;
mod music;
mod sound;
mod synth;

use std::collections::HashMap;
use std::sync::Arc;

use bevy::audio::AddAudioSource;
use bevy::prelude::*;

use super::jobs::Job;
use super::settings::Settings;
pub(crate) use common::CommonSound;
use mixer::{Mixer, Voice};
pub(crate) use music::{Lead, Score};
pub(crate) use sound::{Sound, sound_set};

pub(super) fn plugin(app: &mut App) {
    app.add_audio_source::<Mixer>().add_message::<PlaySound>();
    app.add_systems(Startup, start_mixer);
    app.insert_resource(Score::USUAL);
    app.add_systems(Update, (await_music, compose_music.run_if(resource_changed::<Score>)).chain());
    app.add_systems(Last, (set_volumes.run_if(resource_changed::<Settings>), play_sounds));
}

/// `sound.into()` plays one in the middle, at its usual pitch.
#[derive(Message, Clone, Copy)]
pub(crate) struct PlaySound {
    pub(crate) sound: Sound,
    /// From -1 at the left to 1 at the right.
    pub(crate) pan: f32,
    /// 2 is an octave up.
    pub(crate) pitch: f32,
    pub(crate) gain: f32,
}

impl From<Sound> for PlaySound {
    fn from(sound: Sound) -> Self {
        Self { sound, pan: 0.0, pitch: 1.0, gain: 1.0 }
    }
}

/// Every sound there is.
#[derive(Resource)]
pub(super) struct Sounds(pub(super) Vec<Sound>);

#[derive(Resource)]
struct AudioOutput {
    mixer: Mixer,
    /// By the sound's name.
    clips: HashMap<&'static str, Arc<[f32]>>,
}

#[derive(Resource)]
struct Composing(Job<()>);

fn start_mixer(mut commands: Commands, sounds: Res<Sounds>, mut mixers: ResMut<Assets<Mixer>>) {
    let mixer = Mixer::default();
    commands.spawn(AudioPlayer(mixers.add(mixer.clone())));
    let clips = sounds.0.iter().map(|sound| (sound.name, sound.synthesise().into())).collect();
    commands.insert_resource(AudioOutput { mixer, clips });
}

/// It takes the place of any job that is still composing, and so stops that.
fn compose_music(mut commands: Commands, score: Res<Score>, output: Res<AudioOutput>) {
    let (score, mixer) = (*score, output.mixer.clone());
    // The job hands the music over itself, since a sleeping game has no frame to do that.
    commands.insert_resource(Composing(Job::start(async move {
        mixer.set_music(score.compose().await)
    })));
}

fn await_music(mut commands: Commands, mut composing: If<ResMut<Composing>>) {
    if composing.0.0.poll().is_some() {
        commands.remove_resource::<Composing>();
    }
}

fn set_volumes(settings: Res<Settings>, output: Res<AudioOutput>) {
    // Squared, because the ear hears ratios.
    let heard = |share: f32| (share * settings.master_volume.share()).powi(2);
    output
        .mixer
        .set_gains(heard(settings.effects_volume.share()), heard(settings.music_volume.share()));
}

fn play_sounds(mut requests: MessageReader<PlaySound>, output: Res<AudioOutput>) {
    let mut started = Vec::new();
    for request in requests.read() {
        // One sound many times in one frame is only louder.
        if !started.contains(&request.sound.name) {
            started.push(request.sound.name);
            let wobble = 1.0 + request.sound.pitch_spread * rand::random_range(-1.0..=1.0);
            let clip = output.clips[request.sound.name].clone();
            output.mixer.play(Voice::new(clip, request.pitch * wobble, request.pan, request.gain));
        }
    }
}
