//! The settings that shape the window: full screen, vsync, and the scale of the interface.

use bevy::prelude::*;
use bevy::window::{MonitorSelection, PresentMode, WindowMode};

use super::input::Device;
use super::settings::Settings;
use super::theme::{CONTROL_HEIGHT, FINGERTIP, SMALLEST_CANVAS};

/// The window size at which an interface pixel is one logical pixel.
const REFERENCE_WINDOW: Vec2 = Vec2::new(1000.0, 720.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (apply_window_mode.run_if(resource_changed::<Settings>), scale_interface),
    );
}

fn apply_window_mode(settings: Res<Settings>, mut window: Single<&mut Window>) {
    window.mode = match settings.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    window.present_mode =
        if settings.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
}

fn scale_interface(
    (settings, device): (Res<Settings>, Res<Device>),
    window: Single<&Window>,
    mut scale: ResMut<UiScale>,
) {
    let least = if *device == Device::Touch { FINGERTIP / CONTROL_HEIGHT } else { 0.0 };
    let usual = (window.size() / REFERENCE_WINDOW).min_element().max(least);
    let wanted = usual * settings.interface_scale.share();
    let fitting = wanted.min((window.size() / SMALLEST_CANVAS).min_element());
    // A minimised window has no size.
    if fitting > 0.0 && scale.0 != fitting {
        scale.0 = fitting;
    }
}
