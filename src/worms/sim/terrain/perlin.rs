//! The noise that land is shaped from.

use bevy::math::Vec2;
use noise::{NoiseFn, Perlin};

pub(super) struct Waves(Perlin);

impl Waves {
    pub(super) fn new(seed: u32) -> Self {
        Self(Perlin::new(seed))
    }

    /// From about -1 to 1, with features `size` metres across; each `layer` is unrelated.
    pub(super) fn at(&self, point: Vec2, size: Vec2, layer: u8) -> f32 {
        let at = point / size + Vec2::new(17.31, 23.57) * f32::from(layer);
        self.0.get([f64::from(at.x), f64::from(at.y)]) as f32
    }

    /// The same, along a line from left to right.
    pub(super) fn along(&self, x: f32, size: f32, layer: u8) -> f32 {
        self.at(Vec2::new(x, x * 0.13), Vec2::splat(size), layer)
    }
}

pub(super) fn smoothstep(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
