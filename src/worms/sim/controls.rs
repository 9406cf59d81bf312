//! The buttons, which are the only way into a match.

use std::ops::{BitOr, BitOrAssign};

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

/// The set of buttons held down during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Controls(u16);

impl Controls {
    pub(crate) const NONE: Self = Self(0);
    /// A tap turns the worm round on the spot; holding walks.
    pub(crate) const LEFT: Self = Self(1);
    pub(crate) const RIGHT: Self = Self(1 << 1);
    pub(crate) const AIM_UP: Self = Self(1 << 2);
    pub(crate) const AIM_DOWN: Self = Self(1 << 3);
    pub(crate) const FINE_AIM: Self = Self(1 << 4);
    /// Pressed twice, or together with `AIM_UP`, it is a back-flip.
    pub(crate) const JUMP: Self = Self(1 << 5);
    /// Hold to charge, let go to fire. Weapons that need no charge fire on the press.
    pub(crate) const FIRE: Self = Self(1 << 6);
    /// Each press selects the next weapon that has ammunition.
    pub(crate) const NEXT_WEAPON: Self = Self(1 << 7);
    /// Each press lengthens the fuse by a second, round and round.
    pub(crate) const FUSE: Self = Self(1 << 8);
    pub(crate) const SKIP: Self = Self(1 << 9);

    /// Every button, with its name.
    pub(crate) const BUTTONS: [(Self, &str); 10] = [
        (Self::LEFT, "left"),
        (Self::RIGHT, "right"),
        (Self::AIM_UP, "aim up"),
        (Self::AIM_DOWN, "aim down"),
        (Self::FINE_AIM, "fine aim"),
        (Self::JUMP, "jump"),
        (Self::FIRE, "fire"),
        (Self::NEXT_WEAPON, "next weapon"),
        (Self::FUSE, "fuse"),
        (Self::SKIP, "skip"),
    ];

    pub(crate) fn contains(self, buttons: Self) -> bool {
        self.0 & buttons.0 == buttons.0
    }

    /// These buttons if `held`, and none otherwise.
    pub(crate) fn when(self, held: bool) -> Self {
        if held { self } else { Self::NONE }
    }
}

impl BitOr for Controls {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Controls {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// This tick's buttons and the last tick's, to tell a press from a hold.
#[derive(Resource)]
pub(super) struct Input {
    now: Controls,
    before: Controls,
}

impl Default for Input {
    /// A button still down from the last turn must be let go before it counts as pressed.
    fn default() -> Self {
        Self { now: Controls(u16::MAX), before: Controls(u16::MAX) }
    }
}

impl Input {
    pub(super) fn advance(&mut self, controls: Controls) {
        self.before = std::mem::replace(&mut self.now, controls);
    }

    pub(super) fn held(&self, button: Controls) -> bool {
        self.now.contains(button)
    }

    pub(super) fn pressed(&self, button: Controls) -> bool {
        self.now.contains(button) && !self.before.contains(button)
    }

    pub(super) fn any_pressed(&self) -> bool {
        self.now.0 & !self.before.0 != 0
    }

    /// 1, -1, or 0 when both buttons or neither are held.
    pub(super) fn axis(&self, negative: Controls, positive: Controls) -> i16 {
        i16::from(self.held(positive)) - i16::from(self.held(negative))
    }
}
