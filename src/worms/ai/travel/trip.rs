//! One use of a rope, a jetpack or a parachute, ridden in the AI's head with the sim's own code.

use bevy::math::Vec2;
use worms_sim::{Controls, Facing, Jump, Match, Motion, Placed, Ride, Ticks, WeaponId, Worm};

use super::pilot::Pilot;
use crate::situation::Situation;

const LONGEST_RIDE: Ticks = Ticks::from_seconds(10.0);
/// It looks out for mines and fire once in this many ticks.
const GLANCE: u32 = 3;
/// It only lands where there is ground this far to either side, within as much up or down. Metres.
const FIRM_GROUND: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Trip {
    pub(super) tool: WeaponId,
    pub(super) facing: Facing,
    pub(super) pilot: Pilot,
}

/// Where and when a trip ends.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub(super) position: Vec2,
    pub(super) after: Ticks,
}

impl Trip {
    /// Rides until the pilot gets off, and shows `watch` the ride before each tick. `None` if it
    /// cannot begin, or meets a danger.
    pub(super) fn ride(
        &self,
        game: &Match,
        situation: &Situation,
        from: Vec2,
        mut watch: impl FnMut(&Ride, Ticks),
    ) -> Option<(Ride, Ticks)> {
        let around = situation.around(game);
        let worm = self.as_it_gets_on(game, situation, from)?;
        let mut ride = Ride::begin(game.weapon(self.tool).tool?, &worm, &around)?;
        let mut last_seen = from;
        for tick in (0..LONGEST_RIDE.0).map(Ticks) {
            watch(&ride, tick);
            let buttons = self.pilot.buttons(&ride, self.facing, tick);
            if buttons.contains(Controls::JUMP) || ride.advance(buttons, &around).is_last {
                return Some((ride, tick));
            }
            if tick.0.is_multiple_of(GLANCE) {
                let before = std::mem::replace(&mut last_seen, ride.rider.position);
                if !situation.is_safe_step(game, before, last_seen) {
                    return None;
                }
            }
        }
        None
    }

    /// Rides it, and comes down. One that is `imminent` is worth the cost of being sure.
    pub(super) fn foresee(
        &self,
        game: &Match,
        situation: &Situation,
        from: Vec2,
        imminent: bool,
    ) -> Option<Arrival> {
        let (ride, after) = self.ride(game, situation, from, |_, _| {})?;
        come_down(game, situation, (&ride, after), imminent)
    }

    fn as_it_gets_on(
        &self,
        game: &Match,
        situation: &Situation,
        from: Vec2,
    ) -> Option<Placed<Worm>> {
        let mut worm = Placed::at_rest(situation.me.item, from);
        worm.item.facing = self.facing;
        match self.pilot {
            Pilot::Swing { aim, .. } => worm.item.aim = aim,
            Pilot::Fly { .. } => {}
            Pilot::Glide { .. } => {
                let leap = Jump::Forward.velocity(self.facing);
                let rise = leap.with_y(leap.y / 2.0) * leap.y / game.rules().gravity;
                let is_clear =
                    |share| game.terrain().nearest(from + rise * share, Worm::RADIUS).is_none();
                if ![0.5, 1.0].into_iter().all(is_clear) {
                    return None;
                }
                (worm.position, worm.velocity) = (from + rise, leap.with_y(0.0));
                worm.motion = Motion::Airborne;
            }
        }
        Some(worm)
    }
}

/// Where a worm that got off now would land, if that is safe.
pub(super) fn come_down(
    game: &Match,
    situation: &Situation,
    (ride, after): (&Ride, Ticks),
    imminent: bool,
) -> Option<Arrival> {
    let landing =
        situation.safe_landing(game, (ride.rider.position, ride.rider.velocity), imminent)?;
    let has_ground = |side: f32| {
        let beside = landing.position + Vec2::new(side * FIRM_GROUND, -Worm::RADIUS);
        game.terrain().distance(beside) < FIRM_GROUND
    };
    let arrival = Arrival { position: landing.position, after: after + landing.after };
    [-1.0, 1.0].into_iter().all(has_ground).then_some(arrival)
}
