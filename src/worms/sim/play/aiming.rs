//! The buttons move the crosshair.

use bevy::ecs::prelude::*;

use super::riding::Riding;
use crate::basics::{Controls, SimBuilder, SimSet, TickControls};
use crate::bodies::{SWEEPING_SPEED, Worm};
use crate::turns::Turn;

/// In notches a tick. The crosshair starts slowly, so that a tap is precise and a sweep is quick.
const FINE_SPEED: i16 = 1;

const STARTING_SPEED: i16 = 2;

const TICKS_BEFORE_SWEEP: u16 = 10;

pub(crate) fn plugin(sim: &mut SimBuilder) {
    sim.add_turn_state::<Sweep>();
    sim.add_systems(move_crosshair.in_set(SimSet::Aim));
}

/// For how many ticks the crosshair has been moving.
#[derive(Resource, Clone, Default)]
struct Sweep(u16);

fn move_crosshair(
    input: Res<TickControls>,
    (turn, riding): (Res<Turn>, Res<Riding>),
    mut sweep: ResMut<Sweep>,
    mut worms: Query<&mut Worm>,
) {
    let way = input.axis(Controls::AIM_DOWN, Controls::AIM_UP);
    // On a ride the same buttons reel and lift.
    if way == 0 || !turn.is_acting() || riding.ride().is_some() {
        sweep.0 = 0;
        return;
    }
    sweep.0 += 1;
    let speed = if input.held(Controls::FINE_AIM) {
        FINE_SPEED
    } else if sweep.0 > TICKS_BEFORE_SWEEP {
        SWEEPING_SPEED
    } else {
        STARTING_SPEED
    };
    if let Ok(mut worm) = worms.get_mut(turn.entity()) {
        worm.aim = worm.aim.raised(way * speed);
    }
}
