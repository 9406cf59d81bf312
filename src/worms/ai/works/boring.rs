//! Which way to cut a tunnel, and where to stop. A shot's `target` is the place to stop.

use bevy::math::Vec2;
use worms_sim::{Aim, Controls, Facing, Gear, Placed, Ride, Shot, Worm};

use super::Predicament;
use crate::situation::least_by;

/// For each metre nearer to an enemy.
const TUNNEL_WORTH: f32 = 1.0;
/// A foxhole is at least this long and ends at least this far above the water, in metres.
const FOXHOLE_LENGTH: f32 = 1.8;
const FOXHOLE_HEIGHT: f32 = 4.0;
const FOXHOLE_DEGREES: f32 = -20.0;
/// It thinks of stopping a tunnel every so many metres, but not at the first few such places.
const STOP_SPACING: f32 = 0.5;
const LEAST_TUNNEL: usize = 3;
/// A bore that stops with air this far ahead, in metres, is through.
const BREAKTHROUGH: f32 = 1.8;
/// Metres below the worm at which it wants rock, and the m/s that it has if it falls through.
const FLOOR_PROBES: [f32; 3] = [1.0, 1.5, 1.9];
const FALL_THROUGH_SPEED: f32 = 6.0;
/// Elevations to try besides the straight line, in degrees.
const TUNNEL_DEGREES: [f32; 2] = [0.0, 40.0];

impl Predicament<'_> {
    pub(super) fn tunnel(&self) -> Option<(Shot, f32)> {
        let from = self.blank.from;
        let others = TUNNEL_DEGREES.map(|degrees| Aim::nearest(degrees.to_radians()));
        let aims = [Aim::along(self.enemy - from)].into_iter().chain(others);
        let tunnels = aims.filter_map(|aim| {
            let shot = Shot { aim, ..self.blank };
            let path = self.path_of_bore(shot);
            let (stop, end) = least_by(path.into_iter().skip(LEAST_TUNNEL).rev(), |(_, end)| {
                end.distance(self.enemy)
            })?;
            let gain = from.distance(self.enemy) - end.distance(self.enemy);
            Some((Shot { target: Some(stop), ..shot }, gain * TUNNEL_WORTH))
        });
        least_by(tunnels, |(_, worth)| -worth)
    }

    /// Just far enough into the land to be out of the way.
    pub(super) fn dig_in(&self) -> Option<Shot> {
        let is_deep_enough = |&(stop, end): &(Vec2, Vec2)| {
            let depth = -self.game.terrain().distance(stop);
            stop == end
                && depth > Worm::RADIUS
                && stop.distance(self.blank.from) > FOXHOLE_LENGTH
                && stop.y > self.game.water() + FOXHOLE_HEIGHT
        };
        let aim = Aim::nearest(FOXHOLE_DEGREES.to_radians());
        Facing::BOTH.into_iter().find_map(|facing| {
            let shot = Shot { facing, aim, ..self.blank };
            let (stop, _) = self.path_of_bore(shot).into_iter().find(is_deep_enough)?;
            Some(Shot { target: Some(stop), ..shot })
        })
    }

    /// Each place in the rock at which it could safely stop, and where it would then come to rest.
    fn path_of_bore(&self, Shot { from, facing, aim, .. }: Shot) -> Vec<(Vec2, Vec2)> {
        let (game, around) = (self.game, self.situation.around(self.game));
        let mut worm = Placed::at_rest(self.situation.me.item, from);
        (worm.item.facing, worm.item.aim) = (facing, aim);
        let ride =
            game.weapon(self.blank.weapon).tool.and_then(|tool| Ride::begin(tool, &worm, &around));
        let Some(mut ride) = ride else { return Vec::new() };
        let (mut path, mut last) = (Vec::new(), from);
        while !ride.advance(Controls::NONE, &around).is_last {
            let next = ride.rider.position;
            if !self.situation.is_safe_step(game, last, next) {
                return path;
            }
            if next.distance(last) > STOP_SPACING {
                last = next;
                if game.terrain().distance(next) < 0.0 {
                    path.extend(self.resting_place(next).map(|end| (next, end)));
                }
            }
        }
        if let Gear::Bore(bore) = ride.gear {
            // It never gets this far, and so does not stop until it is through.
            let beyond = ride.rider.position + bore.direction * BREAKTHROUGH;
            let is_through = !path.is_empty() && game.terrain().distance(beyond) > 0.0;
            let end = self.resting_place(ride.rider.position).map(|end| end.with_x(beyond.x));
            path.extend(end.filter(|_| is_through).map(|end| (beyond, end)));
        }
        path
    }

    /// A floor that is too thin drops the worm.
    fn resting_place(&self, stop: Vec2) -> Option<Vec2> {
        let mut beneath = FLOOR_PROBES.into_iter().map(|depth| stop - Vec2::Y * depth);
        let Some(air) = beneath.find(|&point| self.game.terrain().distance(point) > 0.0) else {
            return Some(stop);
        };
        let falling = (air - Vec2::Y * Worm::RADIUS, Vec2::NEG_Y * FALL_THROUGH_SPEED);
        Some(self.situation.safe_landing(self.game, falling, false)?.position)
    }
}
