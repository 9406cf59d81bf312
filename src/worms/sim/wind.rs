//! The wind, which is new on each turn.

use bevy::ecs::prelude::*;
use rand::RngExt;

use super::{Dice, Rules};

/// The wind has this many strengths each way, as a gauge can show.
const STEPS: i8 = 10;

/// In m/s², positive to the right.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Wind(pub f32);

impl Wind {
    pub(super) fn roll(rules: &Rules, dice: &mut Dice) -> Self {
        let strength = f32::from(dice.0.random_range(-STEPS..=STEPS));
        // Adding zero turns a calm of -0 into 0.
        Self(rules.strongest_wind * strength / f32::from(STEPS) + 0.0)
    }
}

pub(super) fn change(rules: Res<Rules>, mut dice: ResMut<Dice>, mut wind: ResMut<Wind>) {
    if !rules.steady_wind {
        *wind = Wind::roll(&rules, &mut dice);
    }
}
