//! The active worm turns, walks and jumps.

use bevy::ecs::prelude::*;
use bevy::ecs::system::SystemParam;
use bevy::math::Vec2;

use crate::basics::{Controls, SimBuilder, SimSet, TickControls, Ticks};
use crate::bodies::{Body, Event, Events, Facing, Jump, Motion, Physics, Step, Worm, step};
use crate::rules::MatchRules;
use crate::terrain::Terrain;
use crate::turns::{Trigger, Turn};

/// A worm that has just turned round waits this long, so that a tap only turns it.
const TURNING_TIME: Ticks = Ticks(7);
/// The crouch before a jump, in which a second press makes it a back-flip.
const CROUCH_TIME: Ticks = Ticks(13);

pub(crate) fn plugin(sim: &mut SimBuilder) {
    sim.add_turn_state::<Stride>();
    let may_jump = |input: Res<TickControls>, stride: Res<Stride>, rules: Res<MatchRules>| {
        !rules.rooted && (input.pressed(Controls::JUMP) || !matches!(*stride, Stride::Free))
    };
    sim.add_systems((jump.run_if(may_jump), walk).chain().in_set(SimSet::Move));
}

/// What the active worm is in the middle of.
#[derive(Resource, Clone, Default)]
enum Stride {
    #[default]
    Free,
    Turning(Ticks),
    Crouching(Jump, Ticks),
}

/// The buttons, and whether the active worm may obey them.
#[derive(SystemParam)]
struct Steering<'w> {
    input: Res<'w, TickControls>,
    turn: Res<'w, Turn>,
    trigger: Res<'w, Trigger>,
}

impl Steering<'_> {
    fn may_move(&self, body: &Body) -> bool {
        self.turn.phase().takes_controls()
            && self.trigger.charge(&self.turn).is_none()
            && body.motion.is_grounded()
    }
}

fn jump(
    steering: Steering,
    rules: Res<MatchRules>,
    mut stride: ResMut<Stride>,
    mut physics: ResMut<Physics>,
    mut events: ResMut<Events>,
    mut worms: Query<(&Worm, &mut Body)>,
) {
    let entity = steering.turn.entity();
    let Ok((worm, mut body)) = worms.get_mut(entity) else { return };
    if !steering.may_move(&body) {
        *stride = Stride::Free;
        return;
    }
    let pressed = steering.input.pressed(Controls::JUMP);
    let flip = if rules.back_flips { Jump::BackFlip } else { Jump::Forward };
    if let Stride::Crouching(jump, ticks_left) = &mut *stride {
        if pressed {
            *jump = flip;
        }
        let jump = *jump;
        if ticks_left.count_down() {
            physics.release(entity, &mut body, jump.velocity(worm.facing), Motion::Airborne);
            events.announce(Event::Jumped { worm: worm.id, jump, position: body.position });
            *stride = Stride::Free;
        }
    } else if pressed {
        let jump = if steering.input.held(Controls::AIM_UP) { flip } else { Jump::Forward };
        *stride = Stride::Crouching(jump, CROUCH_TIME);
    }
}

fn walk(
    steering: Steering,
    (rules, terrain): (Res<MatchRules>, Res<Terrain>),
    mut stride: ResMut<Stride>,
    mut physics: ResMut<Physics>,
    mut worms: Query<(&mut Worm, &mut Body)>,
) {
    let entity = steering.turn.entity();
    let Ok((mut worm, mut body)) = worms.get_mut(entity) else { return };
    if !body.motion.is_grounded() {
        return;
    }
    // A body that is left untouched saves finding the obstacles again.
    if body.motion != Motion::Standing {
        (body.motion, body.velocity) = (Motion::Standing, Vec2::ZERO);
    }
    let way = steering.input.axis(Controls::LEFT, Controls::RIGHT);
    let facing = Facing::toward(way.into());
    let wants_to = way != 0 && steering.may_move(&body);
    match &mut *stride {
        Stride::Crouching(..) => body.motion = Motion::Crouching,
        stride if wants_to && facing != worm.facing => {
            worm.facing = facing;
            *stride = Stride::Turning(TURNING_TIME);
        }
        Stride::Turning(ticks_left) => {
            if ticks_left.count_down() {
                *stride = Stride::Free;
            }
        }
        Stride::Free if wants_to && !rules.rooted => match step(&terrain, body.position, facing) {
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
        Stride::Free => {}
    }
}
