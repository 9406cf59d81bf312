//! The order of one tick, and what each file's plugin adds to it.

use bevy::ecs::prelude::*;
use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::ecs::system::ScheduleSystem;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct SimTick;

/// Each set belongs to one file, or has an order of its own within, so the order is total.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SimSet {
    OpenTurn,
    Move,
    Ride,
    Aim,
    Select,
    Fire,
    GetOn,
    Place,
    Launch,
    /// These four are skipped while there is no projectile.
    FindObstacles,
    Steer,
    Behave,
    Burst,
    Reshape,
    Tumble,
    Bump,
    Props,
    Explode,
    Hazards,
    Drown,
    Clock,
    Handover,
    /// These two listen to the tick's events, and are skipped if there are none.
    Stock,
    Score,
}

/// What a sim plugin is given, in place of an `App`.
pub(crate) struct SimBuilder {
    pub(crate) schedule: Schedule,
    pub(crate) turn_states: Vec<TurnState>,
}

/// A resource that lasts for one turn, and so is in no snapshot.
pub(crate) struct TurnState {
    pub(crate) reset: fn(&mut World),
    pub(crate) copy: fn(&World, &mut World),
}

impl SimBuilder {
    pub(crate) fn new() -> Self {
        use SimSet::*;
        let mut schedule = Schedule::new(SimTick);
        // Handing systems to other threads would cost more than a whole tick's work.
        schedule.set_executor(SingleThreadedExecutor::new());
        let act = (OpenTurn, Move, Ride, Aim, Select, Fire, GetOn, Place, Launch).chain();
        let fly = (FindObstacles, Steer, Behave, Burst).chain();
        let follow = (Reshape, Tumble, Bump, Props, Explode, Hazards, Drown).chain();
        let reckon = (Clock, Handover, Stock, Score).chain();
        schedule.configure_sets((act, fly, follow, reckon).chain());
        Self { schedule, turn_states: Vec::new() }
    }

    pub(crate) fn add_systems<M>(&mut self, systems: impl IntoScheduleConfigs<ScheduleSystem, M>) {
        self.schedule.add_systems(systems);
    }

    /// It starts afresh as each turn opens, and a fork gets a copy of it.
    pub(crate) fn add_turn_state<T: Resource + Default + Clone>(&mut self) {
        self.turn_states.push(TurnState {
            reset: |world| world.insert_resource(T::default()),
            copy: copy_resource::<T>,
        });
    }
}

pub(crate) fn copy_resource<T: Resource + Clone>(from: &World, to: &mut World) {
    to.insert_resource(from.resource::<T>().clone());
}
