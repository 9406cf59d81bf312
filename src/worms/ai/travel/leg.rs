//! The pieces of a route.

use bevy::math::Vec2;
use worms_sim::{Facing, Jump, Ticks};

use super::trip::Trip;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Manoeuvre {
    Walk,
    /// Walk over an edge.
    Drop,
    Jump(Jump),
    Ride(Trip),
}

/// One move, and where it ends.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leg {
    pub(super) kind: Manoeuvre,
    pub(super) facing: Facing,
    pub(crate) to: Vec2,
}

/// A place that the worm can reach.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stand {
    pub(crate) position: Vec2,
    pub(crate) time: Ticks,
    /// What the gear on the way costs, in points of damage to an enemy.
    pub(crate) fare: f32,
    /// The index of the stand before it, and the way from there.
    pub(super) reached_by: Option<(usize, Leg)>,
}
