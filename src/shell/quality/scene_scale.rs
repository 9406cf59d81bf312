//! Draws the 3D scene with fewer pixels than the window has, and the interface with all of them.
//!
//! Bevy draws both to a texture of the window's size, and then copies that to the window. Here the
//! texture is smaller, the copy enlarges it, and the interface goes on afterwards. So a smaller
//! scene costs no extra pass, which a software renderer could not afford.

use assets::shaders;
use bevy::asset::uuid_handle;
use bevy::core_pipeline::blit::{BlitPipeline, init_blit_pipeline};
use bevy::core_pipeline::schedule::Core3d;
use bevy::core_pipeline::upscaling::upscaling;
use bevy::ecs::schedule::ScheduleCleanupPolicy;
use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::extract_resource::{ExtractResource, ExtractResourcePlugin};
use bevy::render::render_phase::ViewSortedRenderPhases;
use bevy::render::render_resource::binding_types::{sampler, texture_2d};
use bevy::render::render_resource::{
    BindGroupLayoutDescriptor, BindGroupLayoutEntries, FilterMode, RenderPassDescriptor,
    SamplerBindingType, SamplerDescriptor, ShaderStages, TextureSampleType,
};
use bevy::render::renderer::{RenderContext, RenderDevice, ViewQuery};
use bevy::render::view::{ExtractedView, ViewTarget};
use bevy::render::{Render, RenderApp, RenderStartup, RenderSystems};
use bevy::ui_render::{TransparentUi, UiCameraView, UiViewTarget, ui_pass};

use crate::built_in::install_shader;
use crate::camera::STORES_SQUARE_ROOTS;

const SCENE_PIXEL: Handle<Shader> = uuid_handle!("6f0d3f1e-52a4-4c0b-9d5e-0c7a1b7e4a06");
const ENLARGE: Handle<Shader> = uuid_handle!("6f0d3f1e-52a4-4c0b-9d5e-0c7a1b7e4a07");

pub(super) fn plugin(app: &mut App) {
    let defs = Vec::from_iter(STORES_SQUARE_ROOTS.then(|| "SQUARE_ROOTS".into()));
    install_shader(app, SCENE_PIXEL, shaders::SCENE_PIXEL, defs.clone());
    install_shader(app, ENLARGE, shaders::ENLARGE, defs);
    app.insert_resource(SceneScale(1.0));
    app.add_plugins(ExtractResourcePlugin::<SceneScale>::default());
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    renderer
        .remove_systems_in_set(Core3d, ui_pass, ScheduleCleanupPolicy::RemoveSystemsOnly)
        .expect("Bevy's plugins are added before the game's");
    renderer.add_systems(RenderStartup, enlarge_smoothly.after(init_blit_pipeline));
    renderer.add_systems(
        Render,
        (
            shrink_scene.after(RenderSystems::ExtractCommands).before(RenderSystems::CreateViews),
            aim_interface_at_window.after(RenderSystems::PrepareViews).before(RenderSystems::Queue),
        ),
    );
    renderer.add_systems(Core3d, draw_interface.after(upscaling));
}

/// The scene's width and height, as a share of the window's.
#[derive(Resource, ExtractResource, Clone, Copy, Debug, PartialEq)]
pub(super) struct SceneScale(pub(super) f32);

fn enlarge_smoothly(device: Res<RenderDevice>, mut copy: ResMut<BlitPipeline>) {
    let bindings = (
        texture_2d(TextureSampleType::Float { filterable: true }),
        sampler(SamplerBindingType::Filtering),
    );
    let entries = BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, bindings);
    copy.layout = BindGroupLayoutDescriptor::new("smooth_copy", &entries);
    copy.fragment_shader = ENLARGE;
    copy.sampler = device.create_sampler(&SamplerDescriptor {
        mag_filter: FilterMode::Linear,
        min_filter: FilterMode::Linear,
        ..default()
    });
}

/// Only the renderer's copy of the camera shrinks, so layout and picking go by the window's size.
fn shrink_scene(
    scale: Res<SceneScale>,
    mut cameras: Query<(&mut ExtractedCamera, &mut ExtractedView)>,
) {
    for (mut camera, mut view) in &mut cameras {
        let size = (view.viewport.zw().as_vec2() * scale.0).ceil().as_uvec2();
        camera.physical_target_size = Some(size);
        camera.physical_viewport_size = Some(size);
        view.viewport = UVec4::new(0, 0, size.x, size.y);
    }
}

/// A window may order its colours differently from the scene's texture.
fn aim_interface_at_window(
    mut interfaces: Query<(&mut ExtractedView, &UiViewTarget)>,
    targets: Query<&ViewTarget>,
) {
    for (mut view, camera) in &mut interfaces {
        let format = targets.get(camera.0).ok().and_then(ViewTarget::out_texture_view_format);
        view.target_format = format.unwrap_or(view.target_format);
    }
}

fn draw_interface(
    world: &World,
    camera: ViewQuery<(&UiCameraView, &ViewTarget)>,
    views: Query<&ExtractedView>,
    phases: Res<ViewSortedRenderPhases<TransparentUi>>,
    mut context: RenderContext,
) {
    let (&UiCameraView(interface), target) = camera.into_inner();
    let phase = views.get(interface).ok().and_then(|view| phases.get(&view.retained_view_entity));
    let (Some(phase), Some(window)) = (phase, target.out_texture_color_attachment(None)) else {
        return;
    };
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("interface"),
        color_attachments: &[Some(window)],
        ..default()
    });
    if let Err(error) = phase.render(&mut pass, world, interface) {
        error!("the interface could not be drawn: {error:?}");
    }
}
