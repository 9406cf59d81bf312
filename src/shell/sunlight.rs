//! The shader module `craters::sunlight`, by which the materials of both games are lit.

use bevy::asset::uuid_handle;
use bevy::prelude::*;
use bevy::render::render_resource::RenderPipelineDescriptor;

use super::stage::Detail;

const SHADER: Handle<Shader> = uuid_handle!("6f0d3f1e-52a4-4c0b-9d5e-0c7a1b7e4a01");

pub(super) fn plugin(app: &mut App) {
    let source = include_str!("../../assets/shaders/sunlight.wgsl");
    install(app, &SHADER, Shader::from_wgsl(source, "sunlight.wgsl"));
}

/// Puts an asset under a constant handle, so that it is there from the first frame.
pub(crate) fn install<A: Asset>(app: &mut App, handle: &Handle<A>, asset: A) {
    let mut assets = app.world_mut().resource_mut::<Assets<A>>();
    assets.insert(handle, asset).expect("a constant handle is always valid");
}

/// For a sunlit material's `specialize`. A software renderer pays for both sides of a branch, so
/// shadows are compiled in or out.
pub(crate) fn specialize_for(detail: Detail, pipeline: &mut RenderPipelineDescriptor) {
    if let (Detail::High, Some(fragment)) = (detail, &mut pipeline.fragment) {
        fragment.shader_defs.push("SHADOWS".into());
    }
}
