//! The land, and everything behind and below it.

mod backdrop;
mod land;
mod palette;
mod plants;
mod slab;

use bevy::prelude::*;

pub(super) use palette::Palette;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((land::plugin, backdrop::plugin));
}
