//! The jetpack: up lifts and left and right steer, while there is fuel.

use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use super::{Gear, Kind, Rider, Stretch, ToolTraits};
use crate::basics::{Checked, Ticks, within};
use crate::bodies::{Placed, Surroundings, Worm, is_footing};

/// In m/s², over and above the worm's weight.
const LIFT: f32 = 11.0;
const SIDE_THRUST: f32 = 13.0;
/// In m/s. It falls too slowly to be hurt.
const TOP_SPEED: Vec2 = Vec2::new(8.0, 7.0);
/// In m/s², so that letting go of the buttons stops it over a ledge.
const SIDE_DRAG: f32 = 7.0;
/// Steering burns this share of what lifting does.
const STEERING_THIRST: f32 = 0.2;
/// It stays this far below the top of the map, in metres, and so off a cavern's roof.
const CEILING_GAP: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spec {
    /// Of lift, on a full tank.
    seconds: f32,
}

impl Kind for Spec {
    fn check(&self) -> Checked {
        within(self.seconds, 0.5..=60.0, "time")
    }

    fn traits(&self) -> ToolTraits {
        ToolTraits { verb: "Put it on", flies: true, ..ToolTraits::default() }
    }

    fn gear(&self, _: &Placed<Worm>, _: &Surroundings) -> Option<Gear> {
        Some(Gear::Jetpack(Jetpack::full(self.seconds)))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Jetpack {
    /// In seconds of lift.
    fuel: f32,
    tank: f32,
    /// The way that it is pushing: -1, 0 or 1 sideways, and 0 or 1 upward.
    pub thrust: Vec2,
    /// It stands on the ground, and can take off again.
    pub is_parked: bool,
}

impl Jetpack {
    pub(super) fn full(tank: f32) -> Self {
        Self { fuel: tank, tank, thrust: Vec2::ZERO, is_parked: false }
    }

    /// From 1 down to 0.
    pub fn fuel_share(&self) -> f32 {
        self.fuel.max(0.0) / self.tank
    }

    pub(super) fn advance(
        &mut self,
        rider: &mut Rider,
        stick: Vec2,
        around: &Surroundings,
    ) -> Stretch {
        let lifts = stick.y > 0.0;
        if self.is_parked && !lifts {
            self.thrust = Vec2::ZERO;
            return Stretch::default();
        }
        self.thrust = Vec2::new(stick.x, f32::from(lifts));
        self.fuel -= (self.thrust.y + self.thrust.x.abs() * STEERING_THIRST) * Ticks::STEP;
        let has_headroom = rider.position.y < around.terrain.size().y - CEILING_GAP;
        let drag = SIDE_DRAG * Ticks::STEP;
        rider.velocity.x += match stick.x {
            0.0 => -rider.velocity.x.clamp(-drag, drag),
            way => way * SIDE_THRUST * Ticks::STEP,
        };
        rider.velocity.y += Ticks::STEP * if lifts { LIFT } else { -around.gravity };
        let fastest = if has_headroom { TOP_SPEED } else { TOP_SPEED.with_y(0.0) };
        rider.velocity = rider.velocity.clamp(-TOP_SPEED, fastest);
        let touch = rider.coast(0.0, around);
        self.is_parked = !lifts && touch.is_some_and(|touch| is_footing(touch.normal));
        if self.is_parked {
            rider.velocity = Vec2::ZERO;
        }
        let knock = touch.map_or(0.0, |touch| touch.speed);
        Stretch { is_last: self.fuel <= 0.0, knock, dug: None }
    }
}
