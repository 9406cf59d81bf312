//! Where worms and props are, and how they are moving.

use std::ops::Deref;

use bevy::ecs::prelude::*;
use bevy::math::Vec2;

/// Names a prop or a projectile. Never used twice in a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ObjectId(pub(in crate::worms) u32);

/// The last that was given out.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ObjectIds(pub(in crate::worms) ObjectId);

impl ObjectIds {
    pub(super) fn next(&mut self) -> ObjectId {
        self.0.0 = self.0.0.wrapping_add(1);
        self.0
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Motion {
    #[default]
    Standing,
    Walking,
    /// About to jump.
    Crouching,
    /// Jumping or dropping. It will land on its feet.
    Airborne,
    /// Thrown. It will bounce and slide.
    Tumbling,
}

impl Motion {
    pub(crate) fn is_grounded(self) -> bool {
        !matches!(self, Self::Airborne | Self::Tumbling)
    }
}

/// A ball that rests on the land or is loose in Rapier. Only the land holds it up.
#[derive(Component, Clone, Copy, Debug)]
pub(super) struct Body {
    pub(super) position: Vec2,
    pub(super) velocity: Vec2,
    pub(super) motion: Motion,
    pub(super) radius: f32,
}

impl Body {
    pub(super) fn at_rest(position: Vec2, radius: f32) -> Self {
        Self { position, velocity: Vec2::ZERO, motion: Motion::Standing, radius }
    }

    pub(super) fn holding<T>(&self, item: T) -> Placed<T> {
        Placed { item, position: self.position, velocity: self.velocity, motion: self.motion }
    }
}

/// A copy of a worm or a prop, with its whereabouts. It derefs to the worm or prop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Placed<T> {
    pub(crate) item: T,
    pub(crate) position: Vec2,
    pub(crate) velocity: Vec2,
    pub(crate) motion: Motion,
}

impl<T> Placed<T> {
    pub(crate) fn at_rest(item: T, position: Vec2) -> Self {
        Self { item, position, velocity: Vec2::ZERO, motion: Motion::Standing }
    }
}

impl<T> Deref for Placed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.item
    }
}
