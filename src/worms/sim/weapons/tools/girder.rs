//! The girder, which is built within reach wherever nothing is in the way.

use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use super::placement::{Misfit, Placement, Site};
use super::{Kind, ToolTraits};
use crate::basics::{Checked, within};
use crate::terrain::Shape;

/// Half a girder's thickness, and the gap that it leaves round worms and props. In metres.
const GIRDER_RADIUS: f32 = 0.28;

const ELBOW_ROOM: f32 = 0.15;

/// In metres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spec {
    length: f32,
    reach: f32,
}

impl Placement {
    pub fn beam(ends: [Vec2; 2]) -> Shape {
        Shape::Beam { ends, radius: GIRDER_RADIUS }
    }
}

impl Kind for Spec {
    fn check(&self) -> Checked {
        within(self.length, 1.0..=12.0, "length")?;
        within(self.reach, 2.0..=1000.0, "reach")
    }

    fn traits(&self) -> ToolTraits {
        ToolTraits {
            verb: "Build (ends the turn)",
            is_placed: true,
            beam_length: Some(self.length),
            reach: Some(self.reach),
            ..ToolTraits::default()
        }
    }

    fn placement(&self, site: &Site) -> Option<Placement> {
        let half = site.tilt.direction() * self.length / 2.0;
        let shape = Placement::beam([site.target - half, site.target + half]);
        let is_in_the_way = |&(centre, radius): &_| shape.distance(centre) < radius + ELBOW_ROOM;
        let misfits = [
            (site.target.distance(site.user) > self.reach, Misfit::OutOfReach),
            (site.around.terrain.distance(site.target) < 0.0, Misfit::InTheGround),
            (site.bodies.iter().any(is_in_the_way), Misfit::Occupied),
        ];
        let misfit = misfits.into_iter().find_map(|(holds, misfit)| holds.then_some(misfit));
        Some(Placement { shape, misfit })
    }
}
