//! The way that a worm faces, and its crosshair, which moves in notches.

use std::f32::consts::FRAC_PI_2;

use bevy::math::Vec2;

use crate::basics::Controls;

/// A notch is a quarter of a degree.
const NOTCHES_TO_VERTICAL: i16 = 360;
/// In notches a tick.
pub(crate) const SWEEPING_SPEED: i16 = 5;

/// Elevation above the horizontal, on whichever side the worm faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim(pub i16);

impl Aim {
    pub(crate) const AT_EASE: Self = Self(NOTCHES_TO_VERTICAL / 3);
    const NOTCH: f32 = FRAC_PI_2 / NOTCHES_TO_VERTICAL as f32;

    /// The notch nearest to an elevation in radians.
    pub fn nearest(radians: f32) -> Self {
        Self(0).raised((radians / Self::NOTCH).round() as i16)
    }

    /// The notch that points most nearly along `direction`, for a worm that faces that way.
    pub fn along(direction: Vec2) -> Self {
        Self::nearest(libm::atan2f(direction.y, direction.x.abs()))
    }

    pub(crate) fn raised(self, notches: i16) -> Self {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    Left,
    Right,
}

impl Facing {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The way to face something that lies `offset` metres to the right.
    pub fn toward(offset: f32) -> Self {
        if offset < 0.0 { Self::Left } else { Self::Right }
    }

    pub fn sign(self) -> f32 {
        match self {
            Self::Left => -1.0,
            Self::Right => 1.0,
        }
    }

    pub fn reversed(self) -> Self {
        Self::toward(-self.sign())
    }

    pub fn button(self) -> Controls {
        match self {
            Self::Left => Controls::LEFT,
            Self::Right => Controls::RIGHT,
        }
    }
}
