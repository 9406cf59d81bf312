//! Finds everywhere that the worm can safely walk, jump and ride to, soonest first.

use bevy::math::Vec2;
use worms_sim::{Facing, Jump, Match, Step, Ticks, step};

use super::leg::{Leg, Manoeuvre, Stand};
use super::rides::{Prospect, fare, prospects};
use crate::situation::{Situation, least_by};

/// Ticks of walking between one stand and the next: about a metre.
const STRIDE: u32 = 22;
/// What turning round and crouching add to a jump.
const JUMP_PREPARATION: Ticks = Ticks(20);
/// A new stand must be this far from the others, in metres.
const WALK_NOVELTY: f32 = 0.35;
const LEAP_NOVELTY: f32 = 0.9;
/// The budget of work for one tick.
const STANDS_PER_TICK: usize = 8;
const RIDES_PER_TICK: usize = 3;
/// What taking up a tool and aiming it add to a ride.
const RIDE_PREPARATION: Ticks = Ticks(50);

#[derive(Clone)]
pub(crate) struct Survey {
    pub(crate) situation: Situation,
    horizon: Ticks,
    /// The first is where the worm is.
    stands: Vec<Stand>,
    unexplored: Vec<usize>,
    rides: Rides,
}

/// They are tried once every way on foot is known, and one route has no more than one.
#[derive(Clone)]
enum Rides {
    Wanted,
    Left(Vec<Prospect>),
}

impl Survey {
    /// Goes as far as can be reached within `horizon`.
    pub(crate) fn new(situation: Situation, horizon: Ticks) -> Self {
        let here =
            Stand { position: situation.me.position, time: Ticks(0), fare: 0.0, reached_by: None };
        Self {
            situation,
            horizon,
            stands: vec![here],
            unexplored: vec![0],
            rides: Rides::Left(Vec::new()),
        }
    }

    /// Also by rope, parachute and jetpack.
    pub(crate) fn with_rides(self) -> Self {
        Self { rides: Rides::Wanted, ..self }
    }

    pub(crate) fn here(&self) -> &Stand {
        &self.stands[0]
    }

    pub(crate) fn stands(&self) -> impl Iterator<Item = &Stand> + Clone {
        self.stands.iter()
    }

    pub(crate) fn nearest(&self, point: Vec2) -> &Stand {
        least_by(self.stands(), |stand| stand.position.distance(point)).unwrap_or(self.here())
    }

    /// The legs that lead to a stand, last first.
    pub(crate) fn legs_to(&self, stand: &Stand) -> Vec<Leg> {
        let steps =
            std::iter::successors(stand.reached_by, |&(from, _)| self.stands[from].reached_by);
        steps.map(|(_, leg)| leg).collect()
    }

    /// Does one tick's work, and gives the survey once it is complete.
    pub(crate) fn advance(&mut self, game: &Match) -> Option<Self> {
        match &self.rides {
            Rides::Left(left) if !left.is_empty() => self.try_rides(game),
            _ if !self.unexplored.is_empty() => self.explore_on_foot(game),
            Rides::Wanted => {
                self.rides = Rides::Left(prospects(game, &self.situation, &self.stands))
            }
            Rides::Left(_) => return Some(self.clone()),
        }
        None
    }

    fn try_rides(&mut self, game: &Match) {
        let Rides::Left(left) = &mut self.rides else { return };
        for prospect in left.split_off(left.len().saturating_sub(RIDES_PER_TICK)).into_iter().rev()
        {
            for (trip, arrival) in prospect.outcomes(game, &self.situation, &self.stands) {
                let leg =
                    Leg { kind: Manoeuvre::Ride(trip), facing: trip.facing, to: arrival.position };
                self.add(prospect.from, leg, arrival.after + RIDE_PREPARATION);
            }
        }
    }

    fn explore_on_foot(&mut self, game: &Match) {
        if game.rules().rooted {
            return self.unexplored.clear();
        }
        for _ in 0..STANDS_PER_TICK {
            let soonest =
                (0..self.unexplored.len()).min_by_key(|&at| self.stands[self.unexplored[at]].time);
            let Some(from) = soonest.map(|at| self.unexplored.remove(at)) else { break };
            for facing in Facing::BOTH {
                let came_by = self.stands[from].reached_by.map(|(_, leg)| (leg.kind, leg.facing));
                if came_by != Some((Manoeuvre::Walk, facing.reversed())) {
                    self.explore(game, from, facing);
                }
            }
            if from == 0 {
                // Its leaps were rehearsed in full, which is work enough for one tick.
                break;
            }
        }
    }

    fn explore(&mut self, game: &Match, from: usize, facing: Facing) {
        let (mut position, mut ticks) = (self.stands[from].position, 0);
        let mut edge = None;
        while ticks < STRIDE {
            match step(game.terrain(), position, facing) {
                Step::To(next) if self.situation.is_safe_step(game, position, next) => {
                    position = next
                }
                Step::Falls { from, velocity } if ticks == 0 => {
                    edge = Some((from, velocity));
                    break;
                }
                _ => break,
            }
            ticks += 1;
        }
        if ticks > 0 {
            self.add(from, Leg { kind: Manoeuvre::Walk, facing, to: position }, Ticks(ticks));
        }
        if ticks == STRIDE {
            return;
        }
        // Something is in the way. Jumps are tried both from short of it and from right beside it.
        let start = self.stands[from].position;
        let jump =
            |jump: Jump, facing| (Manoeuvre::Jump(jump), facing, (start, jump.velocity(facing)));
        let leaps = [
            edge.map(|launch| (Manoeuvre::Drop, facing, launch)),
            Some(jump(Jump::Forward, facing)),
            game.rules().back_flips.then(|| jump(Jump::BackFlip, facing.reversed())),
        ];
        for (kind, facing, launch) in leaps.into_iter().flatten() {
            if let Some(landing) = self.situation.safe_landing(game, launch, from == 0) {
                self.add(
                    from,
                    Leg { kind, facing, to: landing.position },
                    landing.after + JUMP_PREPARATION,
                );
            }
        }
    }

    fn add(&mut self, from: usize, leg: Leg, duration: Ticks) {
        let time = self.stands[from].time + duration;
        let is_walk = leg.kind == Manoeuvre::Walk;
        let novelty = if is_walk { WALK_NOVELTY } else { LEAP_NOVELTY };
        let is_known = self.stands.iter().enumerate().any(|(index, stand)| {
            !(is_walk && index == from) && stand.position.distance(leg.to) < novelty
        });
        if time <= self.horizon && !is_known {
            let ticket = if let Manoeuvre::Ride(trip) = leg.kind { fare(trip) } else { 0.0 };
            let fare = self.stands[from].fare + ticket;
            self.unexplored.push(self.stands.len());
            self.stands.push(Stand { position: leg.to, time, fare, reached_by: Some((from, leg)) });
        }
    }
}
