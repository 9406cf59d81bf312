//! The settings that shape the window: full screen and vsync.

use bevy::prelude::*;
use bevy::window::{MonitorSelection, PresentMode, WindowMode};

use super::host::{BrowserRequest, IN_A_BROWSER};
use super::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, apply_window_mode.run_if(resource_changed::<Settings>));
}

fn apply_window_mode(
    settings: Res<Settings>,
    mut window: Single<&mut Window>,
    mut was_full: Local<bool>,
    mut requests: MessageWriter<BrowserRequest>,
) {
    // The page asks its browser, since winit throws where there is no full screen, as on an iPhone.
    if std::mem::replace(&mut *was_full, settings.full_screen) != settings.full_screen {
        requests.write(BrowserRequest::FullScreen(settings.full_screen));
    }
    window.mode = match settings.full_screen && !IN_A_BROWSER {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    window.present_mode =
        if settings.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
}
