//! Where worms and props are, and how they are moving.

use std::ops::Deref;

use bevy::ecs::prelude::*;
use bevy::math::Vec2;

use crate::basics::Ticks;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Motion {
    #[default]
    Standing,
    Walking,
    /// About to jump.
    Crouching,
    /// Jumping or dropping. It will land on its feet.
    Airborne,
    /// Thrown. It will bounce and slide.
    Tumbling,
    /// A crate under its parachute.
    Floating,
    /// A worm on a rope or the like, which moves it in Rapier's place.
    Carried,
}

impl Motion {
    pub fn is_grounded(self) -> bool {
        matches!(self, Self::Standing | Self::Walking | Self::Crouching)
    }
}

/// What a body is to Rapier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// A ball that never turns, and meets only the land.
    Upright,
    Rolling,
    Toppling,
}

/// A ball that rests on the land or is loose in Rapier. Only the land holds it up.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Body {
    pub(crate) position: Vec2,
    pub(crate) velocity: Vec2,
    pub(crate) motion: Motion,
    pub(crate) radius: f32,
    pub(crate) form: Form,
    /// In radians a second, anticlockwise.
    pub(crate) spin: f32,
    /// For how long one that turns has hardly moved.
    pub(crate) slow_for: Ticks,
}

impl Body {
    pub(crate) fn at_rest(position: Vec2, radius: f32) -> Self {
        let (velocity, motion, form) = (Vec2::ZERO, Motion::Standing, Form::Upright);
        Self { position, velocity, motion, radius, form, spin: 0.0, slow_for: Ticks(0) }
    }

    pub(crate) fn stop_at(&mut self, position: Vec2) {
        *self = Self { form: self.form, ..Self::at_rest(position, self.radius) };
    }

    /// Whether Rapier turns it as it now moves.
    pub(crate) fn turns(&self) -> bool {
        self.form != Form::Upright && self.motion != Motion::Floating
    }

    pub(crate) fn holding<T>(&self, item: T) -> Placed<T> {
        let Self { position, velocity, motion, spin, .. } = *self;
        Placed { item, position, velocity, motion, spin }
    }
}

/// A copy of a worm or a prop, with its whereabouts. It derefs to the worm or prop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed<T> {
    pub item: T,
    pub position: Vec2,
    pub velocity: Vec2,
    pub motion: Motion,
    /// In radians a second, anticlockwise. Only a lively barrel or crate has any.
    pub spin: f32,
}

impl<T> Placed<T> {
    pub fn at_rest(item: T, position: Vec2) -> Self {
        Self { item, position, velocity: Vec2::ZERO, motion: Motion::Standing, spin: 0.0 }
    }
}

impl<T> Deref for Placed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.item
    }
}
