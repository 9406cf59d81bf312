//! The pieces of a route.

use bevy::math::Vec2;

use super::trip::Trip;
use crate::worms::sim::{Facing, Jump, Ticks};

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
pub(in crate::worms::ai) struct Leg {
    pub(super) kind: Manoeuvre,
    pub(super) facing: Facing,
    pub(in crate::worms::ai) to: Vec2,
}

/// A place that the worm can reach.
#[derive(Clone, Copy, Debug)]
pub(in crate::worms::ai) struct Stand {
    pub(in crate::worms::ai) position: Vec2,
    pub(in crate::worms::ai) time: Ticks,
    /// What the gear on the way costs, in points of damage to an enemy.
    pub(in crate::worms::ai) fare: f32,
    /// The index of the stand before it, and the way from there.
    pub(super) reached_by: Option<(usize, Leg)>,
}
