//! One key shows the frame rate.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::input::just_pressed;
use super::theme::{self, Layer, TextSize};
use super::typography::text;
use crate::input::GlobalAction;

/// The percentiles cover this many of the latest frames.
const FRAMES_KEPT: usize = 300;
const FRAMES_BETWEEN_READINGS: u32 = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (toggle_meter.run_if(just_pressed(GlobalAction::FRAME_RATE)), measure_frames),
    );
}

#[derive(Component, Default)]
struct Meter {
    frame_seconds: VecDeque<f32>,
    frames_seen: u32,
}

fn toggle_meter(mut commands: Commands, meter: Option<Single<Entity, With<Meter>>>) {
    if let Some(meter) = meter {
        commands.entity(*meter).despawn();
        return;
    }
    commands.spawn((
        Meter::default(),
        text("measuring…", TextSize::Small, theme::CREAM),
        Node { position_type: PositionType::Absolute, left: px(0), top: px(0), ..default() },
        BackgroundColor(theme::NIGHT),
        Layer::Toast.z(),
    ));
}

fn measure_frames(
    time: Res<Time<Real>>,
    meter: Single<(&mut Meter, &mut Text)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    redraw.write(RequestRedraw);
    let (mut meter, mut reading) = meter.into_inner();
    if meter.frame_seconds.len() == FRAMES_KEPT {
        meter.frame_seconds.pop_front();
    }
    meter.frame_seconds.push_back(time.delta_secs());
    meter.frames_seen += 1;
    if meter.frames_seen.is_multiple_of(FRAMES_BETWEEN_READINGS) {
        let mut sorted = Vec::from(meter.frame_seconds.clone());
        sorted.sort_by(f32::total_cmp);
        let [median, slow] = [50, 99].map(|rank| sorted[sorted.len() * rank / 100] * 1000.0);
        reading.0 =
            format!("{:.0} fps · median {median:.1} ms · 99% {slow:.1} ms", 1000.0 / median);
        debug!("frames: {}", reading.0);
    }
}
