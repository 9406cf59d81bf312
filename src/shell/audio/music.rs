//! A quiet loop: slow chords, a bass, and a mallet that wanders over a pentatonic scale.

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};

use super::synth::{Clip, SAMPLE_RATE};
use crate::job::pause;

const BAR_SECONDS: f32 = 3.0;
const STEPS_A_BAR: usize = 8;
const BARS: usize = 24;
/// C, A minor, F and G, then a turn through D minor, as MIDI notes with the bass first.
const CHORDS: [[u8; 4]; 8] = [
    [48, 55, 60, 64],
    [45, 57, 60, 64],
    [41, 57, 60, 65],
    [43, 55, 59, 62],
    [48, 55, 60, 64],
    [50, 57, 62, 65],
    [41, 57, 60, 64],
    [43, 55, 60, 62],
];
const SCALE: [u8; 8] = [67, 69, 72, 74, 76, 79, 81, 84];
/// The chance of a note on each step of a bar.
const RHYTHM: [f64; STEPS_A_BAR] = [0.9, 0.1, 0.55, 0.4, 0.65, 0.15, 0.45, 0.15];
const ECHO_SECONDS: f32 = BAR_SECONDS * 3.0 / STEPS_A_BAR as f32;
const FRAMES_A_STEP: usize = 1 << 18;

/// Stereo frames that loop without a seam.
pub(super) async fn compose() -> Vec<Vec2> {
    let mut dice = rand_pcg::Pcg32::seed_from_u64(11);
    let (mut backing, mut tune) = (Clip::default(), Clip::default());
    let mut degree: usize = 2;
    for (bar, [bass, chord @ ..]) in CHORDS.into_iter().cycle().take(BARS).enumerate() {
        let start = bar as f32 * BAR_SECONDS;
        backing = backing.at(start).mallet(bass, BAR_SECONDS, 0.2);
        for note in chord {
            backing = backing.pad(note, BAR_SECONDS * 1.25, 0.05);
            pause().await;
        }
        // Every fourth bar ends a phrase, and holds one note.
        let steps = if bar % 4 == 3 { 1 } else { STEPS_A_BAR };
        for (step, chance) in RHYTHM.into_iter().enumerate().take(steps) {
            if dice.random_bool(chance) {
                degree = (degree + dice.random_range(0..5)).saturating_sub(2).min(SCALE.len() - 1);
                let time = start + step as f32 * BAR_SECONDS / STEPS_A_BAR as f32;
                tune = tune.at(time).mallet(SCALE[degree], 1.1, 0.13);
                pause().await;
            }
        }
    }

    let frames_in = |seconds: f32| (seconds * SAMPLE_RATE as f32) as usize;
    let length = frames_in(BARS as f32 * BAR_SECONDS);
    let mut frames = vec![Vec2::ZERO; length];
    let (backing, tune) = (backing.finish(), tune.finish());
    for (part, delay, gains) in [
        (&backing, 0, Vec2::ONE),
        (&tune, 0, Vec2::new(1.0, 0.7)),
        (&tune, frames_in(ECHO_SECONDS), Vec2::new(0.1, 0.3)),
    ] {
        for (index, sample) in part.iter().enumerate() {
            frames[(index + delay) % length] += gains * *sample;
            if index.is_multiple_of(FRAMES_A_STEP) {
                pause().await;
            }
        }
    }
    frames
}
