//! The screens on which settings and keys are changed.

mod general;
mod keys;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((general::plugin, keys::plugin));
}
