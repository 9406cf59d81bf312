//! In a browser the page mixes the sound, on a thread that no long frame can make stutter.

use bevy::math::I16Vec2;
use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::synth::SAMPLE_RATE;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Mixer);
}

/// It does what `mixer.rs` does on a desktop.
#[derive(Resource, Clone)]
pub(super) struct Mixer;

impl Mixer {
    pub(super) fn add_clip(&self, name: &'static str, samples: Vec<f32>) {
        add_clip(name, &samples, SAMPLE_RATE);
    }

    pub(super) fn play(&self, name: &str, pitch: f32, pan: f32, gain: f32) {
        play_clip(name, pitch, pan.clamp(-1.0, 1.0), gain);
    }

    pub(super) fn set_music(&self, music: Vec<I16Vec2>) {
        let frames = Vec::from_iter(music.into_iter().map(|frame| frame.to_array()));
        set_music(frames.as_flattened(), SAMPLE_RATE);
    }

    pub(super) fn set_gains(&self, effects: f32, music: f32) {
        set_gains(effects, music);
    }
}

// These are in `web/sound.js`.
#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = addClip)]
    fn add_clip(name: &str, samples: &[f32], sample_rate: u32);
    #[wasm_bindgen(js_name = playClip)]
    fn play_clip(name: &str, pitch: f32, pan: f32, gain: f32);
    /// Left and right take turns in `samples`.
    #[wasm_bindgen(js_name = setMusic)]
    fn set_music(samples: &[i16], sample_rate: u32);
    #[wasm_bindgen(js_name = setGains)]
    fn set_gains(effects: f32, music: f32);

}
