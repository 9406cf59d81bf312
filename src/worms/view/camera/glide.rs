//! Moves the picture toward the goal.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::framing::Goal;
use super::{CameraMode, CameraSet, Picture};
use crate::on_screen::{MatchChanged, Pace};

/// This near to its goal, in metres, the camera asks for no more frames.
const ARRIVED: f32 = 0.01;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Picture>();
    app.add_systems(
        Update,
        (cut_to_opening.run_if(on_message::<MatchChanged>), glide).chain().in_set(CameraSet::Glide),
    );
}

fn cut_to_opening(goal: Res<Goal>, mut picture: ResMut<Picture>) {
    picture.cut_to(goal.opening);
}

fn glide(
    time: Res<Time>,
    pace: Res<Pace>,
    mode: Res<CameraMode>,
    goal: Res<Goal>,
    mut picture: ResMut<Picture>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    picture.aspect = goal.aspect;
    let seconds = pace.camera_seconds(time.delta_secs());
    if mode.is_steering() {
        picture.follow(goal.wanted, seconds);
    } else {
        picture.travel_toward(goal.wanted, seconds);
    }
    if seconds > 0.0 && picture.framing().distance(goal.wanted) > ARRIVED {
        redraw.write(RequestRedraw);
    }
}
