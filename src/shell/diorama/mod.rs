//! What both games' worlds are made of: one mesh builder, one family of materials, and scenery.

mod materials;
mod mesh;
pub(crate) mod scenery;
mod shapes;

pub(super) use materials::plugin;
pub(crate) use materials::{
    CLAY, Clay, LAND, LandMaterial, SKY, WATER, WaterMaterial, clay, tint, untinted,
};
pub(crate) use mesh::{MeshBuilder, Paint};
pub(crate) use shapes::steps;
