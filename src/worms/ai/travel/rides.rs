//! The trips that are worth trying from the places that can be reached on foot.

use std::ops::Range;

use bevy::math::Vec2;
use worms_sim::{Aim, Facing, Match, Rope, Ticks};

use super::leg::Stand;
use super::pilot::Pilot;
use super::sites::goals;
use super::trip::{Arrival, Trip, come_down};
use crate::situation::{Situation, least_by};
use crate::stock::tools;

/// A goal this near to a known stand needs no ride, in metres.
const ALREADY_THERE: f32 = 0.8;
/// A second on the way to where a ride begins is worth this many metres less of the ride.
const HASTE: f32 = 1.5;
/// Metres above the higher end of a flight.
const CRUISES: [f32; 3] = [2.5, 6.5, 12.0];
const LONGEST_FLIGHT: f32 = 60.0;
/// A parachute is for a goal that is at least this far down, in metres.
const LEAST_GLIDE: f32 = 4.0;
const ROPE_DEGREES: [u8; 3] = [35, 55, 78];
const CLIMB_DEGREES: Range<u8> = 25..89;
const REELS: [Ticks; 3] = [Ticks(20), Ticks(60), Ticks(200)];
const LONGEST_SWING: Ticks = Ticks(200);
/// It thinks of letting go once in this many ticks.
const RELEASE_INTERVAL: u32 = 10;
/// In metres.
const STEP_BACK: f32 = 2.5;
const ROPE_ORIGINS: usize = 3;

/// A trip to try, from the stand with this index.
#[derive(Clone, Copy)]
pub(super) struct Prospect {
    pub(super) from: usize,
    trip: Trip,
}

/// Last first. The cheaper gear comes first, so that it is the one to claim a place.
pub(super) fn prospects(game: &Match, situation: &Situation, stands: &[Stand]) -> Vec<Prospect> {
    let mut goals = goals(game, situation);
    goals.retain(|&goal| !is_reached(goal, stands));
    let origin = |goal: Vec2, haste: f32| {
        let cost = |&index: &usize| {
            stands[index].position.distance(goal) + haste * stands[index].time.seconds()
        };
        least_by(0..stands.len(), cost).unwrap_or(0)
    };
    // A glide begins with a jump.
    let can_glide = !game.rules().rooted;
    let mut prospects = Vec::new();
    for (tool, kind) in tools(game).filter(|&(tool, _)| !game.weapon(tool).ends_turn) {
        let mut add = |from, facing, pilot| {
            prospects.push(Prospect { from, trip: Trip { tool, facing, pilot } });
        };
        if let Some(length) = kind.hook_range {
            let mut origins = vec![0];
            for from in goals.iter().map(|&goal| origin(goal, HASTE)) {
                if origins.len() < ROPE_ORIGINS && !origins.contains(&from) {
                    origins.push(from);
                }
            }
            for from in origins.into_iter().filter(|_| !goals.is_empty()) {
                for facing in Facing::BOTH {
                    swings().for_each(|pilot| add(from, facing, pilot));
                    // Right at the foot of a wall, no aim is fine enough to catch its lip.
                    let back =
                        origin(stands[from].position - Vec2::X * facing.sign() * STEP_BACK, 0.0);
                    let pilot = climb(game, (stands[back].position, facing), length);
                    pilot.into_iter().for_each(|pilot| add(back, facing, pilot));
                }
            }
        }
        for &goal in &goals {
            // Flying is quicker than walking, so a jetpack takes off sooner.
            let from = origin(goal, if kind.flies { 2.0 * HASTE } else { HASTE });
            let start = stands[from].position;
            let facing = Facing::toward(goal.x - start.x);
            if kind.glides && can_glide && start.y - goal.y > LEAST_GLIDE {
                add(from, facing, Pilot::Glide { goal });
            }
            if kind.flies && start.distance(goal) < LONGEST_FLIGHT {
                for cruise in CRUISES.map(|height| start.y.max(goal.y) + height) {
                    add(from, facing, Pilot::Fly { goal, cruise });
                }
            }
        }
    }
    prospects.sort_by(|a, b| fare(a.trip).total_cmp(&fare(b.trip)));
    prospects.reverse();
    prospects
}

fn aim_at(degrees: u8) -> Aim {
    Aim::nearest(f32::from(degrees).to_radians())
}

fn swings() -> impl Iterator<Item = Pilot> {
    ROPE_DEGREES.into_iter().map(aim_at).flat_map(|aim| {
        REELS.map(|reels_for| Pilot::Swing { aim, reels_for, lets_go_at: LONGEST_SWING })
    })
}

/// All the way up to the highest thing that the hook can catch.
fn climb(game: &Match, (from, facing): (Vec2, Facing), length: f32) -> Option<Pilot> {
    let catches = |&aim: &Aim| Rope::hold(game.terrain(), (from, facing, aim), length).is_some();
    let aim = CLIMB_DEGREES.rev().step_by(3).map(aim_at).find(catches)?;
    Some(Pilot::Swing { aim, reels_for: LONGEST_SWING, lets_go_at: LONGEST_SWING })
}

fn is_reached(goal: Vec2, stands: &[Stand]) -> bool {
    stands.iter().any(|stand| stand.position.distance(goal) < ALREADY_THERE)
}

/// In points of damage to an enemy.
pub(super) fn fare(trip: Trip) -> f32 {
    match trip.pilot {
        Pilot::Glide { .. } => 2.0,
        Pilot::Swing { .. } => 3.0,
        Pilot::Fly { .. } => 9.0,
    }
}

impl Prospect {
    /// Each safe way that it can end. One swing has many moments at which to let go.
    pub(super) fn outcomes(
        self,
        game: &Match,
        situation: &Situation,
        stands: &[Stand],
    ) -> Vec<(Trip, Arrival)> {
        let (trip, from) = (self.trip, stands[self.from].position);
        let mut outcomes = Vec::new();
        match trip.pilot {
            Pilot::Swing { aim, reels_for, .. } => {
                let end = trip.ride(game, situation, from, |ride, tick| {
                    if tick > Ticks(0) && tick.0.is_multiple_of(RELEASE_INTERVAL) {
                        let pilot = Pilot::Swing { aim, reels_for, lets_go_at: tick };
                        let arrival = come_down(game, situation, (ride, tick), false);
                        outcomes.extend(arrival.map(|arrival| (Trip { pilot, ..trip }, arrival)));
                    }
                });
                let arrival =
                    end.and_then(|(ride, tick)| come_down(game, situation, (&ride, tick), false));
                outcomes.extend(arrival.map(|arrival| (trip, arrival)));
            }
            Pilot::Fly { goal, .. } | Pilot::Glide { goal } if !is_reached(goal, stands) => {
                let arrival = trip.foresee(game, situation, from, false);
                outcomes.extend(arrival.map(|arrival| (trip, arrival)));
            }
            _ => {}
        }
        outcomes
    }
}
