//! Bevy in a window, on a graphics card or in software.

use std::panic::{self, AssertUnwindSafe};

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::settings::{WgpuSettings, WgpuSettingsPriority};
use bevy::window::{WindowResizeConstraints, WindowResolution};
use shell::quality::{PictureLost, Renderer};

use super::engine;

#[derive(Debug, thiserror::Error)]
pub(crate) enum WindowError {
    #[error(
        "no usable graphics driver was found. The game draws with Vulkan, Metal or DirectX 12.\n\
         On Debian or Ubuntu: sudo apt install libvulkan1 mesa-vulkan-drivers\n\
         On Fedora: sudo dnf install vulkan-loader mesa-vulkan-drivers\n\
         Mesa includes a software driver, so no graphics card is needed."
    )]
    NoDriver,
    #[error("the graphics driver failed, and the game cannot draw. Your match is saved")]
    Lost,
    #[error("no window could be opened: {0}")]
    Refused(String),
}

pub(super) fn in_a_window() -> Result<App, WindowError> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    super::allocator::keep_no_spare_memory();
    // Bevy panics where it finds no driver, so ask first.
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let adapter = bevy::tasks::block_on(instance.request_adapter(&default()));
    let adapter = adapter.map_err(|_| WindowError::NoDriver)?;

    // To try the path that a graphics card takes, where there is none.
    let is_as_card = std::env::var_os("CRATERS_AS_CARD").is_some();
    let renderer = if is_as_card { Renderer::Card } else { Renderer::of(&adapter.get_info()) };
    let mut app = App::new();
    if renderer == Renderer::Software {
        connect(&mut app, with_no_compute_shaders(&adapter))?;
        run_systems_in_turn(app.init_schedule(Update).world_mut());
        run_systems_in_turn(app.sub_app_mut(RenderApp).world_mut());
    } else {
        connect(&mut app, default())?;
    }
    let give_up = |mut exit: MessageWriter<AppExit>| _ = exit.write(AppExit::error());
    app.insert_resource(renderer).add_systems(First, give_up.run_if(resource_added::<PictureLost>));
    Ok(app)
}

/// Bevy panics where the display refuses it, and that cannot be asked beforehand.
fn connect(app: &mut App, renderer: WgpuSettings) -> Result<(), WindowError> {
    let usual_report = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let added = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(plugins(renderer))));
    panic::set_hook(usual_report);
    added.map_err(|cause| match cause.downcast::<String>() {
        // The rest is a path in winit's source.
        Ok(words) if words.contains("event loop") => {
            WindowError::Refused("the display refused the game".into())
        }
        Ok(words) => WindowError::Refused(*words),
        Err(cause) => panic::resume_unwind(cause),
    })
}

/// They are meant to spare the processor work, and only add to it if the processor runs them.
fn with_no_compute_shaders(adapter: &wgpu::Adapter) -> WgpuSettings {
    let limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
    let memory_hints = wgpu::MemoryHints::MemoryUsage;
    WgpuSettings { priority: WgpuSettingsPriority::WebGL2, limits, memory_hints, ..default() }
}

/// With no core to spare, handing a system to another thread costs more than running it.
fn run_systems_in_turn(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

pub(super) fn plugins(renderer: WgpuSettings) -> PluginGroupBuilder {
    let window = Window {
        name: Some("noughts-and-craters".into()),
        resolution: WindowResolution::new(1280, 720),
        resize_constraints: WindowResizeConstraints {
            min_width: 640.0,
            min_height: 400.0,
            ..default()
        },
        ..default()
    };
    // Bevy's handler waits for a frame, which a sleeping game never runs. Whole turns are saved.
    engine::plugins(window, renderer, None).disable::<TerminalCtrlCHandlerPlugin>()
}
