//! The land, and everything behind and below it.

mod back_wall;
mod backdrop;
mod buried;
mod dressing;
mod girders;
mod hardy_plants;
mod islet;
mod land;
mod landmarks;
mod offshore;
mod palette;
mod plants;
mod showcase;
mod slab;
mod weather;

use bevy::prelude::*;
pub use islet::{ISLET_TOP, islet, open_sea};
pub use palette::Palette;
pub use showcase::{SHOWCASE_GRASS, SHOWCASE_SCALE, spawn_showcase};

pub fn plugin(app: &mut App) {
    app.add_plugins((land::plugin, girders::plugin, backdrop::plugin, back_wall::plugin));
    app.add_plugins((offshore::plugin, weather::plugin));
}

/// What is made again when a crater touches a chunk, but for its plants.
pub fn chunk_mesh(terrain: &worms_sim::Terrain, chunk: worms_sim::Chunk) -> Mesh {
    slab::extrude(&terrain.contour(chunk), &slab::LandHistory::of(terrain, chunk)).finish()
}
