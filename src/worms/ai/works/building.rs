//! Where to put a girder.

use bevy::math::Vec2;
use worms_sim::{Shot, Ticks, Tilt, Worm};

use super::Predicament;

const BRIDGE_WORTH: f32 = 6.0;
/// From the worm to the middle of a wall or a roof, in metres, for one that faces right.
const WALL: Vec2 = Vec2::new(2.6, 1.6);
const ROOF: Vec2 = Vec2::new(0.8, 3.0);
/// A gap that begins within this much walking is worth a bridge.
const WALK_TO_A_GAP: Ticks = Ticks::from_seconds(0.75);

impl Predicament<'_> {
    /// A wall if the enemy can see it, and otherwise a roof if it has none.
    pub(super) fn wall_or_roof(&self) -> Option<Shot> {
        let Shot { from, facing, .. } = self.blank;
        let at = |offset: Vec2| from + offset.with_x(offset.x * facing.sign());
        if self.is_seen_at(from) {
            return self.placed(at(WALL), Tilt::UPRIGHT);
        }
        let has_roof = self.game.terrain().first_ground(from, at(ROOF * 3.0)).is_some();
        self.placed(at(ROOF), Tilt::LEVEL).filter(|_| !has_roof)
    }

    /// Out from the edge that is in its way.
    pub(super) fn bridge(&self, length: f32) -> Option<(Shot, f32)> {
        let (Shot { from, facing, .. }, terrain) = (self.blank, self.game.terrain());
        let edge = self.situation.end_of_run(self.game, (from, facing), WALK_TO_A_GAP);
        let middle = edge.with_y(edge.y.max(from.y))
            + Vec2::new(facing.sign() * length * 0.45, -2.0 * Worm::RADIUS);
        let is_over_water = terrain.drop_ball(middle, Worm::RADIUS, self.game.water()).is_none();
        Some((self.placed(middle, Tilt::LEVEL).filter(|_| is_over_water)?, BRIDGE_WORTH))
    }
}
