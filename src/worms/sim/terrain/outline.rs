//! Polygons, and the distance to them.

use bevy::math::Vec2;

/// How much is cut off a corner, in metres.
const BEVEL: f32 = 0.7;

/// A closed polygon, in metres.
pub struct Outline(Vec<Vec2>);

impl Outline {
    pub fn rounded(corners: impl IntoIterator<Item = Vec2>) -> Self {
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

#[inline]
pub(super) fn closest_point([from, to]: [Vec2; 2], point: Vec2) -> Vec2 {
    let along = to - from;
    let share = (point - from).dot(along) / along.length_squared();
    from + along * share.clamp(0.0, 1.0)
}
