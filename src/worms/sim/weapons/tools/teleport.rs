//! The teleport, which goes wherever a worm has room and can land unhurt.

use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use super::placement::{Misfit, Placement, Site};
use super::{Kind, ToolTraits};
use crate::basics::Checked;
use crate::bodies::{Surroundings, Worm};
use crate::terrain::Shape;

/// A teleport that is pointed just into the ground arrives up to this many metres higher.
const LIFTS: [f32; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

const LONGEST_DROP: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spec {}

impl Kind for Spec {
    fn check(&self) -> Checked {
        Ok(())
    }

    fn traits(&self) -> ToolTraits {
        ToolTraits { verb: "Go there", is_placed: true, teleports: true, ..ToolTraits::default() }
    }

    fn placement(&self, site: &Site) -> Option<Placement> {
        let Surroundings { terrain, water, .. } = site.around;
        let has_room = |&centre: &Vec2| {
            terrain.distance(centre) > 0.0 && terrain.nearest(centre, Worm::RADIUS).is_none()
        };
        let arrival = LIFTS.map(|lift| site.target + Vec2::Y * lift).into_iter().find(has_room);
        let misfit = match arrival {
            None => Some(Misfit::InTheGround),
            Some(centre) if !site.is_on_the_map(centre) => Some(Misfit::OffTheMap),
            Some(centre) => match terrain.drop_ball(centre, Worm::RADIUS, water) {
                Some((ground, _)) => {
                    (centre.y - ground.y > LONGEST_DROP).then_some(Misfit::TooHigh)
                }
                None => Some(Misfit::OverWater),
            },
        };
        let shape = Shape::Disc { centre: arrival.unwrap_or(site.target), radius: Worm::RADIUS };
        Some(Placement { shape, misfit })
    }
}
