//! It follows an arc, and bounces off the land, worms and props.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use super::Behaviour;
use super::parts::Traits;
use crate::basics::{Checked, Ticks, within};
use crate::bodies::{Ball, Flight, Obstacle, Surroundings, Worm};
use crate::weapons::projectile::{Fate, Projectile};

const FRICTION: f32 = 0.35;

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Flying {
    /// Whether the wind bends it.
    wind: bool,
    /// The share of its speed into a surface that it gets back.
    bounce: f32,
    /// Its friction, if not the usual. With little, it runs downhill.
    grip: Option<f32>,
    /// It goes past worms and props, as they go past one another.
    past_bodies: bool,
    /// It starts inside the worm that fires it, and passes through whatever holds this point.
    #[serde(skip)]
    origin: Option<Vec2>,
}

impl Behaviour for Flying {
    fn check(&self) -> Checked {
        within(self.grip.unwrap_or(FRICTION), 0.0..=2.0, "grip")?;
        within(self.bounce, 0.0..=0.9, "bounce")
    }

    fn describe(&self, traits: &mut Traits) {
        (traits.flies, traits.feels_wind) = (true, self.wind);
    }

    fn launch(&mut self, projectile: &Projectile) {
        self.origin = Some(projectile.position);
    }

    #[inline]
    fn advance(&mut self, projectile: &mut Projectile, around: &Surroundings) {
        if projectile.is_underground {
            return;
        }
        let friction = self.grip.unwrap_or(FRICTION);
        let pull = Vec2::new(if self.wind { around.wind } else { 0.0 }, -around.gravity);
        let ball = Ball { radius: Projectile::RADIUS, bounce: self.bounce, friction };
        let mut flight = Flight { position: projectile.position, velocity: projectile.velocity };
        let obstacles = self.obstacles_ahead(flight, around);
        projectile.touch = flight.advance(ball, pull, around.terrain, obstacles);
        (projectile.position, projectile.velocity) = (flight.position, flight.velocity);
        if projectile.position.y < around.water {
            projectile.end(Fate::Sunk);
        }
    }
}

impl Flying {
    /// Those that it could reach within this tick.
    #[inline]
    fn obstacles_ahead<'a>(
        &mut self,
        Flight { position, velocity }: Flight,
        around: &Surroundings<'a>,
    ) -> impl Iterator<Item = &'a Obstacle> + use<'a> {
        let clear_of_origin = 2.0 * Worm::RADIUS + Projectile::RADIUS;
        self.origin
            .take_if(|origin| origin.distance(position) > clear_of_origin + Projectile::RADIUS);
        let (origin, past_bodies) = (self.origin, self.past_bodies);
        let holds_origin = move |obstacle: &Obstacle| {
            origin.is_some_and(|origin| {
                origin.distance(obstacle.position) < obstacle.radius + Projectile::RADIUS
            })
        };
        let stride = (velocity.abs().element_sum() + 1.0) * Ticks::STEP + Projectile::RADIUS;
        around
            .obstacles_near(position, stride)
            .filter(move |obstacle| !past_bodies && !holds_origin(obstacle))
    }
}
