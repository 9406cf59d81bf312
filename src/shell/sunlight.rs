//! The shader module `craters::sunlight`, by which the materials of both games are lit.

use bevy::asset::uuid_handle;
use bevy::prelude::*;

const SHADER: Handle<Shader> = uuid_handle!("6f0d3f1e-52a4-4c0b-9d5e-0c7a1b7e4a01");

pub(super) fn plugin(app: &mut App) {
    let source = include_str!("../../assets/shaders/sunlight.wgsl");
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    shaders.insert(&SHADER, Shader::from_wgsl(source, "sunlight.wgsl")).expect("a UUID is valid");
}
