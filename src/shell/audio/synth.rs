//! The few instruments from which every sound is layered.

use std::f32::consts::TAU;

use rand::{RngExt, SeedableRng};

pub(super) const SAMPLE_RATE: u32 = 44_100;
const RATE: f32 = SAMPLE_RATE as f32;
/// A layer fades in over this many seconds, so that it starts without a click.
const ATTACK: f32 = 0.004;

/// A mono clip under construction. Each layer starts at the time last given to [`Self::at`].
#[derive(Default)]
pub struct Clip {
    samples: Vec<f32>,
    start: usize,
}

/// Hertz at the start and at the end of a layer.
type Glide = (f32, f32);

/// The frequency of a MIDI note: 69 is the A at 440 Hz.
pub(super) fn hertz(note: u8) -> f32 {
    440.0 * ((f32::from(note) - 69.0) / 12.0).exp2()
}

impl Clip {
    pub fn at(mut self, seconds: f32) -> Self {
        self.start = (seconds * RATE) as usize;
        self
    }

    /// A sine that dies away.
    pub fn tone(self, glide: Glide, seconds: f32, gain: f32) -> Self {
        let mut phase = 0.0_f32;
        self.layer(seconds, |progress| {
            phase = (phase + slide(glide, progress) / RATE).fract();
            (phase * TAU).sin() * decay(progress) * gain
        })
    }

    /// A wooden bar struck with a soft mallet.
    pub fn mallet(self, note: u8, seconds: f32, gain: f32) -> Self {
        let (root, overtone) = (hertz(note), hertz(note) * 4.0);
        self.tone((root, root), seconds, gain).tone((overtone, overtone), seconds / 5.0, gain / 4.0)
    }

    /// Notes one after another, `gap` seconds apart.
    pub fn run(self, notes: &[u8], gap: f32, gain: f32) -> Self {
        let timed = notes.iter().enumerate();
        timed.fold(self, |clip, (step, &note)| clip.at(step as f32 * gap).mallet(note, 0.7, gain))
    }

    /// Adds `layers` again and again, `gap` seconds apart: a rattle, a ratchet or a motor.
    pub fn repeat(mut self, times: u8, gap: f32, layers: impl Fn(Self) -> Self) -> Self {
        for _ in 0..times {
            self = layers(self);
            self.start += (gap * RATE) as usize;
        }
        self
    }

    /// A note that swells and fades.
    pub(super) fn pad(self, note: u8, seconds: f32, gain: f32) -> Self {
        let cycles = hertz(note) * seconds;
        self.layer(seconds, |progress| {
            let wave = |detune: f32| ((cycles * detune * progress).fract() * TAU).sin();
            (wave(1.0) + wave(1.003)) * swell(progress) * gain / 2.0
        })
    }

    /// Noise that dies away, through a low-pass filter whose cut-off glides.
    pub fn noise(self, cut_off: Glide, seconds: f32, gain: f32) -> Self {
        let mut dice = rand_pcg::Pcg32::seed_from_u64(self.samples.len() as u64);
        let (mut once, mut twice) = (0.0_f32, 0.0_f32);
        self.layer(seconds, |progress| {
            let opening = (slide(cut_off, progress) * TAU / RATE).min(1.0);
            once += (dice.random_range(-1.0..1.0) - once) * opening;
            twice += (once - twice) * opening;
            // A narrower filter passes less, so make up for it.
            twice / opening.sqrt() * decay(progress) * gain
        })
    }

    /// A small creature's vowel: harmonics that are loudest near a gliding formant.
    pub fn voice(self, pitch: Glide, formant: Glide, seconds: f32, gain: f32) -> Self {
        let mut phase = 0.0_f32;
        self.layer(seconds, |progress| {
            let root = slide(pitch, progress) * (1.0 + 0.02 * (progress * seconds * 70.0).sin());
            phase = (phase + root / RATE).fract();
            let formant = slide(formant, progress);
            let harmonic = |number: f32| {
                let off_centre = (number * root - formant) / 450.0;
                (phase * number * TAU).sin() / (1.0 + off_centre * off_centre)
            };
            (1..=6u8).map(f32::from).map(harmonic).sum::<f32>() * swell(progress).sqrt() * gain
        })
    }

    /// A machine's note: odd harmonics, with no glide and no waver.
    pub fn beep(self, pitch: f32, seconds: f32, gain: f32) -> Self {
        self.layer(seconds, |progress| {
            let phase = (pitch * seconds * progress).fract();
            let harmonic = |number: f32| (phase * number * TAU).sin() / number;
            let release = ((1.0 - progress) * seconds / ATTACK).min(1.0);
            [1.0, 3.0, 5.0, 7.0].map(harmonic).iter().sum::<f32>() * release * gain
        })
    }

    pub(super) fn finish(self) -> Vec<f32> {
        self.samples
    }

    /// Adds `wave`, which is given how far through the layer it is, from 0 to 1.
    fn layer(mut self, seconds: f32, mut wave: impl FnMut(f32) -> f32) -> Self {
        let length = (seconds * RATE) as usize;
        self.samples.resize(self.samples.len().max(self.start + length), 0.0);
        for (index, sample) in self.samples[self.start..][..length].iter_mut().enumerate() {
            let attack = (index as f32 / RATE / ATTACK).min(1.0);
            *sample += wave(index as f32 / length as f32) * attack;
        }
        self
    }
}

fn slide((from, to): Glide, progress: f32) -> f32 {
    from * (to / from).powf(progress)
}

fn decay(progress: f32) -> f32 {
    (1.0 - progress).powi(3)
}

fn swell(progress: f32) -> f32 {
    4.0 * progress * (1.0 - progress)
}
