//! One change to the land. Later changes go on top of earlier ones.

use bevy::math::{Rect, Vec2};

use super::Field;
use super::outline::closest_point;

/// In metres.
const LONGEST_SHAPE: f32 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Dig(Shape),
    Fill(Shape),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Disc {
        centre: Vec2,
        radius: f32,
    },
    /// All that is within `radius` of a line.
    Capsule {
        ends: [Vec2; 2],
        radius: f32,
    },
    /// The same, with square ends.
    Beam {
        ends: [Vec2; 2],
        radius: f32,
    },
}

impl Edit {
    /// In one match: far beyond real play.
    pub const MOST: usize = 50_000;
    /// In metres.
    pub(crate) const WIDEST: f32 = 8.0;

    pub fn crater(centre: Vec2, radius: f32) -> Self {
        Self::Dig(Shape::Disc { centre, radius })
    }

    pub fn shape(self) -> Shape {
        let (Self::Dig(shape) | Self::Fill(shape)) = self;
        shape
    }

    /// All of the field that it can change. New ground makes even distant air less roomy.
    pub(super) fn reach(self) -> Rect {
        match self {
            Self::Dig(shape) => {
                // In this order of adding, on which recorded matches depend.
                let ([from, to], radius) = shape.spine();
                let reach = radius + Field::CELL;
                Rect { min: from.min(to) - reach, max: from.max(to) + reach }
            }
            Self::Fill(shape) => shape.bounds().inflate(Field::RANGE),
        }
    }

    /// Folds it into the fingerprint of the edits before it.
    pub(super) fn fingerprint(self, before: u64) -> u64 {
        let ([from, to], radius) = self.shape().spine();
        let kind = u8::from(matches!(self, Self::Fill(_)))
            + 2 * u8::from(matches!(self.shape(), Shape::Beam { .. }));
        let numbers = [from.x, from.y, to.x, to.y, radius, kind.into()];
        numbers.into_iter().fold(before ^ 1, |hash, number| {
            (hash ^ u64::from(number.to_bits())).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
        })
    }

    pub(crate) fn is_possible_within(self, world: Rect) -> bool {
        let ([from, to], radius) = self.shape().spine();
        let is_line = matches!(self.shape(), Shape::Disc { .. }) || from.distance(to) > 0.0;
        world.contains(from)
            && is_line
            && from.distance(to) <= LONGEST_SHAPE
            && (0.0..=Self::WIDEST).contains(&radius)
    }
}

impl Shape {
    /// Negative inside it.
    pub fn distance(self, point: Vec2) -> f32 {
        match self {
            Self::Disc { centre, radius } => point.distance(centre) - radius,
            Self::Capsule { ends, radius } => point.distance(closest_point(ends, point)) - radius,
            Self::Beam { ends: [from, to], radius } => {
                let (along, offset) = ((to - from).normalize(), point - from.midpoint(to));
                let local = Vec2::new(offset.dot(along), offset.perp_dot(along));
                let outside = local.abs() - Vec2::new(from.distance(to) / 2.0, radius);
                outside.max(Vec2::ZERO).length() + outside.max_element().min(0.0)
            }
        }
    }

    pub fn bounds(self) -> Rect {
        let ([from, to], radius) = self.spine();
        Rect { min: from.min(to) - radius, max: from.max(to) + radius }
    }

    fn spine(self) -> ([Vec2; 2], f32) {
        match self {
            Self::Disc { centre, radius } => ([centre; 2], radius),
            Self::Capsule { ends, radius } | Self::Beam { ends, radius } => (ends, radius),
        }
    }
}
