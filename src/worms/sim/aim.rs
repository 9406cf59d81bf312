//! The crosshair, which moves in notches.

use std::f32::consts::FRAC_PI_2;

use bevy::ecs::prelude::*;
use bevy::math::Vec2;

use super::controls::TickControls;
use super::gear::Riding;
use super::schedule::{SimBuilder, SimSet};
use super::turn::Turn;
use super::{Controls, Facing, Worm};

/// A notch is a quarter of a degree.
const NOTCHES_TO_VERTICAL: i16 = 360;
/// In notches a tick. The crosshair starts slowly, so that a tap is precise and a sweep is quick.
const FINE_SPEED: i16 = 1;
const STARTING_SPEED: i16 = 2;
const SWEEPING_SPEED: i16 = 5;
const TICKS_BEFORE_SWEEP: u16 = 10;

pub(super) fn plugin(sim: &mut SimBuilder) {
    sim.add_turn_state::<Sweep>();
    sim.add_systems(move_crosshair.in_set(SimSet::Aim));
}

/// Elevation above the horizontal, on whichever side the worm faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim(pub i16);

impl Aim {
    pub(super) const AT_EASE: Self = Self(NOTCHES_TO_VERTICAL / 3);
    const NOTCH: f32 = FRAC_PI_2 / NOTCHES_TO_VERTICAL as f32;

    /// The notch nearest to an elevation in radians.
    pub fn nearest(radians: f32) -> Self {
        Self(0).raised((radians / Self::NOTCH).round() as i16)
    }

    /// The notch that points most nearly along `direction`, for a worm that faces that way.
    pub fn along(direction: Vec2) -> Self {
        Self::nearest(libm::atan2f(direction.y, direction.x.abs()))
    }

    pub fn raised(self, notches: i16) -> Self {
        Self(self.0.saturating_add(notches).clamp(-NOTCHES_TO_VERTICAL, NOTCHES_TO_VERTICAL))
    }

    pub fn radians(self) -> f32 {
        f32::from(self.0) * Self::NOTCH
    }

    /// Straight up or down its x is a rounding error of either sign, so never take a side from it.
    pub fn direction(self, facing: Facing) -> Vec2 {
        // `libm` gives the same bits on every platform, which a replay depends on.
        let (sin, cos) = libm::sincosf(self.radians());
        Vec2::new(cos * facing.sign(), sin)
    }

    /// The buttons that bring the crosshair to `wanted` and never past it; none once it is there.
    pub fn buttons_toward(self, wanted: Self) -> Controls {
        let gap = wanted.0 - self.0;
        Controls::AIM_UP.when(gap > 0)
            | Controls::AIM_DOWN.when(gap < 0)
            | Controls::FINE_AIM.when(gap != 0 && gap.abs() < SWEEPING_SPEED)
    }
}

/// For how many ticks the crosshair has been moving.
#[derive(Resource, Clone, Default)]
struct Sweep(u16);

fn move_crosshair(
    input: Res<TickControls>,
    (turn, riding): (Res<Turn>, Res<Riding>),
    mut sweep: ResMut<Sweep>,
    mut worms: Query<&mut Worm>,
) {
    let way = input.axis(Controls::AIM_DOWN, Controls::AIM_UP);
    // On a ride the same buttons reel and lift.
    if way == 0 || !turn.is_acting() || riding.ride().is_some() {
        sweep.0 = 0;
        return;
    }
    sweep.0 += 1;
    let speed = if input.held(Controls::FINE_AIM) {
        FINE_SPEED
    } else if sweep.0 > TICKS_BEFORE_SWEEP {
        SWEEPING_SPEED
    } else {
        STARTING_SPEED
    };
    if let Ok(mut worm) = worms.get_mut(turn.entity()) {
        worm.aim = worm.aim.raised(way * speed);
    }
}
