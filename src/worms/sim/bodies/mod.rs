//! Worms and props, how they move and are hurt, and the events that tell of it. It knows no weapon.

mod aim;
mod body;
mod elements;
mod event;
mod flight;
mod gait;
mod harm;
mod hazard;
mod obstacles;
mod physics;
mod prop;
mod worm;

pub(crate) use aim::SWEEPING_SPEED;
pub use aim::{Aim, Facing};
pub(crate) use body::{Body, Form};
pub use body::{Motion, Placed};
pub(crate) use elements::Gravity;
pub use elements::{Water, Wind};
pub use event::Event;
pub(crate) use event::Events;
pub(crate) use flight::{AUDIBLE_KNOCK, Ball, Flight, Touch};
pub(crate) use gait::{GRIP, comes_to_rest, is_footing, seat};
pub use gait::{Jump, Landing, Step, WALK_STEP, forecast_landing, step};
pub(crate) use harm::Harm;
pub use hazard::{Hazard, HazardKind, HazardSpec, Hazards};
pub(crate) use obstacles::{Obstacle, Scene};
pub use obstacles::{Obstacles, Surroundings};
pub(crate) use physics::{Moved, Physics};
pub use prop::{MINE_TRIGGER_RANGE, PICK_UP_RANGE, Prop, PropKind, Supplies};
pub use worm::{Cause, Explosive, Health, Worm};

use crate::basics::SimBuilder;

pub(crate) fn plugin(sim: &mut SimBuilder) {
    obstacles::plugin(sim);
}
