//! What every other part is built with. It knows nothing of land, bodies or weapons.

mod controls;
mod ids;
mod limits;
mod roster;
mod schedule;
mod time;

pub(crate) use controls::TickControls;
pub use controls::{Controls, Ruling, Target};
pub(crate) use ids::Teams;
pub use ids::{ObjectId, ObjectIds, Sides, TeamId, WeaponId, WormId};
pub(crate) use limits::{Checked, LONGEST_NAME, is_plain_text, require, within};
pub(crate) use roster::Roster;
pub(crate) use schedule::{SimBuilder, SimSet, copy_resource};
pub use time::{Clock, Dice, Ticks};

pub(crate) fn plugin(sim: &mut SimBuilder) {
    controls::plugin(sim);
}
