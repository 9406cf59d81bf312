//! The tools that take the place of a shot, for when no shot is any good. Each use is given a worth
//! in points of damage, to be set against the best shot there is.

use bevy::math::Vec2;

use super::retreat::exposure;
use super::situation::{Situation, least_by};
use super::stock::{fighting_distance, tools};
use super::travel::{high_ground, sites_round};
use crate::worms::sim::{
    Aim, Controls, Facing, Gear, Match, Placed, Ride, Shot, Target, Ticks, Tilt, Tool, Worm,
};

/// In sudden death, a worm this near to the water has few turns left. In metres.
const LAST_DRY_METRES: f32 = 3.0;
const ESCAPE_WORTH: f32 = 50.0;
/// Nothing but an escape is worth more.
const BEST_ROUTINE_WORK: f32 = 19.0;
/// For each metre nearer to an enemy.
const TELEPORT_WORTH: f32 = 0.45;
const TUNNEL_WORTH: f32 = 1.8;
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
/// A worm with no more health than this is worth sheltering.
const FRAIL: u16 = 50;
const SHELTER_WORTH: f32 = 14.0;
/// A foxhole is this deep, in metres, and is dug only this far above the water.
const FOXHOLE: (f32, f32) = (1.6, 7.0);
const FOXHOLE_WORTH: f32 = 17.0;
const BRIDGE_WORTH: f32 = 6.0;
/// From the worm to the middle of a wall or a roof, in metres, for one that faces right.
const WALL: Vec2 = Vec2::new(2.6, 1.6);
const ROOF: Vec2 = Vec2::new(0.8, 3.0);
/// A gap that begins within this much walking is worth a bridge.
const WALK_TO_A_GAP: Ticks = Ticks::from_seconds(0.75);

struct Predicament<'a> {
    game: &'a Match,
    situation: &'a Situation,
    /// With the tool in hand, and facing the enemy.
    blank: Shot,
    enemy: Vec2,
}

/// `None` unless it is worth more than `to_beat`.
pub(super) fn best_work(game: &Match, situation: &Situation, to_beat: f32) -> Option<(Shot, f32)> {
    let from = situation.me.position;
    let enemy = situation.nearest_enemy(from)?.position;
    let works = tools(game).flat_map(|(id, tool)| {
        let facing = Facing::toward(enemy.x - from.x);
        let blank = Shot { facing, ..situation.blank_shot(game, id, from) };
        let here = Predicament { game, situation, blank, enemy };
        match tool {
            Tool::Teleport {} if to_beat > BEST_ROUTINE_WORK => [here.escape_the_flood(), None],
            _ if to_beat > BEST_ROUTINE_WORK => [None, None],
            Tool::Teleport {} => [here.escape_the_flood(), here.teleport_into_range()],
            Tool::Bore { .. } => [here.tunnel(tool), here.foxhole(tool)],
            Tool::Girder { length, .. } => [here.shelter(), here.bridge(length)],
            _ => [None, None],
        }
    });
    least_by(works.flatten().filter(|&(_, worth)| worth > to_beat), |(_, worth)| -worth)
}

impl Predicament<'_> {
    /// `None` unless it fits there.
    fn placed(&self, place: Vec2, tilt: Tilt) -> Option<Shot> {
        let target = Target::nearest(place);
        let fits = self.game.placement(self.blank.weapon, tilt, target)?.misfit.is_none();
        fits.then_some(Shot { target: Some(target.position()), tilt, ..self.blank })
    }

    fn teleport_to(&self, site: Vec2) -> Option<Shot> {
        let is_safe = self.situation.safe_landing(self.game, (site, Vec2::ZERO), false).is_some();
        self.placed(site, self.game.tilt()).filter(|_| is_safe)
    }

    fn escape_the_flood(&self) -> Option<(Shot, f32)> {
        let height = self.blank.from.y;
        if self.game.rounds_to_sudden_death() > 0 || height > self.game.water() + LAST_DRY_METRES {
            return None;
        }
        let mut higher =
            high_ground(self.game).into_iter().filter(|top| top.y > height + LAST_DRY_METRES);
        Some((higher.find_map(|top| self.teleport_to(top))?, ESCAPE_WORTH))
    }

    fn teleport_into_range(&self) -> Option<(Shot, f32)> {
        let wanted = fighting_distance(self.game);
        let shortfall = |site: Vec2| {
            let is_hidden = self.game.terrain().first_ground(site, self.enemy).is_some();
            (site.distance(self.enemy) - wanted).abs() + if is_hidden { wanted } else { 0.0 }
        };
        let sites = sites_round(self.game, self.enemy);
        let reachable = sites.filter_map(|site| Some((site, self.teleport_to(site)?)));
        let (site, shot) = least_by(reachable, |&(site, _)| {
            shortfall(site) + TELEPORT_WORTH * exposure(self.game, self.situation, site)
        })?;
        let gain = shortfall(self.blank.from) - shortfall(site);
        Some((shot, (gain * TELEPORT_WORTH).min(BEST_ROUTINE_WORK)))
    }

    fn tunnel(&self, tool: Tool) -> Option<(Shot, f32)> {
        let from = self.blank.from;
        let others = TUNNEL_DEGREES.map(|degrees| Aim::nearest(degrees.to_radians()));
        let aims = [Aim::along(self.enemy - from)].into_iter().chain(others);
        let tunnels = aims.filter_map(|aim| {
            let shot = Shot { aim, ..self.blank };
            let path = self.path_of_bore(tool, shot);
            let (stop, end) = least_by(path.into_iter().skip(LEAST_TUNNEL).rev(), |(_, end)| {
                end.distance(self.enemy)
            })?;
            let gain = from.distance(self.enemy) - end.distance(self.enemy);
            Some((
                Shot { target: Some(stop), ..shot },
                (gain * TUNNEL_WORTH).min(BEST_ROUTINE_WORK),
            ))
        });
        least_by(tunnels, |(_, worth)| -worth)
    }

    /// Just out of the enemy's sight.
    fn foxhole(&self, tool: Tool) -> Option<(Shot, f32)> {
        let (from, (depth, least_height)) = (self.blank.from, FOXHOLE);
        let is_seen = self.game.terrain().first_ground(from, self.enemy).is_none();
        if self.situation.me.health.0 > FRAIL
            || !is_seen
            || from.y < self.game.water() + least_height
        {
            return None;
        }
        let is_the_place = |&(stop, end): &(Vec2, Vec2)| {
            stop == end && stop.y < from.y - depth && (stop.x - from.x).abs() < depth
        };
        let (stop, _) = self.path_of_bore(tool, self.blank).into_iter().find(is_the_place)?;
        Some((Shot { target: Some(stop), ..self.blank }, FOXHOLE_WORTH))
    }

    /// Each place in the rock at which it could safely stop, and where it would then come to rest.
    fn path_of_bore(&self, tool: Tool, Shot { from, facing, aim, .. }: Shot) -> Vec<(Vec2, Vec2)> {
        let (game, around) = (self.game, self.situation.around(self.game));
        let mut worm = Placed::at_rest(self.situation.me.item, from);
        (worm.item.facing, worm.item.aim) = (facing, aim);
        let Some(mut ride) = Ride::begin(tool, &worm, &around) else { return Vec::new() };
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

    /// A wall if the enemy can see it, and otherwise a roof if it has none.
    fn shelter(&self) -> Option<(Shot, f32)> {
        let Shot { from, facing, .. } = self.blank;
        let is_open = |to: Vec2| self.game.terrain().first_ground(from, to).is_none();
        let at = |offset: Vec2| from + offset.with_x(offset.x * facing.sign());
        let shot = match (is_open(self.enemy), is_open(at(ROOF * 3.0))) {
            _ if self.situation.me.health.0 > FRAIL => None,
            (true, _) => self.placed(at(WALL), Tilt::UPRIGHT),
            (false, true) => self.placed(at(ROOF), Tilt::LEVEL),
            (false, false) => None,
        };
        Some((shot?, SHELTER_WORTH))
    }

    /// Out from the edge that is in its way.
    fn bridge(&self, length: f32) -> Option<(Shot, f32)> {
        let (Shot { from, facing, .. }, terrain) = (self.blank, self.game.terrain());
        let edge = self.situation.end_of_run(self.game, (from, facing), WALK_TO_A_GAP);
        let middle = edge.with_y(edge.y.max(from.y))
            + Vec2::new(facing.sign() * length * 0.45, -2.0 * Worm::RADIUS);
        let is_over_water = terrain.drop_ball(middle, Worm::RADIUS, self.game.water()).is_none();
        Some((self.placed(middle, Tilt::LEVEL).filter(|_| is_over_water)?, BRIDGE_WORTH))
    }
}
