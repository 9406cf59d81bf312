//! Bevy's own plugins, set up for this game on any platform.

use bevy::app::PluginGroupBuilder;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;

/// Engine warnings concern the machine, such as its having no sound device, and not the player.
/// `RUST_LOG` overrides this.
const LOG_FILTER: &str = "craters=warn";

pub(super) fn plugins(
    window: Window,
    renderer: WgpuSettings,
    log_filter: Option<String>,
) -> PluginGroupBuilder {
    let window = Window { title: "Noughts & Craters".into(), ..window };
    let filter = log_filter.unwrap_or_else(|| LOG_FILTER.into());
    // For whoever edits a shader: see `docs/architecture.md`.
    let watch_for_changes_override = Some(std::env::var_os("BEVY_ASSET_ROOT").is_some());
    DefaultPlugins
        .set(AssetPlugin { watch_for_changes_override, ..default() })
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::ERROR, filter, ..default() })
        // Nothing is drawn half-ready, and a sleeping game has no shader left to wait for.
        .set(RenderPlugin {
            render_creation: renderer.into(),
            synchronous_pipeline_compilation: true,
            ..default()
        })
}
