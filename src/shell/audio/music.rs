//! A quiet loop: slow chords, a bass, and a tune that wanders over a scale.

use bevy::math::I16Vec2;
use bevy::prelude::*;
use futures_lite::future::yield_now;
use rand::{RngExt, SeedableRng};

use super::synth::{Clip, SAMPLE_RATE, hertz};

const STEPS_A_BAR: usize = 8;
const BARS: usize = 16;
/// The tune comes again, faintly, this many steps later.
const ECHO_STEPS: f32 = 3.0;
const FRAMES_A_STEP: usize = 1 << 18;

/// As a resource, the music that should be playing. Notes are MIDI's.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Score {
    pub bar_seconds: f32,
    /// One for each bar, round and round, with the bass first.
    pub chords: [[u8; 4]; 8],
    pub scale: [u8; 8],
    /// The chance of a note on each step of a bar.
    pub rhythm: [f64; STEPS_A_BAR],
    pub lead: Lead,
    /// The steps on which a drum is struck.
    pub drum: &'static [u8],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Lead {
    Mallet,
    Bell,
    Pluck,
    Flute,
}

impl Score {
    /// The loudest sample that there can be.
    pub const FULL_SCALE: f32 = 32_768.0;

    /// C, A minor, F and G, then a turn through D minor.
    pub const USUAL: Self = Self {
        bar_seconds: 3.0,
        chords: [
            [48, 55, 60, 64],
            [45, 57, 60, 64],
            [41, 57, 60, 65],
            [43, 55, 59, 62],
            [48, 55, 60, 64],
            [50, 57, 62, 65],
            [41, 57, 60, 64],
            [43, 55, 60, 62],
        ],
        scale: [67, 69, 72, 74, 76, 79, 81, 84],
        rhythm: [0.9, 0.1, 0.55, 0.4, 0.65, 0.15, 0.45, 0.15],
        lead: Lead::Mallet,
        drum: &[],
    };

    /// Stereo frames that loop without a seam. Sixteen bits take half the memory of floats.
    pub async fn compose(self) -> Vec<I16Vec2> {
        let frames_in = |seconds: f32| (seconds * SAMPLE_RATE as f32) as usize;
        let mut frames = vec![I16Vec2::ZERO; frames_in(BARS as f32 * self.bar_seconds)];
        mix_in(&mut frames, &self.backing().await, 0, Vec2::ONE).await;
        let (tune, echo) = (self.tune().await, frames_in(self.time_of(0, ECHO_STEPS)));
        mix_in(&mut frames, &tune, 0, Vec2::new(1.0, 0.7)).await;
        mix_in(&mut frames, &tune, echo, Vec2::new(0.1, 0.3)).await;
        frames
    }

    /// In seconds.
    fn time_of(&self, bar: usize, step: f32) -> f32 {
        (bar as f32 + step / STEPS_A_BAR as f32) * self.bar_seconds
    }

    async fn backing(&self) -> Vec<f32> {
        let mut clip = Clip::default();
        for (bar, [bass, chord @ ..]) in self.chords.into_iter().cycle().take(BARS).enumerate() {
            clip = clip.at(self.time_of(bar, 0.0)).mallet(bass, self.bar_seconds, 0.2);
            for note in chord {
                clip = clip.pad(note, self.bar_seconds * 1.25, 0.05);
                yield_now().await;
            }
            for &step in self.drum {
                clip = clip.at(self.time_of(bar, step.into())).tone((130.0, 55.0), 0.25, 0.16);
            }
        }
        clip.finish()
    }

    async fn tune(&self) -> Vec<f32> {
        let (mut clip, mut dice) = (Clip::default(), rand_pcg::Pcg32::seed_from_u64(11));
        let mut degree: usize = 2;
        for bar in 0..BARS {
            // Every fourth bar ends a phrase, and holds one note.
            let steps = if bar % 4 == 3 { 1 } else { STEPS_A_BAR };
            for (step, chance) in self.rhythm.into_iter().enumerate().take(steps) {
                if dice.random_bool(chance) {
                    degree = (degree + dice.random_range(0..5))
                        .saturating_sub(2)
                        .min(self.scale.len() - 1);
                    clip =
                        self.lead.play(clip.at(self.time_of(bar, step as f32)), self.scale[degree]);
                    yield_now().await;
                }
            }
        }
        clip.finish()
    }
}

/// What runs past the end comes in at the start.
async fn mix_in(frames: &mut [I16Vec2], part: &[f32], delay: usize, gains: Vec2) {
    for (index, sample) in part.iter().enumerate() {
        let frame = &mut frames[(index + delay) % frames.len()];
        *frame = frame.saturating_add((gains * *sample * Score::FULL_SCALE).as_i16vec2());
        if index.is_multiple_of(FRAMES_A_STEP) {
            yield_now().await;
        }
    }
}

impl Lead {
    fn play(self, clip: Clip, note: u8) -> Clip {
        let partial = |times: f32| (hertz(note) * times, hertz(note) * times);
        match self {
            Self::Mallet => clip.mallet(note, 1.1, 0.13),
            Self::Bell => clip.tone(partial(1.0), 2.2, 0.09).tone(partial(2.76), 0.9, 0.025),
            Self::Pluck => [1.0, 2.0, 3.0, 4.0]
                .into_iter()
                .fold(clip, |clip, times| clip.tone(partial(times), 0.9 / times, 0.1 / times)),
            Self::Flute => clip.pad(note, 0.7, 0.08).pad(note + 12, 0.6, 0.015),
        }
    }
}
