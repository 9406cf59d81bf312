//! A match's land, small enough to keep for every file in a list.

use bevy::math::{UVec2, Vec2};
use worms_sim::Field;

/// Whether each pixel is ground, row by row from the top left.
#[derive(Clone, Debug)]
pub struct Thumbnail(pub Vec<bool>);

impl Thumbnail {
    pub const SIZE: UVec2 = UVec2::new(96, 32);

    /// The land is stretched to fit.
    pub(super) fn of(land: &Field) -> Self {
        let pixel = land.size() / Self::SIZE.as_vec2();
        let rows = (0..Self::SIZE.y).rev();
        let pixels =
            rows.flat_map(|y| (0..Self::SIZE.x).map(move |x| Vec2::new(x as f32, y as f32)));
        Self(pixels.map(|at| land.distance((at + 0.5) * pixel) < 0.0).collect())
    }
}
