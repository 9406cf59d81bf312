//! It calls a row of things down from the sky, or from a cavern's roof.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use super::bundle::Effect;
use super::parts::Traits;
use super::{Behaviour, Parts};
use crate::basics::{Checked, within};
use crate::bodies::Surroundings;
use crate::terrain::{Field, Terrain};
use crate::weapons::projectile::{Fate, Projectile};

/// In metres above the map: where the first starts, and how much higher each of the rest.
const ALTITUDE: f32 = 3.0;
const STAGGER: f32 = 2.2;
/// Ground this near the top of the map is a roof. They start this far beneath it, in metres.
const ROOF_GAP: f32 = 1.0;

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Raining {
    count: u8,
    /// In metres.
    spacing: f32,
    spawns: Box<Parts>,
    #[serde(skip)]
    starts: Vec<Vec2>,
}

impl Behaviour for Raining {
    fn check(&self) -> Checked {
        within(self.count, 1..=16, "number of fragments")?;
        within(self.spacing, 0.0..=10.0, "spacing")?;
        self.spawns.check()
    }

    fn describe(&self, traits: &mut Traits) {
        traits.add_fragments(self.count, &self.spawns);
        traits.falls_from_the_sky = true;
    }

    fn advance(&mut self, projectile: &mut Projectile, around: &Surroundings) {
        let start = |index: u8| {
            let place = f32::from(index) - f32::from(self.count - 1) / 2.0;
            let x = projectile.position.x + place * self.spacing * projectile.facing.sign();
            let sky = around.terrain.size().y + ALTITUDE + f32::from(index) * STAGGER;
            Vec2::new(x, under_roof(around.terrain, x).unwrap_or(sky))
        };
        self.starts = (0..self.count).map(start).collect();
        projectile.end(Fate::Burst);
    }

    fn burst(&self, projectile: &Projectile, effects: &mut Vec<Effect>) {
        effects.extend(self.starts.iter().map(|&position| {
            Projectile { position, ..*projectile }.fragment(&self.spawns, projectile.velocity)
        }));
    }
}

fn under_roof(terrain: &Terrain, x: f32) -> Option<f32> {
    let top = terrain.size().y - ROOF_GAP;
    let room = |y: f32| terrain.distance(Vec2::new(x, y));
    let mut heights = (0..(top / Field::CELL) as u32).map(|cells| top - cells as f32 * Field::CELL);
    (room(top) < 0.0).then(|| heights.find(|&y| room(y) > ROOF_GAP))?
}
