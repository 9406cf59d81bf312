//! A worm acts out its mood: with its eyes and its bearing.

use std::f32::consts::PI;

use bevy::prelude::*;
use worms_sim::{Motion, Placed, Worm};

use crate::moods::{Feeling, Mood};

/// Per second.
const SETTLING_RATE: f32 = 10.0;
/// In seconds: how often it blinks or fidgets, and for how long.
const BLINK: (f32, f32) = (3.7, 0.14);
const FIDGET: (f32, f32) = (11.0, 1.3);
/// In radians.
const WIDEST_GAZE: f32 = 0.8;

/// How a worm differs from one at rest.
#[derive(Clone, Copy, Default)]
pub(super) struct Bearing {
    /// In metres.
    pub(super) hop: f32,
    /// In radians, backward.
    pub(super) lean: f32,
    /// As a share of its height.
    pub(super) stretch: f32,
}

#[derive(Default)]
pub(super) struct Acting {
    pub(super) feeling: Feeling,
    pub(super) bearing: Bearing,
    /// In radians, upward.
    gaze: f32,
}

impl Acting {
    /// `aim` is where it looks while its turn lasts.
    pub(super) fn advance(
        &mut self,
        worm: &Placed<Worm>,
        (feeling, aim): (Feeling, Option<f32>),
        clock: f32,
        seconds: f32,
    ) {
        self.feeling = feeling;
        let wanted =
            if worm.motion == Motion::Standing { bearing(feeling.mood, clock) } else { default() };
        let Bearing { hop, lean, stretch } = &mut self.bearing;
        for (now, wanted) in [(hop, wanted.hop), (lean, wanted.lean), (stretch, wanted.stretch)] {
            now.smooth_nudge(&wanted, SETTLING_RATE * 2.0, seconds);
        }
        let toward = |point: Vec2| {
            let offset = point - worm.position;
            offset.y.atan2(offset.x.abs())
        };
        let idle = if feeling.mood == Mood::Sulking { -1.0 } else { (clock * 0.7).sin() * 0.45 };
        let elevation = feeling.watching.map(toward).or(aim).unwrap_or(idle);
        let gaze = (elevation * 0.55).clamp(-WIDEST_GAZE, WIDEST_GAZE);
        self.gaze.smooth_nudge(&gaze, SETTLING_RATE, seconds);
    }

    /// It turns to what it watches, but for its back to a fuse.
    pub(super) fn facing(&self, worm: &Placed<Worm>) -> Option<f32> {
        let side = (self.feeling.watching?.x - worm.position.x).signum();
        let side = if self.feeling.mood == Mood::Cowering { -side } else { side };
        Some(side).filter(|_| worm.motion == Motion::Standing)
    }

    pub(super) fn pose_pupils(&self, pupils: &mut Transform, clock: f32) {
        let height = match self.feeling.mood {
            Mood::Cowering => 0.25,
            Mood::Alarmed => 0.65,
            _ if clock.rem_euclid(BLINK.0) < BLINK.1 => 0.2,
            _ => 1.0,
        };
        (pupils.rotation, pupils.scale.y) = (Quat::from_rotation_z(self.gaze), height);
    }
}

fn bearing(mood: Mood, clock: f32) -> Bearing {
    let wave = |rate: f32| (clock * rate).sin();
    match mood {
        Mood::Calm => fidget(clock),
        Mood::Determined => default(),
        Mood::Alarmed => Bearing { lean: 0.25, stretch: 0.16, ..default() },
        Mood::Sulking => Bearing { lean: -0.22, stretch: -0.12, ..default() },
        Mood::Cowering => Bearing { lean: -0.3 + 0.1 * wave(45.0), stretch: -0.3, ..default() },
        Mood::Gloating => {
            Bearing { hop: 0.4 * wave(7.0).abs(), lean: 0.25 * wave(7.0), stretch: 0.05 }
        }
        Mood::Waving => Bearing { lean: 0.08 * wave(6.0), ..default() },
    }
}

/// Now and then it yawns, hops or rocks.
fn fidget(clock: f32) -> Bearing {
    let share = (clock.rem_euclid(FIDGET.0) / FIDGET.1).min(1.0);
    let wave = |halves: f32| (share * halves * PI).sin();
    match (clock / FIDGET.0) as u32 % 3 {
        0 => Bearing { lean: 0.3 * wave(1.0), stretch: 0.2 * wave(1.0), ..default() },
        1 => Bearing { hop: 0.18 * wave(3.0).abs(), ..default() },
        _ => Bearing { lean: 0.2 * wave(4.0), ..default() },
    }
}
