//! What both games' worlds are made of: one mesh builder, one family of materials, and scenery.

mod materials;
mod mesh;
pub mod scenery;
mod shapes;

pub(super) use materials::plugin;
pub use materials::{
    CLAY, Clay, LAND, LandMaterial, SKY, WATER, WaterMaterial, clay, tint, untinted,
};
pub use mesh::{MeshBuilder, Paint};
pub use shapes::steps;
