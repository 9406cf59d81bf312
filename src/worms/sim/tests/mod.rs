//! The rules, as a player meets them.

mod alliances;
mod arsenal;
mod copies;
mod endgame;
mod gear;
mod land;
mod movement;
mod props;
mod turns;
mod weapons;
mod works;

use bevy::math::{Rect, Vec2};

use super::scenario::*;
use super::*;

/// Red at x = 20, and Blue out of harm's way.
fn duel() -> Stage {
    Stage::plain().worm(RED, 20.0).worm(BLUE, 95.0)
}

fn assert_near(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not {expected} ± {tolerance}");
}
