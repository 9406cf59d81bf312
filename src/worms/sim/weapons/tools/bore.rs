//! A blowtorch or a drill: the worm walks up to the rock, and cuts straight on until it is through.

use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use super::{Gear, Kind, Rider, Stretch, ToolTraits};
use crate::basics::{Checked, Ticks, require, within};
use crate::bodies::{Aim, Placed, Step, Surroundings, WALK_STEP, Worm, step};
use crate::terrain::Shape;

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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spec {
    /// In metres.
    length: f32,
    /// It cuts along the aim, as far as that is between these two elevations.
    degrees: [f32; 2],
}

impl Kind for Spec {
    fn check(&self) -> Checked {
        let [least, most] = self.degrees;
        within(self.length, 1.0..=30.0, "length")?;
        require(-90.0 <= least && least <= most && most <= 60.0, "angle")
    }

    fn traits(&self) -> ToolTraits {
        ToolTraits {
            verb: "Dig (ends the turn)",
            tunnel_length: Some(self.length),
            ..ToolTraits::default()
        }
    }

    fn gear(&self, worm: &Placed<Worm>, _: &Surroundings) -> Option<Gear> {
        worm.motion.is_grounded().then(|| Gear::Bore(Bore::along(worm, self.length, self.degrees)))
    }
}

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
