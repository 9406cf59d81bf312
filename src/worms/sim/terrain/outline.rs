//! Land that is drawn as polygons, and then weathered.

use bevy::math::Vec2;
use noise::{NoiseFn, Perlin};

use super::contour::closest_point;
use super::field::Field;

/// In metres: how much is cut off a corner, and the depth and width of the bumps.
const BEVEL: f32 = 0.7;
const BUMP_DEPTH: f32 = 0.22;
const BUMP_WIDTH: f32 = 3.1;

/// A closed polygon, in metres.
pub(crate) struct Outline(Vec<Vec2>);

impl Outline {
    pub(crate) fn rounded(corners: impl IntoIterator<Item = Vec2>) -> Self {
        Self(corners.into_iter().collect()).bevelled(BEVEL).bevelled(BEVEL / 3.0)
    }

    pub(super) fn sharp(corners: impl IntoIterator<Item = Vec2>) -> Self {
        Self(corners.into_iter().collect())
    }

    fn bevelled(self, cut: f32) -> Self {
        let shortened = |[from, to]: [Vec2; 2]| {
            let cut = cut.min(from.distance(to) / 3.0);
            [from.move_towards(to, cut), to.move_towards(from, cut)]
        };
        Self(self.edges().flat_map(shortened).collect())
    }

    fn edges(&self) -> impl Iterator<Item = [Vec2; 2]> {
        self.0.iter().zip(self.0.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
    }

    /// Negative inside it.
    pub(super) fn distance(&self, point: Vec2) -> f32 {
        let (mut least, mut is_inside) = (f32::MAX, false);
        for [from, to] in self.edges() {
            least = least.min(point.distance_squared(closest_point([from, to], point)));
            let spans = (from.y > point.y) != (to.y > point.y);
            is_inside ^= spans && ((to - from).perp_dot(point - from) > 0.0) == (to.y > from.y);
        }
        if is_inside { -least.sqrt() } else { least.sqrt() }
    }
}

impl Field {
    /// `size` is in metres.
    pub(crate) fn drawn(size: Vec2, ground: &[Outline], hollows: &[Outline]) -> Self {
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
