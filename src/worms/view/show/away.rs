//! A person who goes to another window does not lose their turn to the clock.

use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::Show;
use crate::shell::screens::{Overlay, Overlays};
use crate::worms::view::ViewSet;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, pause_when_away.in_set(ViewSet::Input));
}

/// Also catches a person's turn that begins while they are in another window.
fn pause_when_away(
    mut changes: MessageReader<WindowFocused>,
    mut is_away: Local<bool>,
    show: Res<Show>,
    overlay: Res<State<Overlay>>,
    mut overlays: ResMut<Overlays>,
) {
    *is_away = changes.read().last().map_or(*is_away, |change| !change.focused);
    if *is_away && show.in_human_hands() && *overlay == Overlay::None {
        overlays.open(Overlay::Pause);
        *is_away = false;
    }
}
