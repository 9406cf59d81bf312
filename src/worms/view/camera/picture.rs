//! What the camera shows now, and how that eases toward a goal with no jump in place or speed.

use bevy::prelude::*;
use worms_sim::Ticks;

/// The rate, per second, of each of the two smoothing stages. Two make the speed smooth as well.
const EASING_RATE: f32 = 5.0;
const STEERING_RATE: f32 = 20.0;
/// A goal further off than this many picture heights pulls no harder.
const LONGEST_PULL: f32 = 1.8;
/// On a long move the picture grows to this share of the way left, so that nothing blurs past.
const PULL_BACK: f32 = 0.9;

/// The part of the plane of play that fills the window: x and y of its centre, and its height.
pub(super) type Framing = Vec3;

#[derive(Resource, Default)]
pub struct Picture {
    halfway: Framing,
    now: Framing,
    pub(super) aspect: f32,
}

impl Picture {
    /// In metres.
    pub fn area(&self) -> Rect {
        Rect::from_center_size(self.now.xy(), vec2(self.aspect, 1.0) * self.now.z)
    }

    pub fn framing(&self) -> Framing {
        self.now
    }

    pub(super) fn cut_to(&mut self, framing: Framing) {
        (self.halfway, self.now) = (framing, framing);
    }

    /// Close behind the viewer's hand.
    pub(super) fn follow(&mut self, wanted: Framing, seconds: f32) {
        self.ease_toward(wanted, STEERING_RATE, seconds);
    }

    fn ease_toward(&mut self, wanted: Framing, rate: f32, seconds: f32) {
        self.halfway.smooth_nudge(&wanted, rate, seconds);
        self.now.smooth_nudge(&self.halfway, rate, seconds);
    }

    /// In short steps, so that the path is the same at any frame rate.
    pub(super) fn travel_toward(&mut self, wanted: Framing, seconds: f32) {
        let steps = (seconds / Ticks::STEP).ceil();
        for _ in 0..steps as u32 {
            let journey = self.now.xy().distance(wanted.xy());
            let pulled_back = wanted.with_z(wanted.z.max(journey * PULL_BACK));
            let next = self.now.move_towards(pulled_back, LONGEST_PULL * self.now.z);
            self.ease_toward(next, EASING_RATE, seconds / steps);
        }
    }
}
