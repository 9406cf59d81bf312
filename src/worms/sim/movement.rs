//! The active worm turns, walks and jumps.

use bevy::ecs::prelude::*;
use bevy::math::Vec2;

use super::body::Body;
use super::controls::Input;
use super::event::Events;
use super::physics::Physics;
use super::turn::Turn;
use super::{
    Controls, Event, Facing, Jump, Motion, Rules, SimSet, Step, Terrain, Ticks, Worm, step,
};

/// A worm that has just turned round waits this long, so that a tap only turns it.
const TURNING_TIME: Ticks = Ticks(7);
/// The crouch before a jump, in which a second press makes it a back-flip.
const CROUCH_TIME: Ticks = Ticks(13);

pub(super) fn plugin(schedule: &mut Schedule) {
    schedule.add_systems((jump, walk).chain().in_set(SimSet::Move));
}

/// What the active worm is in the middle of.
#[derive(Clone, Copy, Default)]
pub(super) enum Legs {
    #[default]
    Free,
    Turning(Ticks),
    Crouching(Jump, Ticks),
}

impl Turn {
    fn may_move(&self, body: &Body) -> bool {
        self.phase.takes_controls() && self.charge.is_none() && body.motion.is_grounded()
    }
}

fn jump(
    (input, rules): (Res<Input>, Res<Rules>),
    mut turn: ResMut<Turn>,
    mut physics: ResMut<Physics>,
    mut events: ResMut<Events>,
    mut worms: Query<(&Worm, &mut Body)>,
) {
    let Ok((worm, mut body)) = worms.get_mut(turn.entity) else { return };
    if !turn.may_move(&body) {
        turn.legs = Legs::Free;
        return;
    }
    let pressed = input.pressed(Controls::JUMP);
    let flip = if rules.back_flips { Jump::BackFlip } else { Jump::Forward };
    if let Legs::Crouching(jump, ticks_left) = &mut turn.legs {
        if pressed {
            *jump = flip;
        }
        let jump = *jump;
        if ticks_left.count_down() {
            physics.release(turn.entity, &mut body, jump.velocity(worm.facing), Motion::Airborne);
            events.announce(Event::Jumped { worm: worm.id, jump, position: body.position });
            turn.legs = Legs::Free;
        }
    } else if pressed {
        let jump = if input.held(Controls::AIM_UP) { flip } else { Jump::Forward };
        turn.legs = Legs::Crouching(jump, CROUCH_TIME);
    }
}

fn walk(
    (input, terrain): (Res<Input>, Res<Terrain>),
    mut turn: ResMut<Turn>,
    mut physics: ResMut<Physics>,
    mut worms: Query<(&mut Worm, &mut Body)>,
) {
    let Ok((mut worm, mut body)) = worms.get_mut(turn.entity) else { return };
    if !body.motion.is_grounded() {
        return;
    }
    (body.motion, body.velocity) = (Motion::Standing, Vec2::ZERO);
    let way = input.axis(Controls::LEFT, Controls::RIGHT);
    let facing = Facing::toward(way.into());
    let wants_to = way != 0 && turn.may_move(&body);
    let entity = turn.entity;
    match &mut turn.legs {
        Legs::Crouching(..) => body.motion = Motion::Crouching,
        legs if wants_to && facing != worm.facing => {
            worm.facing = facing;
            *legs = Legs::Turning(TURNING_TIME);
        }
        Legs::Turning(ticks_left) => {
            if ticks_left.count_down() {
                turn.legs = Legs::Free;
            }
        }
        Legs::Free if wants_to => match step(&terrain, body.position, facing) {
            Step::To(position) => {
                body.velocity = (position - body.position) / Ticks::STEP;
                (body.position, body.motion) = (position, Motion::Walking);
            }
            Step::Falls { from, velocity } => {
                body.position = from;
                physics.release(entity, &mut body, velocity, Motion::Airborne);
            }
            Step::Blocked => {}
        },
        Legs::Free => {}
    }
}
