//! Sound, all of it synthesised when the game starts. With no sound device it plays silently.

mod mixer;
mod music;
mod sounds;
mod synth;

use std::collections::HashMap;
use std::sync::Arc;

use bevy::audio::AddAudioSource;
use bevy::prelude::*;

use super::settings::Settings;
use mixer::{Mixer, Voice};
pub(crate) use sounds::Sound;

pub(super) fn plugin(app: &mut App) {
    app.add_audio_source::<Mixer>().add_message::<PlaySound>();
    app.add_systems(Startup, start_mixer);
    app.add_systems(Last, (set_volumes.run_if(resource_changed::<Settings>), play_sounds));
}

/// `Sound::Jump.into()` plays one in the middle, at its usual pitch.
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

#[derive(Resource)]
struct Studio {
    mixer: Mixer,
    clips: HashMap<Sound, Arc<[f32]>>,
}

fn start_mixer(mut commands: Commands, mut mixers: ResMut<Assets<Mixer>>) {
    let mixer = Mixer::default();
    commands.spawn(AudioPlayer(mixers.add(mixer.clone())));
    let for_music = mixer.clone();
    std::thread::spawn(move || for_music.set_music(music::compose()));
    let clips = Sound::ALL.iter().map(|&sound| (sound, sound.synthesise().into())).collect();
    commands.insert_resource(Studio { mixer, clips });
}

fn set_volumes(settings: Res<Settings>, studio: Res<Studio>) {
    // Squared, because the ear hears ratios.
    let heard = |share: f32| (share * settings.master_volume.share()).powi(2);
    studio
        .mixer
        .set_gains(heard(settings.effects_volume.share()), heard(settings.music_volume.share()));
}

fn play_sounds(mut requests: MessageReader<PlaySound>, studio: Res<Studio>) {
    let mut started = Vec::new();
    for request in requests.read() {
        // One sound many times in one frame is only louder.
        if !started.contains(&request.sound) {
            started.push(request.sound);
            let wobble = 1.0 + request.sound.pitch_spread() * rand::random_range(-1.0..=1.0);
            let clip = studio.clips[&request.sound].clone();
            studio.mixer.play(Voice::new(clip, request.pitch * wobble, request.pan, request.gain));
        }
    }
}
