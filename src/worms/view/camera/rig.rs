//! Glides toward the goal, with no jump in either place or speed.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::framing::{Framing, Goal};
use super::{CameraSet, Viewer};
use crate::worms::sim::Ticks;
use crate::worms::view::show::{Pace, SetChanged};

/// The rate, per second, of each of the two smoothing stages. Two make the speed smooth as well.
const EASING_RATE: f32 = 5.0;
const STEERING_RATE: f32 = 20.0;
/// A goal further off than this many picture heights pulls no harder.
const LONGEST_PULL: f32 = 1.8;
/// On a long move the picture grows to this share of the way left, so that nothing blurs past.
const PULL_BACK: f32 = 0.9;
/// This near to its goal, in metres, the camera asks for no more frames.
const ARRIVED: f32 = 0.01;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rig>();
    app.add_systems(
        Update,
        (cut_to_opening.run_if(on_message::<SetChanged>), glide).chain().in_set(CameraSet::Glide),
    );
}

#[derive(Resource, Default)]
pub(in crate::worms::view) struct Rig {
    halfway: Framing,
    now: Framing,
    aspect: f32,
}

impl Rig {
    /// In metres.
    pub(in crate::worms::view) fn in_frame(&self) -> Rect {
        Rect::from_center_size(self.now.xy(), vec2(self.aspect, 1.0) * self.now.z)
    }

    pub(super) fn framing(&self) -> Framing {
        self.now
    }

    pub(super) fn aspect(&self) -> f32 {
        self.aspect
    }

    fn ease_toward(&mut self, wanted: Framing, rate: f32, seconds: f32) {
        self.halfway.smooth_nudge(&wanted, rate, seconds);
        self.now.smooth_nudge(&self.halfway, rate, seconds);
    }

    /// In short steps, so that the path is the same at any frame rate.
    fn travel_toward(&mut self, wanted: Framing, seconds: f32) {
        let steps = (seconds / Ticks::STEP).ceil();
        for _ in 0..steps as u32 {
            let journey = self.now.xy().distance(wanted.xy());
            let pulled_back = wanted.with_z(wanted.z.max(journey * PULL_BACK));
            let next = self.now.move_towards(pulled_back, LONGEST_PULL * self.now.z);
            self.ease_toward(next, EASING_RATE, seconds / steps);
        }
    }
}

fn cut_to_opening(goal: Res<Goal>, mut rig: ResMut<Rig>) {
    (rig.halfway, rig.now) = (goal.opening, goal.opening);
}

fn glide(
    time: Res<Time>,
    pace: Res<Pace>,
    viewer: Res<Viewer>,
    goal: Res<Goal>,
    mut rig: ResMut<Rig>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    rig.aspect = goal.aspect;
    let seconds = pace.camera_seconds(time.delta_secs());
    if viewer.is_steering() {
        rig.ease_toward(goal.wanted, STEERING_RATE, seconds);
    } else {
        rig.travel_toward(goal.wanted, seconds);
    }
    if seconds > 0.0 && rig.now.distance(goal.wanted) > ARRIVED {
        redraw.write(RequestRedraw);
    }
}
