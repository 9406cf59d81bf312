//! A worm that has reeled itself up to a lip of land clambers over it.

use bevy::math::Vec2;

use super::{Rider, Stretch};
use crate::basics::Ticks;
use crate::bodies::{Facing, Surroundings, Worm, is_footing};
use crate::terrain::Terrain;

/// From where the rope is held to the highest place that it could stand, in metres.
const REACH: Vec2 = Vec2::new(0.8, 2.2);
/// In m/s.
const SPEED: f32 = 4.5;
const PATIENCE: Ticks = Ticks::from_seconds(1.2);

#[derive(Clone, Copy, Debug)]
pub(super) struct Mantle {
    ledge: Vec2,
    ticks_left: Ticks,
}

impl Mantle {
    /// `None` unless there is standing room just above `hold`, and a clear way up to it.
    pub(super) fn over(hold: Vec2, rider: &Rider, terrain: &Terrain) -> Option<Self> {
        let side = Facing::toward(hold.x - rider.position.x).sign();
        let above = hold + REACH.with_x(REACH.x * side);
        let (ledge, up) = terrain.drop_ball(above, Worm::RADIUS, hold.y)?;
        let is_blocked = terrain.distance(above) < Worm::RADIUS
            || terrain.first_ground(rider.position, rider.position.with_y(ledge.y)).is_some();
        (is_footing(up) && !is_blocked).then_some(Self { ledge, ticks_left: PATIENCE })
    }

    pub(super) fn advance(&mut self, rider: &mut Rider, around: &Surroundings) -> Stretch {
        let offset = self.ledge - rider.position;
        // Upward first, and leaning on the rock, so that it slides round the lip.
        let way = if offset.y > 0.0 { Vec2::new(offset.x.signum() * 0.4, 1.0) } else { offset };
        rider.velocity = way.normalize_or_zero() * SPEED;
        rider.coast(0.0, around);
        let is_last = self.ticks_left.count_down() || offset.x.abs() < SPEED * Ticks::STEP;
        if is_last {
            rider.velocity = Vec2::ZERO;
        }
        Stretch { is_last, ..Stretch::default() }
    }
}
