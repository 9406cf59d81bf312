//! The settings that shape the window: full screen and vsync.

use bevy::prelude::*;
use bevy::window::{MonitorSelection, PresentMode, WindowMode};

use super::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, apply_window_mode.run_if(resource_changed::<Settings>));
}

fn apply_window_mode(settings: Res<Settings>, mut window: Single<&mut Window>) {
    window.mode = match settings.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    window.present_mode =
        if settings.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
}
