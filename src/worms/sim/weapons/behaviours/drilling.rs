//! Where it meets the land it bores straight on, and bursts beside a worm or when it is worn out.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use super::Behaviour;
use super::bundle::Effect;
use super::parts::Traits;
use crate::basics::{Checked, Ticks, within};
use crate::bodies::Surroundings;
use crate::terrain::Shape;
use crate::weapons::projectile::{Fate, Projectile};

/// In metres: the hole's radius, which is too tight for a worm, and how much is cut at a time.
const HOLE: f32 = 0.32;
const BITE: f32 = 0.7;
/// Underground, it bursts this near to the centre of a worm or a prop, in metres.
const SENSE: f32 = 1.3;

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Drilling {
    /// How many more metres it can bore.
    length: f32,
    /// Underground, in m/s.
    speed: f32,
    /// From before it touched anything.
    #[serde(skip)]
    heading: Vec2,
    /// Where the last bite began and ended.
    #[serde(skip)]
    cut: [Vec2; 2],
}

impl Behaviour for Drilling {
    fn check(&self) -> Checked {
        within(self.length, 0.5..=30.0, "length")?;
        within(self.speed, 3.0..=20.0, "speed")
    }

    fn describe(&self, traits: &mut Traits) {
        (traits.drills, traits.bursts_on_impact) = (true, true);
    }

    fn launch(&mut self, projectile: &Projectile) {
        self.heading = projectile.velocity.normalize_or(Vec2::NEG_Y);
    }

    fn advance(&mut self, projectile: &mut Projectile, around: &Surroundings) {
        if !projectile.is_underground {
            if projectile.touch.take().is_none() {
                return self.launch(projectile);
            }
            (projectile.is_underground, self.cut) = (true, [projectile.position; 2]);
        }
        projectile.velocity = self.heading * self.speed;
        projectile.position += projectile.velocity * Ticks::STEP;
        self.length -= self.speed * Ticks::STEP;
        let position = projectile.position;
        let mut near = around.obstacles_near(position, SENSE);
        if self.length <= 0.0 || near.any(|obstacle| projectile.meets(obstacle, SENSE)) {
            projectile.end(Fate::Burst);
        } else if position.y < around.water {
            projectile.end(Fate::Sunk);
        } else if position.distance(self.cut[1]) > BITE {
            // Its own hole reaches no further than this, so the test is of uncut land.
            let is_through = around.terrain.distance(position) > HOLE;
            (self.cut, projectile.is_underground) = ([self.cut[1], position], !is_through);
            projectile.pulses = true;
        }
    }

    fn pulse(&self, _: &Projectile, effects: &mut Vec<Effect>) {
        effects.push(Effect::Dig(Shape::Capsule { ends: self.cut, radius: HOLE }));
    }
}
