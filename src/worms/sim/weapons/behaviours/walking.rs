//! It walks as a worm does, hops over what is in its way, and bursts on reaching an enemy.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use super::Behaviour;
use super::parts::Traits;
use crate::basics::{Checked, Ticks, within};
use crate::bodies::{
    Ball, Flight, Step, Surroundings, Touch, WALK_STEP, Worm, comes_to_rest, seat, step,
};
use crate::weapons::projectile::{Fate, Projectile};

/// It bursts this near to an enemy, centre to centre, in metres.
const BITING_RANGE: f32 = 0.9;
/// Forward and up, in m/s.
const HOP: Vec2 = Vec2::new(2.4, 8.5);
/// If a hop got it less far than this, in metres, it turns round at the next wall.
const LEAST_PROGRESS: f32 = 0.6;

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Walking {
    /// In m/s.
    speed: f32,
    #[serde(skip)]
    is_on_foot: bool,
    /// Metres that it is due to walk.
    #[serde(skip)]
    owed: f32,
    #[serde(skip)]
    last_hop_at: Option<Vec2>,
}

impl Behaviour for Walking {
    fn check(&self) -> Checked {
        within(self.speed, 0.5..=10.0, "speed")
    }

    fn describe(&self, traits: &mut Traits) {
        traits.walking_speed = Some(self.speed);
    }

    fn advance(&mut self, projectile: &mut Projectile, around: &Surroundings) {
        if self.is_on_foot {
            self.walk(projectile, around);
        } else {
            self.fall(projectile, around);
        }
        let (position, team) = (projectile.position, projectile.shooter.team());
        let is_at_victim = around.obstacles_near(position, BITING_RANGE).any(|obstacle| {
            obstacle.worm.is_some_and(|worm| !around.sides.are_allies(worm.team(), team))
                && obstacle.position.distance(position) < BITING_RANGE
        });
        if is_at_victim {
            projectile.end(Fate::Burst);
        } else if position.y < around.water {
            projectile.end(Fate::Sunk);
        }
    }
}

impl Walking {
    fn walk(&mut self, projectile: &mut Projectile, around: &Surroundings) {
        projectile.velocity = Vec2::X * projectile.facing.sign() * self.speed;
        projectile.touch = Some(Touch { normal: Vec2::Y, speed: 0.0 });
        self.owed += self.speed * Ticks::STEP;
        while self.is_on_foot && self.owed >= WALK_STEP {
            self.owed -= WALK_STEP;
            match step(around.terrain, projectile.position, projectile.facing) {
                Step::To(next) => projectile.position = next,
                Step::Falls { from, .. } => (projectile.position, self.is_on_foot) = (from, false),
                Step::Blocked => self.hop_or_turn(projectile),
            }
        }
    }

    fn hop_or_turn(&mut self, projectile: &mut Projectile) {
        let here = projectile.position;
        if self.last_hop_at.take().is_some_and(|last| last.distance(here) < LEAST_PROGRESS) {
            projectile.facing = projectile.facing.reversed();
        } else {
            projectile.velocity = HOP.with_x(HOP.x * projectile.facing.sign());
            (self.is_on_foot, self.last_hop_at) = (false, Some(here));
        }
    }

    fn fall(&mut self, projectile: &mut Projectile, around: &Surroundings) {
        let ball = Ball { radius: Worm::RADIUS, bounce: 0.0, friction: 0.0 };
        let before = projectile.velocity;
        // It keeps scrabbling forward, which takes it over the top of a wall.
        let forward = projectile.facing.sign();
        let velocity = before.with_x(forward * (before.x * forward).max(HOP.x / 2.0));
        let mut flight = Flight { position: projectile.position, velocity };
        projectile.touch =
            flight.advance(ball, Vec2::NEG_Y * around.gravity, around.terrain, [].iter());
        (projectile.position, projectile.velocity) = (flight.position, flight.velocity);
        let lands = |touch: Touch| comes_to_rest(false, [before, flight.velocity], touch.normal);
        if projectile.touch.is_some_and(lands) {
            projectile.position = seat(around.terrain, flight.position, Worm::RADIUS);
            self.is_on_foot = true;
        }
    }
}
