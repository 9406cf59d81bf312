//! The screens around a mission: the map that it is chosen on, its briefing, and how it went.

mod briefing;
mod course_map;
mod debriefing;
mod islands;
mod ways;

use bevy::prelude::*;
pub(super) use ways::{leave, start};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((course_map::plugin, islands::plugin, briefing::plugin, debriefing::plugin));
}
