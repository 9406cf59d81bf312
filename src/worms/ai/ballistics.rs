//! Where to point a shot, in closed form.

use bevy::math::Vec2;

/// The two directions in which a shot can leave and still hit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arcs {
    pub(super) low: Vec2,
    pub(super) high: Vec2,
}

/// Aims at a point `offset` from the muzzle, under a constant `pull` of gravity and wind.
/// `None` if it is out of range at this speed.
pub(super) fn arcs(offset: Vec2, speed: f32, pull: Vec2) -> Option<Arcs> {
    // In a frame turned so that the pull is straight down, wind is just more gravity.
    let (g, up) = (pull.length(), -pull.normalize());
    let right = -up.perp();
    let (x, y, v2) = (offset.dot(right), offset.dot(up), speed * speed);
    let d = v2 * v2 - g * (g * x * x + 2.0 * y * v2);
    // The angle is atan2(v² ± √d, gx).
    let direction = |root: f32| (right * g * x + up * (v2 + root)).normalize_or(up);
    (d >= 0.0).then(|| Arcs { low: direction(-d.sqrt()), high: direction(d.sqrt()) })
}

/// The speed at which the two arcs are one: any slower is out of range.
pub(super) fn least_speed(offset: Vec2, pull: Vec2) -> f32 {
    (pull.length() * offset.length() - pull.dot(offset)).max(0.0).sqrt()
}

/// The launch velocity that arrives after exactly `seconds`, for a weapon with a fuse.
pub(super) fn timed(offset: Vec2, seconds: f32, pull: Vec2) -> Vec2 {
    offset / seconds - pull * seconds / 2.0
}

#[cfg(test)]
mod tests {
    use super::*;

    const WINDY: Vec2 = Vec2::new(-2.5, -12.0);

    #[test]
    fn both_arcs_pass_through_the_target_in_a_wind() {
        for target in [Vec2::new(40.0, 6.0), Vec2::new(-25.0, -9.0), Vec2::new(3.0, 12.0)] {
            let Arcs { low, high } = arcs(target, 30.0, WINDY).unwrap();
            assert!(high.y > low.y);
            for direction in [low, high] {
                let at = |t: f32| direction * 30.0 * t + WINDY * t * t / 2.0;
                let misses = (0..6000).map(|ms| at(ms as f32 / 1000.0).distance(target));
                assert!(misses.fold(f32::MAX, f32::min) < 0.05, "{target} by {direction}");
            }
        }
    }

    #[test]
    fn the_least_speed_is_the_edge_of_range() {
        let target = Vec2::new(40.0, 6.0);
        let speed = least_speed(target, WINDY);
        assert!(arcs(target, speed * 1.001, WINDY).is_some());
        assert!(arcs(target, speed * 0.999, WINDY).is_none());
    }
}
