//! One stereo stream for everything, so that a limiter can keep the sum from clipping.

use std::collections::HashMap;
use std::f32::consts::FRAC_PI_4;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::audio::{AddAudioSource, ChannelCount, Decodable, SampleRate, Source};
use bevy::math::I16Vec2;
use bevy::prelude::*;

use super::music::Score;
use super::synth::SAMPLE_RATE;

/// The oldest gives way past this, which also bounds the queue when no device is draining it.
const MOST_VOICES: usize = 32;
const BLOCK_FRAMES: usize = 256;
const CEILING: f32 = 0.95;
/// How much of its lost gain the limiter wins back each frame: most of it in a quarter second.
const RELEASE: f32 = 0.0002;
/// Each frame, so that a change of music takes half a second each way.
const FADE: f32 = 2.0 / SAMPLE_RATE as f32;

pub(super) fn plugin(app: &mut App) {
    app.add_audio_source::<Mixer>().init_resource::<Mixer>().add_systems(Startup, start_stream);
}

fn start_stream(mut commands: Commands, mixer: Res<Mixer>, mut sources: ResMut<Assets<Mixer>>) {
    commands.spawn(AudioPlayer(sources.add(mixer.clone())));
}

#[derive(Asset, Resource, TypePath, Clone, Default)]
pub(super) struct Mixer(Arc<Mutex<Mix>>);

#[derive(Default)]
struct Mix {
    /// By the sound's name.
    clips: HashMap<&'static str, Arc<[f32]>>,
    voices: Vec<Voice>,
    music: Vec<I16Vec2>,
    music_at: usize,
    next_music: Option<Vec<I16Vec2>>,
    /// From 0 to 1.
    music_level: f32,
    effects_gain: f32,
    music_gain: f32,
    /// The share of the signal that the limiter is holding back.
    reduction: f32,
}

struct Voice {
    clip: Arc<[f32]>,
    at: f64,
    speed: f64,
    /// Left and right.
    gains: Vec2,
}

impl Voice {
    fn new(clip: Arc<[f32]>, pitch: f32, pan: f32, gain: f32) -> Self {
        let gains = Vec2::from_angle((pan.clamp(-1.0, 1.0) + 1.0) * FRAC_PI_4) * gain;
        Self { clip, at: 0.0, speed: pitch.into(), gains }
    }

    fn next_frame(&mut self) -> Option<Vec2> {
        let pair = self.clip.get(self.at as usize..self.at as usize + 2)?;
        let sample = pair[0].lerp(pair[1], self.at.fract() as f32);
        self.at += self.speed;
        Some(self.gains * sample)
    }
}

impl Mixer {
    pub(super) fn add_clip(&self, name: &'static str, samples: Vec<f32>) {
        self.mix().clips.insert(name, samples.into());
    }

    /// A clip that is still being made is not heard.
    pub(super) fn play(&self, name: &str, pitch: f32, pan: f32, gain: f32) {
        let mut mix = self.mix();
        let Some(clip) = mix.clips.get(name).cloned() else { return };
        if mix.voices.len() == MOST_VOICES {
            mix.voices.remove(0);
        }
        mix.voices.push(Voice::new(clip, pitch, pan, gain));
    }

    /// What is playing fades out first.
    pub(super) fn set_music(&self, music: Vec<I16Vec2>) {
        self.mix().next_music = Some(music);
    }

    pub(super) fn set_gains(&self, effects: f32, music: f32) {
        let mut mix = self.mix();
        (mix.effects_gain, mix.music_gain) = (effects, music);
    }

    fn mix(&self) -> MutexGuard<'_, Mix> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Mix {
    fn next_frame(&mut self) -> Vec2 {
        let mut effects = Vec2::ZERO;
        self.voices.retain_mut(|voice| voice.next_frame().map(|frame| effects += frame).is_some());
        let sum = effects * self.effects_gain + self.next_frame_of_music() * self.music_gain;
        let needed = 1.0 - CEILING / sum.abs().max_element().max(CEILING);
        self.reduction = needed.max(self.reduction * (1.0 - RELEASE));
        sum * (1.0 - self.reduction)
    }

    fn next_frame_of_music(&mut self) -> Vec2 {
        let fade = if self.next_music.is_some() { -FADE } else { FADE };
        self.music_level = (self.music_level + fade).clamp(0.0, 1.0);
        if let Some(next) = self.next_music.take_if(|_| self.music_level == 0.0) {
            (self.music, self.music_at) = (next, 0);
        }
        let frame = self.music.get(self.music_at).copied().unwrap_or_default();
        self.music_at = (self.music_at + 1) % self.music.len().max(1);
        frame.as_vec2() / Score::FULL_SCALE * self.music_level
    }
}

pub(super) struct Stream {
    mixer: Mixer,
    block: [[f32; 2]; BLOCK_FRAMES],
    sent: usize,
}

impl Decodable for Mixer {
    type Decoder = Stream;

    fn decoder(&self) -> Stream {
        Stream { mixer: self.clone(), block: [[0.0; 2]; BLOCK_FRAMES], sent: 2 * BLOCK_FRAMES }
    }
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.sent == 2 * BLOCK_FRAMES {
            let mut mix = self.mixer.mix();
            self.block.fill_with(|| mix.next_frame().into());
            self.sent = 0;
        }
        self.sent += 1;
        Some(self.block.as_flattened()[self.sent - 1])
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::super::synth::Clip;
    use super::*;

    fn peaks_of_blasts(count: usize, pan: f32) -> Vec2 {
        let mixer = Mixer::default();
        mixer.set_gains(1.0, 1.0);
        mixer.add_clip("blast", Clip::default().noise((1900.0, 70.0), 1.3, 0.55).finish());
        (0..count).for_each(|_| mixer.play("blast", 1.0, pan, 1.0));
        let samples: Vec<f32> = mixer.decoder().take(SAMPLE_RATE as usize).collect();
        samples.chunks(2).map(|frame| Vec2::from_slice(frame).abs()).fold(Vec2::ZERO, Vec2::max)
    }

    #[test]
    fn fifty_blasts_at_once_are_loud_but_do_not_clip() {
        let peak = peaks_of_blasts(50, 0.0).max_element();
        assert!(0.9 < peak && peak < 1.0, "{peak}");
    }

    #[test]
    fn one_piece_of_music_gives_way_to_another_without_a_click() {
        let mixer = Mixer::default();
        mixer.set_gains(1.0, 1.0);
        let mut heard = Vec::new();
        for level in [0.5, -0.5] {
            mixer.set_music(vec![I16Vec2::splat((level * Score::FULL_SCALE) as i16); 100]);
            heard.extend(mixer.decoder().take(3 * SAMPLE_RATE as usize));
            assert_eq!(heard.last(), Some(&level));
        }
        assert!(heard.array_windows().all(|[now, next]| (now - next).abs() < 0.001));
    }

    #[test]
    fn a_blast_on_the_left_is_heard_on_the_left() {
        let peaks = peaks_of_blasts(1, -0.8);
        assert!(peaks.x > 4.0 * peaks.y, "{peaks}");
    }
}
