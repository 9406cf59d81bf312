//! The rules of worms, in a headless Bevy `World` that each [`Match`] owns.
//!
//! Three rules hold throughout:
//! 1. [`Controls`] is the only way in. Everything else that is visible from outside only reads.
//! 2. The sim runs on its own fixed tick, in metres with y up, and needs no window or clock.
//! 3. A turn is a pure function of its opening [`Snapshot`] and its `Controls`.

mod aim;
mod arsenal;
mod blast;
mod body;
mod bump;
mod controls;
mod delivery;
mod deploy;
mod event;
mod flight;
mod gait;
mod game;
mod handover;
mod inspect;
mod interlude;
mod ledger;
mod movement;
mod names;
mod physics;
mod projectile;
mod prop;
mod range;
mod rules;
#[cfg(test)]
pub(crate) mod scenario;
mod score;
mod settings;
mod snapshot;
mod strike;
mod terrain;
#[cfg(test)]
mod tests;
mod time;
mod trigger;
mod tumble;
mod turn;
mod water;
mod worm;

use bevy::ecs::prelude::*;
use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};

pub(crate) use aim::Aim;
pub(crate) use arsenal::{Arsenal, Delivery, Explosive, Fuse, Look, Weapon, WeaponId};
pub(crate) use blast::Blast;
pub(crate) use body::{Motion, ObjectId, Placed};
pub(crate) use controls::Controls;
pub(crate) use event::{Cause, Event};
pub(crate) use flight::{Obstacle, Surroundings};
pub(crate) use gait::{Jump, Landing, Step, WALK_STEP, forecast_landing, step};
pub(crate) use game::Match;
pub(crate) use ledger::{Ammo, FUSE_SECONDS, Outcome, Team};
pub(crate) use projectile::{Fate, Forecast, Projectile};
pub(crate) use prop::{MINE_TRIGGER_RANGE, PICK_UP_RANGE, Prop, PropKind, Supplies};
pub(crate) use rules::{RULES_VERSION, Rules};
pub(crate) use score::{BestShot, TeamStats};
pub(crate) use settings::{Level, Map, Player, Scheme, Settings, TeamSetup};
pub(crate) use snapshot::Snapshot;
pub(crate) use strike::{is_within_swing, line_of_fire};
pub(crate) use terrain::{Chunk, Contour, Crater, Field, Terrain};
pub(crate) use time::Ticks;
pub(crate) use trigger::Charge;
pub(crate) use tumble::rehearse_landing;
pub(crate) use turn::Phase;
pub(crate) use worm::{Facing, Health, TeamId, Worm, WormId};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct SimTick;

/// The order of one tick. Each set belongs to one file, so the order is total.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum SimSet {
    OpenTurn,
    Move,
    Aim,
    Fire,
    Deliver,
    Fly,
    Tumble,
    Bump,
    Props,
    Explode,
    Drown,
    Clock,
    Handover,
    Score,
}

fn tick_schedule() -> Schedule {
    use SimSet::*;
    let mut schedule = Schedule::new(SimTick);
    // Handing systems to other threads would cost more than a whole tick's work.
    schedule.set_executor(SingleThreadedExecutor::new());
    let act = (OpenTurn, Move, Aim, Fire, Deliver).chain();
    let follow = (Fly, Tumble, Bump, Props, Explode, Drown).chain();
    let reckon = (Clock, Handover, Score).chain();
    schedule.configure_sets((act, follow, reckon).chain());
    for plugin in [
        turn::plugin,
        movement::plugin,
        aim::plugin,
        trigger::plugin,
        delivery::plugin,
        projectile::plugin,
        tumble::plugin,
        bump::plugin,
        prop::plugin,
        blast::plugin,
        water::plugin,
        handover::plugin,
        score::plugin,
    ] {
        plugin(&mut schedule);
    }
    schedule
}
