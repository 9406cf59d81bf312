//! The controls, which are the only way into a match.

use std::ops::{BitOr, BitOrAssign};

use bevy::ecs::prelude::*;
use bevy::math::Vec2;

use super::TeamId;
use super::ids::WeaponId;
use super::schedule::SimBuilder;

pub(crate) fn plugin(sim: &mut SimBuilder) {
    sim.add_turn_state::<TickControls>();
}

/// What a player does during one tick.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    /// One bit for each that is held down.
    pub buttons: u16,
    pub weapon: Option<WeaponId>,
    /// It stands for the rest of the turn, or until there is another.
    pub target: Option<Target>,
    /// Only a referee gives one, and only when [`Match::is_about_to_hand_over`](crate::Match::is_about_to_hand_over).
    pub ruling: Option<Ruling>,
}

/// What a referee decides once a turn's player can do no more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ruling {
    /// Seeds the dice afresh, so that no player can foresee the next crate or wind.
    pub dice: u32,
    /// One bit for each team that gives up.
    pub resigned: u8,
}

impl Ruling {
    pub fn has_resigned(self, team: TeamId) -> bool {
        self.resigned >> team.0 & 1 == 1
    }
}

/// A place on the map, in whole steps, so that it means the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target(pub [i16; 2]);

impl Target {
    const STEPS_PER_METRE: f32 = 8.0;

    pub fn nearest(position: Vec2) -> Self {
        Self((position * Self::STEPS_PER_METRE).round().to_array().map(|steps| steps as i16))
    }

    pub fn position(self) -> Vec2 {
        Vec2::from(self.0.map(f32::from)) / Self::STEPS_PER_METRE
    }
}

impl Controls {
    pub const NONE: Self = Self::holding(0);
    /// A tap turns the worm round on the spot; holding walks.
    pub const LEFT: Self = Self::holding(1);
    pub const RIGHT: Self = Self::holding(1 << 1);
    pub const AIM_UP: Self = Self::holding(1 << 2);
    pub const AIM_DOWN: Self = Self::holding(1 << 3);
    pub const FINE_AIM: Self = Self::holding(1 << 4);
    /// Pressed twice, or together with `AIM_UP`, it is a back-flip. It also lets go of any gear.
    pub const JUMP: Self = Self::holding(1 << 5);
    /// Hold to charge, let go to fire. Weapons that need no charge fire on the press.
    pub const FIRE: Self = Self::holding(1 << 6);
    /// Each press selects the next weapon that has ammunition.
    pub const NEXT_WEAPON: Self = Self::holding(1 << 7);
    /// Each press lengthens the fuse by a second, round and round, or turns a girder.
    pub const FUSE: Self = Self::holding(1 << 8);
    pub const SKIP: Self = Self::holding(1 << 9);

    /// Every button, with its name.
    pub const BUTTONS: [(Self, &str); 10] = [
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

    const fn holding(buttons: u16) -> Self {
        Self { buttons, weapon: None, target: None, ruling: None }
    }

    /// Takes up a weapon, if the team has any of it.
    pub fn choosing(weapon: WeaponId) -> Self {
        Self { weapon: Some(weapon), ..Self::NONE }
    }

    pub fn pointing_at(target: Target) -> Self {
        Self { target: Some(target), ..Self::NONE }
    }

    /// Whether all the buttons of `other` are held.
    pub fn contains(self, other: Self) -> bool {
        self.buttons & other.buttons == other.buttons
    }

    /// 1, -1, or 0 when both buttons or neither are held.
    pub(crate) fn axis(self, negative: Self, positive: Self) -> i16 {
        i16::from(self.contains(positive)) - i16::from(self.contains(negative))
    }

    /// These controls if `held`, and none otherwise.
    pub fn when(self, held: bool) -> Self {
        if held { self } else { Self::NONE }
    }
}

impl BitOr for Controls {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self {
            buttons: self.buttons | other.buttons,
            weapon: self.weapon.or(other.weapon),
            target: self.target.or(other.target),
            ruling: self.ruling.or(other.ruling),
        }
    }
}

impl BitOrAssign for Controls {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// This tick's buttons and the last tick's, to tell a press from a hold.
#[derive(Resource, Clone)]
pub(crate) struct TickControls {
    now: Controls,
    before: Controls,
}

impl Default for TickControls {
    /// A button still down from the last turn must be let go before it counts as pressed.
    fn default() -> Self {
        Self { now: Controls::holding(u16::MAX), before: Controls::holding(u16::MAX) }
    }
}

impl TickControls {
    pub(crate) fn advance(&mut self, controls: Controls) {
        let target = controls.target.or(self.now.target);
        self.before = std::mem::replace(&mut self.now, Controls { target, ..controls });
    }

    pub(crate) fn now(&self) -> Controls {
        self.now
    }

    pub(crate) fn weapon(&self) -> Option<WeaponId> {
        self.now.weapon
    }

    pub(crate) fn target(&self) -> Option<Target> {
        self.now.target
    }

    pub(crate) fn held(&self, button: Controls) -> bool {
        self.now.contains(button)
    }

    pub(crate) fn pressed(&self, button: Controls) -> bool {
        self.now.contains(button) && !self.before.contains(button)
    }

    pub(crate) fn any_pressed(&self) -> bool {
        self.now.buttons & !self.before.buttons != 0 || self.now.weapon.is_some()
    }

    pub(crate) fn axis(&self, negative: Controls, positive: Controls) -> i16 {
        self.now.axis(negative, positive)
    }
}
