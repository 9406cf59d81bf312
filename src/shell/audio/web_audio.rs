//! In a browser the page mixes the sound, on a thread that no long frame can make stutter.

use bevy::math::I16Vec2;
use bevy::prelude::*;

use super::synth::SAMPLE_RATE;
use crate::page;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Mixer);
}

/// It does what `mixer.rs` does on a desktop.
#[derive(Resource, Clone)]
pub(super) struct Mixer;

impl Mixer {
    pub(super) fn add_clip(&self, name: &'static str, samples: Vec<f32>) {
        page::add_clip(name, &samples, SAMPLE_RATE);
    }

    pub(super) fn play(&self, name: &str, pitch: f32, pan: f32, gain: f32) {
        page::play_clip(name, pitch, pan.clamp(-1.0, 1.0), gain);
    }

    pub(super) fn set_music(&self, music: Vec<I16Vec2>) {
        let frames = Vec::from_iter(music.into_iter().map(|frame| frame.to_array()));
        page::set_music(frames.as_flattened(), SAMPLE_RATE);
    }

    pub(super) fn set_gains(&self, effects: f32, music: f32) {
        page::set_gains(effects, music);
    }
}
