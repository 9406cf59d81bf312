//! Where a tool that is pointed at a place would act, and why it cannot.

use std::f32::consts::PI;

use bevy::ecs::prelude::*;
use bevy::math::{Rect, Vec2};

use crate::bodies::Surroundings;
use crate::terrain::Shape;

/// Nothing is placed nearer than this to the map's edge or the water, in metres.
const MARGIN: f32 = 0.6;

/// A girder's angle, in steps anticlockwise from level. The fuse button turns it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tilt(u8);

impl Tilt {
    const STEPS: u8 = 6;
    pub const LEVEL: Self = Self(0);
    pub const UPRIGHT: Self = Self(Self::STEPS / 2);

    pub(crate) fn turn(&mut self) {
        self.0 = (self.0 + 1) % Self::STEPS;
    }

    pub(super) fn direction(self) -> Vec2 {
        let (sin, cos) = libm::sincosf(PI * f32::from(self.0) / f32::from(Self::STEPS));
        Vec2::new(cos, sin)
    }
}

/// What a tool would do at a place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// A disc where the worm would arrive, or the girder's beam.
    pub shape: Shape,
    pub misfit: Option<Misfit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    OffTheMap,
    InTheGround,
    OverWater,
    /// The fall would hurt.
    TooHigh,
    OutOfReach,
    /// A worm or a prop is there.
    Occupied,
}

/// A place that a worm points at, with all that is round it.
pub(crate) struct Site<'a> {
    pub(crate) user: Vec2,
    pub(crate) target: Vec2,
    pub(crate) tilt: Tilt,
    /// The centre and radius of every worm and prop.
    pub(crate) bodies: Vec<(Vec2, f32)>,
    pub(crate) around: Surroundings<'a>,
}

impl Site<'_> {
    pub(super) fn is_on_the_map(&self, point: Vec2) -> bool {
        let Surroundings { terrain, water, .. } = self.around;
        Rect::from_corners(Vec2::Y * water, terrain.size()).inflate(-MARGIN).contains(point)
    }
}
