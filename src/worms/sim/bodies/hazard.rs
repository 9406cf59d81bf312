//! Fire and gas, which stay on the map for some turns. Neither kills.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use crate::basics::{Checked, ObjectId, within};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HazardKind {
    #[default]
    Fire,
    Gas,
}

/// As a scheme gives it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HazardSpec {
    pub kind: HazardKind,
    /// It reaches a worm whose centre is within this many metres.
    pub radius: f32,
    /// The health that fire takes at a time, or the doses of poison that gas gives.
    pub strength: u8,
    /// How many more ends of turns it is there for.
    pub(crate) turns: u8,
}

impl HazardSpec {
    pub(crate) fn check(&self) -> Checked {
        within(self.radius, 0.1..=10.0, "radius")?;
        within(self.turns, 1..=40, "number of turns")
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hazard {
    pub id: ObjectId,
    pub position: Vec2,
    pub spec: HazardSpec,
}

impl Hazard {
    pub fn reaches(&self, centre: Vec2) -> bool {
        self.position.distance(centre) < self.spec.radius
    }
}

/// Oldest first.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Hazards(pub Vec<Hazard>);

impl Hazards {
    pub(crate) const MOST: usize = 200;

    /// Only one fire and one cloud harm a worm at a time.
    pub(crate) fn reaching(&self, centre: Vec2) -> [Option<&Hazard>; 2] {
        [HazardKind::Fire, HazardKind::Gas].map(|kind| {
            self.0.iter().find(|hazard| hazard.spec.kind == kind && hazard.reaches(centre))
        })
    }
}
