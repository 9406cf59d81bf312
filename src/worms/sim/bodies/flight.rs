//! A ball in flight, swept against the land.
//!
//! Projectiles fly by this and not in Rapier, so that the AI can try hundreds of shots a turn with
//! the very code that will fly the one it picks.

use bevy::math::Vec2;

use super::obstacles::Obstacle;
use crate::basics::Ticks;
use crate::terrain::Terrain;

/// Gentler knocks than this, in m/s, are not announced.
pub(crate) const AUDIBLE_KNOCK: f32 = 1.5;
/// How far a ball may stay sunk in a surface, in metres.
const SINKING: f32 = 0.01;
/// A ball that arrives more slowly than this, in m/s, does not bounce.
const SLOWEST_BOUNCE: f32 = 1.0;

#[derive(Clone, Copy)]
pub(crate) struct Ball {
    pub(crate) radius: f32,
    pub(crate) bounce: f32,
    pub(crate) friction: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Touch {
    pub(crate) normal: Vec2,
    /// Into the surface, in m/s.
    pub(crate) speed: f32,
}

#[derive(Clone, Copy)]
pub(crate) struct Flight {
    pub(crate) position: Vec2,
    pub(crate) velocity: Vec2,
}

impl Flight {
    /// Flies for one tick, exactly along the parabola, or as far as the first thing in the way.
    #[inline]
    pub(crate) fn advance<'a>(
        &mut self,
        ball: Ball,
        pull: Vec2,
        terrain: &Terrain,
        mut obstacles: impl Iterator<Item = &'a Obstacle>,
    ) -> Option<Touch> {
        let start = self.position;
        let travel = (self.velocity + pull * (Ticks::STEP / 2.0)) * Ticks::STEP;
        self.velocity += pull * Ticks::STEP;
        self.position = start + travel;
        let distance = travel.length();
        let near = obstacles.next();
        if near.is_none() && terrain.is_surely_clear(start, distance + ball.radius) {
            return None;
        }
        let near = near
            .map_or_else(Vec::new, |first| [first].into_iter().chain(obstacles).copied().collect());
        self.sweep(ball, (start, travel), terrain, &near)
    }

    fn sweep(
        &mut self,
        ball: Ball,
        (start, travel): (Vec2, Vec2),
        terrain: &Terrain,
        obstacles: &[Obstacle],
    ) -> Option<Touch> {
        let distance = travel.length();
        // Probes are closer together than the radius, so the centre never crosses a surface.
        let probes = (distance / (0.8 * ball.radius)) as u32 + 1;
        let mut clear = start;
        for probe in 1..=probes {
            let centre = start + travel * (probe as f32 / probes as f32);
            if let Some((normal, depth)) = overlap(centre, ball.radius, terrain, obstacles) {
                let freed = centre + normal * depth;
                let is_pinched = terrain.nearest(freed, ball.radius - SINKING).is_some();
                self.position = if is_pinched { clear } else { freed };
                let touch = self.rebound(ball, normal);
                if is_pinched && touch.speed < SLOWEST_BOUNCE {
                    self.velocity /= 2.0;
                }
                return Some(touch);
            }
            clear = centre;
        }
        None
    }

    fn rebound(&mut self, ball: Ball, normal: Vec2) -> Touch {
        let speed = (-self.velocity.dot(normal)).max(0.0);
        let sliding = self.velocity + normal * speed;
        let bounce = if speed > SLOWEST_BOUNCE { ball.bounce } else { 0.0 };
        let braking = sliding.clamp_length_max(ball.friction * speed * (1.0 + bounce));
        self.velocity = sliding - braking + normal * speed * bounce;
        Touch { normal, speed }
    }
}

/// The way out of whatever a ball has run into, and how far it is.
fn overlap(
    centre: Vec2,
    radius: f32,
    terrain: &Terrain,
    obstacles: &[Obstacle],
) -> Option<(Vec2, f32)> {
    let ground = terrain.nearest(centre, radius);
    ground.map(|ground| (ground.normal, radius - ground.distance)).or_else(|| {
        obstacles.iter().find_map(|obstacle| {
            let away = centre - obstacle.position;
            let depth = radius + obstacle.radius - away.length();
            (depth > 0.0).then(|| (away.normalize_or(Vec2::Y), depth.min(radius / 2.0)))
        })
    })
}
