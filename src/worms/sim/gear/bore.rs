//! A blowtorch or a drill: the worm walks up to the rock, and cuts straight on until it is through.

use bevy::math::Vec2;

use super::{Rider, Stretch};
use crate::{Aim, Placed, Shape, Step, Surroundings, Ticks, WALK_STEP, Worm, step};

/// In m/s.
const SPEED: f32 = 2.2;
/// In metres: the tunnel's radius, and how much of it is cut at a time.
const RADIUS: f32 = 0.72;
const BITE: f32 = 0.4;
/// It looks for rock this far ahead, in metres, which is beyond what it has cut.
const FORESIGHT: f32 = 1.4;
const ROCK_NEARNESS: f32 = 0.35;
/// It stops this far above the water, in metres.
const DRY_MARGIN: f32 = 1.8;

#[derive(Clone, Copy, Debug)]
pub struct Bore {
    pub direction: Vec2,
    /// In metres, as is how far ahead of the worm it has cut.
    left: f32,
    cut_ahead: f32,
    pub is_cutting: bool,
}

impl Bore {
    pub(super) fn along(worm: &Placed<Worm>, length: f32, [least, most]: [f32; 2]) -> Self {
        let elevation = worm.aim.radians().clamp(least.to_radians(), most.to_radians());
        let direction = Aim::nearest(elevation).direction(worm.facing);
        Self { direction, left: length, cut_ahead: 0.0, is_cutting: false }
    }

    pub(super) fn advance(&mut self, rider: &mut Rider, around: &Surroundings) -> Stretch {
        rider.velocity = Vec2::ZERO;
        let ahead = rider.position + self.direction * FORESIGHT;
        let faces_rock = around.terrain.distance(ahead) < ROCK_NEARNESS;
        let nears_water = self.direction.y < 0.0 && rider.position.y < around.water + DRY_MARGIN;
        if self.left <= 0.0 || nears_water {
            return Stretch { is_last: true, ..Stretch::default() };
        }
        if !self.is_cutting && !faces_rock && self.direction.x.abs() > 0.5 {
            match step(around.terrain, rider.position, rider.facing) {
                Step::To(next) => {
                    (rider.position, self.left) = (next, self.left - WALK_STEP);
                    return Stretch::default();
                }
                Step::Falls { .. } => return Stretch { is_last: true, ..Stretch::default() },
                Step::Blocked => {}
            }
        }
        self.is_cutting = true;
        let stride = SPEED * Ticks::STEP;
        if self.cut_ahead < stride {
            // The last bite is a long one, so that no skin of rock is left in the way.
            let bite = if faces_rock { BITE } else { FORESIGHT - RADIUS };
            self.cut_ahead = BITE;
            return Stretch { is_last: !faces_rock, knock: 0.0, dug: Some(self.bite(rider, bite)) };
        }
        rider.position += self.direction * stride;
        (self.left, self.cut_ahead) = (self.left - stride, self.cut_ahead - stride);
        Stretch::default()
    }

    /// The tunnel's floor runs level with the worm's feet.
    fn bite(&self, rider: &Rider, length: f32) -> Shape {
        let from = rider.position + Vec2::Y * (RADIUS - Worm::RADIUS) * self.direction.x.abs();
        Shape::Capsule { ends: [from, from + self.direction * length], radius: RADIUS }
    }
}
