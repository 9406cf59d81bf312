//! The aiming buttons turn it in flight, and the player's time to retreat waits until it is gone.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use super::Behaviour;
use crate::controls::TickControls;
use crate::limits::{Checked, within};
use crate::schedule::{SimBuilder, SimSet};
use crate::turn::Turn;
use crate::{Controls, Phase, Projectile, Rules, Surroundings, Ticks};

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Steered {
    degrees_per_second: f32,
    /// For how much longer it answers.
    seconds: f32,
}

impl Behaviour for Steered {
    fn plugin(sim: &mut SimBuilder) {
        sim.add_systems(steer.run_if(any_with_component::<Self>).in_set(SimSet::Steer));
    }

    fn check(&self) -> Checked {
        within(self.degrees_per_second, 0.0..=720.0, "rate of turn")?;
        within(self.seconds, 0.0..=10.0, "time")
    }

    fn advance(&mut self, _: &mut Projectile, _: &Surroundings) {
        self.seconds -= Ticks::STEP;
    }
}

fn steer(
    input: Res<TickControls>,
    rules: Res<Rules>,
    mut turn: ResMut<Turn>,
    mut projectiles: Query<(&mut Projectile, &Steered)>,
) {
    for (mut projectile, steered) in &mut projectiles {
        if steered.seconds <= 0.0 || !matches!(turn.phase(), Phase::Retreat { .. }) {
            continue;
        }
        turn.retreat(&rules);
        let way =
            f32::from(input.axis(Controls::AIM_DOWN, Controls::AIM_UP)) * projectile.facing.sign();
        let (sin, cos) = libm::sincosf(way * steered.degrees_per_second.to_radians() * Ticks::STEP);
        projectile.velocity = Vec2::new(cos, sin).rotate(projectile.velocity);
    }
}
