//! Land that is drawn as polygons, and then weathered.

use bevy::math::Vec2;
use noise::{NoiseFn, Perlin};

use super::field::Field;
use super::outline::Outline;

/// In metres.
const BUMP_DEPTH: f32 = 0.22;
const BUMP_WIDTH: f32 = 3.1;

impl Field {
    /// `size` is in metres.
    pub fn drawn(size: Vec2, ground: &[Outline], hollows: &[Outline]) -> Self {
        let noise = Perlin::new(1);
        let nearest = |outlines: &[Outline], point| {
            outlines.iter().map(|outline| outline.distance(point)).fold(f32::MAX, f32::min)
        };
        Self::shaped(size, 0.0, |point| {
            let bump = noise.get((point / BUMP_WIDTH).as_dvec2().to_array()) as f32;
            nearest(ground, point).max(-nearest(hollows, point)) + BUMP_DEPTH * bump
        })
    }
}
