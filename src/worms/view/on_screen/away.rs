//! A person who goes to another window does not lose their turn to the clock.

use bevy::prelude::*;
use shell::input::WindowFocus;
use shell::screens::{ClockOnScreen, Overlay, Overlays};

use super::Viewer;
use crate::ViewSet;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, pause_when_away.in_set(ViewSet::Input));
}

/// Also catches a person's turn that begins while they are in another window. It pauses once for
/// each absence, since without a window manager a click brings no focus back.
fn pause_when_away(
    viewer: Viewer,
    (focus, clock): (Res<WindowFocus>, Res<ClockOnScreen>),
    overlay: Res<State<Overlay>>,
    mut has_paused: Local<bool>,
    mut overlays: ResMut<Overlays>,
) {
    if *focus != WindowFocus::Elsewhere {
        *has_paused = false;
    } else if !*has_paused
        && clock.waits_for_viewer()
        && viewer.is_in_control()
        && *overlay == Overlay::None
    {
        overlays.open(Overlay::Pause);
        *has_paused = true;
    }
}
