//! What a bullet or a swing meets.

use bevy::math::Vec2;

use super::{Obstacle, Surroundings, WormId};

/// A bullet's path is tested at this interval and with this radius, in metres.
const BULLET_STEP: f32 = 0.08;
/// A swing reaches things up to this far behind the worm's centre, in metres.
const BACKSWING: f32 = 0.2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct LineOfFire {
    pub(crate) end: Vec2,
    /// Otherwise it is spent in the air or the water.
    pub(crate) hits: bool,
    pub(super) obstacle: Option<Obstacle>,
}

/// Follows a bullet from the centre of `shooter`.
pub(crate) fn line_of_fire(
    around: &Surroundings,
    shooter: WormId,
    (from, direction): (Vec2, Vec2),
    range: f32,
) -> LineOfFire {
    let entry = |obstacle: &Obstacle| {
        let offset = obstacle.position - from;
        let (along, aside) = (offset.dot(direction), offset.perp_dot(direction));
        let half_chord_squared = obstacle.radius * obstacle.radius - aside * aside;
        let is_met = obstacle.worm != Some(shooter) && along > 0.0 && half_chord_squared >= 0.0;
        is_met.then(|| ((along - half_chord_squared.sqrt()).max(0.0), *obstacle))
    };
    let first = around.obstacles.iter().filter_map(entry).min_by(|a, b| a.0.total_cmp(&b.0));
    let first = first.filter(|&(distance, _)| distance <= range);
    let limit = first.map_or(range, |(distance, _)| distance);
    let mut travelled = 0.0;
    while travelled < limit {
        let end = from + direction * travelled;
        let hits = around.terrain.nearest(end, BULLET_STEP).is_some();
        if hits || end.y < around.water {
            return LineOfFire { end, hits, obstacle: None };
        }
        travelled += BULLET_STEP;
    }
    let obstacle = first.map(|(_, obstacle)| obstacle);
    LineOfFire { end: from + direction * limit, hits: obstacle.is_some(), obstacle }
}

/// Whether a swing along `direction` connects with something centred on `target`.
pub(crate) fn is_within_swing((from, direction): (Vec2, Vec2), range: f32, target: Vec2) -> bool {
    let offset = target - from;
    offset.length() <= range && offset.x * direction.x.signum() >= -BACKSWING
}
