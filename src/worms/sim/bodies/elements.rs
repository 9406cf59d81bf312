//! The wind, which is new on each turn, the water and gravity.

use bevy::ecs::prelude::*;
use rand::RngExt;

use crate::basics::Dice;

/// In m/s², positive to the right.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Wind(pub f32);

/// Its height, in metres.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Water(pub f32);

/// Downward, in m/s².
#[derive(Resource)]
pub(crate) struct Gravity(pub(crate) f32);

/// The wind has this many strengths each way, as a gauge can show.
const STEPS: i8 = 10;

impl Wind {
    pub(crate) fn roll(strongest: f32, dice: &mut Dice) -> Self {
        let strength = f32::from(dice.0.random_range(-STEPS..=STEPS));
        // Adding zero turns a calm of -0 into 0.
        Self(strongest * strength / f32::from(STEPS) + 0.0)
    }
}
