//! Follows a route with the buttons, and notices when it has gone wrong.

use bevy::math::Vec2;

use super::situation::Situation;
use super::survey::{Leg, Manoeuvre, Stand, Survey};
use crate::worms::sim::{Controls, Jump, Match, Motion, Placed, Step, WALK_STEP, Worm, step};

/// A worm this near to the end of a leg is on course, in metres.
const ON_COURSE: f32 = 1.0;

pub(super) enum Progress {
    Going(Controls),
    Arrived,
    /// Blocked, fallen, or facing a danger that the plan did not foresee.
    Lost,
}

#[derive(Clone)]
pub(super) struct Walker {
    situation: Situation,
    /// Last first.
    legs: Vec<Leg>,
    has_left_ground: bool,
}

impl Walker {
    pub(super) fn to(survey: &Survey, stand: &Stand) -> Self {
        Self {
            situation: survey.situation.clone(),
            legs: survey.legs_to(stand),
            has_left_ground: false,
        }
    }

    pub(super) fn staying(situation: &Situation) -> Self {
        Self { situation: situation.clone(), legs: Vec::new(), has_left_ground: false }
    }

    pub(super) fn route(&self) -> Vec<Vec2> {
        let start = self.legs.first().map(|_| self.situation.me.position);
        start.into_iter().chain(self.legs.iter().rev().map(|leg| leg.to)).collect()
    }

    pub(super) fn steer(&mut self, game: &Match, me: &Placed<Worm>) -> Progress {
        if !me.motion.is_grounded() || me.motion == Motion::Crouching {
            self.has_left_ground = true;
            return Progress::Going(Controls::NONE);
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

    /// `None` when the leg can be taken no further. Each move is checked afresh, since a landing is
    /// never exactly where it was forecast.
    fn buttons_for(&self, leg: Leg, game: &Match, me: &Placed<Worm>) -> Option<Controls> {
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
