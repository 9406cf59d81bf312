//! Follows a route with the buttons, and notices when it has gone wrong.

use bevy::math::Vec2;
use worms_sim::{Controls, Jump, Match, Motion, Placed, Step, Ticks, WALK_STEP, Worm, step};

use super::leg::{Leg, Manoeuvre, Stand};
use super::pilot::Pilot;
use super::survey::Survey;
use super::trip::Trip;
use crate::situation::Situation;

/// A worm this near to the end of a leg is on course, in metres.
const ON_COURSE: f32 = 1.0;
/// A ride that ends this near to where it should is still worth taking.
const NEAR_ENOUGH_BY_AIR: f32 = 4.0;
/// Along a ride, in a route that is drawn.
const TICKS_A_POINT: u32 = 4;

pub(crate) enum Progress {
    Going(Controls),
    Arrived,
    /// Blocked, fallen, or facing a danger that the plan did not foresee.
    Lost,
}

#[derive(Clone)]
pub(crate) struct Walker {
    situation: Situation,
    /// Last first.
    legs: Vec<Leg>,
    has_left_ground: bool,
    /// For how long it has been on its gear.
    ridden: Ticks,
}

impl Walker {
    pub(crate) fn to(survey: &Survey, stand: &Stand) -> Self {
        Self {
            situation: survey.situation.clone(),
            legs: survey.legs_to(stand),
            has_left_ground: false,
            ridden: Ticks(0),
        }
    }

    pub(crate) fn staying(situation: &Situation) -> Self {
        Self {
            situation: situation.clone(),
            legs: Vec::new(),
            has_left_ground: false,
            ridden: Ticks(0),
        }
    }

    /// With the whole curve of each ride.
    pub(crate) fn route(&self, game: &Match) -> Vec<Vec2> {
        let mut route = Vec::from_iter(self.legs.first().map(|_| self.situation.me.position));
        for leg in self.legs.iter().rev() {
            if let (Manoeuvre::Ride(trip), Some(&from)) = (leg.kind, route.last()) {
                trip.ride(game, &self.situation, from, |ride, tick| {
                    route.extend(
                        tick.0.is_multiple_of(TICKS_A_POINT).then_some(ride.rider.position),
                    );
                });
            }
            route.push(leg.to);
        }
        route
    }

    pub(crate) fn steer(&mut self, game: &Match, me: &Placed<Worm>) -> Progress {
        if !me.motion.is_grounded() || me.motion == Motion::Crouching {
            self.has_left_ground = true;
            return Progress::Going(self.buttons_in_the_air(game, me));
        }
        while let Some(&leg) = self.legs.last() {
            let has_just_landed = self.has_left_ground;
            self.has_left_ground = false;
            if !has_just_landed && let Some(controls) = self.buttons_for(leg, game, me) {
                return Progress::Going(controls);
            }
            if me.position.distance(leg.to) > ON_COURSE {
                return Progress::Lost;
            }
            self.legs.pop();
        }
        Progress::Arrived
    }

    fn buttons_in_the_air(&mut self, game: &Match, me: &Placed<Worm>) -> Controls {
        let Some(&Leg { kind: Manoeuvre::Ride(trip), .. }) = self.legs.last() else {
            // Somebody else's ride, in a turn that it has taken over.
            return Controls::JUMP.when(game.ride().is_some() && game.now().0.is_multiple_of(2));
        };
        let Some(ride) = game.ride() else {
            let is_at_top = me.motion == Motion::Airborne && me.velocity.y <= 0.0;
            let is_yet_to_open =
                matches!(trip.pilot, Pilot::Glide { .. }) && self.ridden == Ticks(0);
            return Controls::FIRE.when(is_at_top && is_yet_to_open);
        };
        self.ridden.0 += 1;
        trip.pilot.buttons(ride, trip.facing, self.ridden - Ticks(1))
    }

    /// Takes up the tool, turns and aims, and sets off if the trip still looks right from here.
    fn buttons_to_set_off(
        &self,
        trip: Trip,
        to: Vec2,
        game: &Match,
        me: &Placed<Worm>,
    ) -> Option<Controls> {
        let aim = if let Pilot::Swing { aim, .. } = trip.pilot { aim } else { me.aim };
        let preparing = Controls::choosing(trip.tool).when(game.selection().weapon != trip.tool)
            | trip.facing.button().when(me.facing != trip.facing)
            | me.aim.buttons_toward(aim);
        if preparing != Controls::NONE {
            return Some(preparing);
        }
        let arrival = trip.foresee(game, &self.situation, me.position, true)?;
        let button =
            if let Pilot::Glide { .. } = trip.pilot { Controls::JUMP } else { Controls::FIRE };
        (arrival.position.distance(to) < NEAR_ENOUGH_BY_AIR).then_some(button)
    }

    /// `None` when the leg can be taken no further. Each move is checked afresh, since a landing is
    /// never exactly where it was forecast.
    fn buttons_for(&self, leg: Leg, game: &Match, me: &Placed<Worm>) -> Option<Controls> {
        if let Manoeuvre::Ride(trip) = leg.kind {
            return self.buttons_to_set_off(trip, leg.to, game, me);
        }
        let can_land =
            |from, velocity| self.situation.safe_landing(game, (from, velocity), true).is_some();
        if let Manoeuvre::Jump(jump) = leg.kind {
            if me.facing != leg.facing {
                return Some(leg.facing.button());
            }
            let buttons = Controls::JUMP | Controls::AIM_UP.when(jump == Jump::BackFlip);
            return can_land(me.position, jump.velocity(leg.facing)).then_some(buttons);
        }
        let has_further_to_go = (leg.to.x - me.position.x) * leg.facing.sign() > WALK_STEP / 100.0;
        let may_step = match step(game.terrain(), me.position, leg.facing) {
            Step::To(next) => {
                has_further_to_go && self.situation.is_safe_step(game, me.position, next)
            }
            Step::Falls { from, velocity } => {
                leg.kind == Manoeuvre::Drop && can_land(from, velocity)
            }
            Step::Blocked => false,
        };
        may_step.then_some(leg.facing.button())
    }
}
