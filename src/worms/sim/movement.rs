//! The active worm turns, walks and jumps.

use bevy::ecs::prelude::*;
use bevy::ecs::system::SystemParam;
use bevy::math::Vec2;

use super::body::Body;
use super::controls::Input;
use super::event::Events;
use super::physics::Physics;
use super::trigger::Trigger;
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
#[derive(Resource, Default)]
pub(super) enum Legs {
    #[default]
    Free,
    Turning(Ticks),
    Crouching(Jump, Ticks),
}

/// The buttons, and whether the active worm may obey them.
#[derive(SystemParam)]
struct Driver<'w> {
    input: Res<'w, Input>,
    turn: Res<'w, Turn>,
    trigger: Res<'w, Trigger>,
}

impl Driver<'_> {
    fn may_move(&self, body: &Body) -> bool {
        self.turn.phase().takes_controls()
            && self.trigger.charge(&self.turn).is_none()
            && body.motion.is_grounded()
    }
}

fn jump(
    driver: Driver,
    rules: Res<Rules>,
    mut legs: ResMut<Legs>,
    mut physics: ResMut<Physics>,
    mut events: ResMut<Events>,
    mut worms: Query<(&Worm, &mut Body)>,
) {
    let entity = driver.turn.entity();
    let Ok((worm, mut body)) = worms.get_mut(entity) else { return };
    if !driver.may_move(&body) {
        *legs = Legs::Free;
        return;
    }
    let pressed = driver.input.pressed(Controls::JUMP);
    let flip = if rules.back_flips { Jump::BackFlip } else { Jump::Forward };
    if let Legs::Crouching(jump, ticks_left) = &mut *legs {
        if pressed {
            *jump = flip;
        }
        let jump = *jump;
        if ticks_left.count_down() {
            physics.release(entity, &mut body, jump.velocity(worm.facing), Motion::Airborne);
            events.announce(Event::Jumped { worm: worm.id, jump, position: body.position });
            *legs = Legs::Free;
        }
    } else if pressed {
        let jump = if driver.input.held(Controls::AIM_UP) { flip } else { Jump::Forward };
        *legs = Legs::Crouching(jump, CROUCH_TIME);
    }
}

fn walk(
    driver: Driver,
    terrain: Res<Terrain>,
    mut legs: ResMut<Legs>,
    mut physics: ResMut<Physics>,
    mut worms: Query<(&mut Worm, &mut Body)>,
) {
    let entity = driver.turn.entity();
    let Ok((mut worm, mut body)) = worms.get_mut(entity) else { return };
    if !body.motion.is_grounded() {
        return;
    }
    (body.motion, body.velocity) = (Motion::Standing, Vec2::ZERO);
    let way = driver.input.axis(Controls::LEFT, Controls::RIGHT);
    let facing = Facing::toward(way.into());
    let wants_to = way != 0 && driver.may_move(&body);
    match &mut *legs {
        Legs::Crouching(..) => body.motion = Motion::Crouching,
        legs if wants_to && facing != worm.facing => {
            worm.facing = facing;
            *legs = Legs::Turning(TURNING_TIME);
        }
        Legs::Turning(ticks_left) => {
            if ticks_left.count_down() {
                *legs = Legs::Free;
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
