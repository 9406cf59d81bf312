//! A person who goes to another window does not lose their turn to the clock.

use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::Show;
use crate::shell::screens::{Overlay, Overlays};
use crate::worms::view::ViewSet;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Presence>();
    app.add_systems(PreUpdate, follow_focus);
    app.add_systems(Update, pause_when_away.in_set(ViewSet::Input));
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Presence {
    /// A new window may say that it has lost the focus before it has ever had it.
    #[default]
    Arriving,
    Here,
    Away,
    /// Still away, but the game has been paused for that once.
    Excused,
}

fn follow_focus(mut changes: MessageReader<WindowFocused>, mut presence: ResMut<Presence>) {
    for change in changes.read() {
        if change.focused {
            *presence = Presence::Here;
        } else if *presence == Presence::Here {
            *presence = Presence::Away;
        }
    }
}

/// Also catches a person's turn that begins while they are in another window.
fn pause_when_away(
    show: Res<Show>,
    overlay: Res<State<Overlay>>,
    mut presence: ResMut<Presence>,
    mut overlays: ResMut<Overlays>,
) {
    if *presence == Presence::Away && show.in_human_hands() && *overlay == Overlay::None {
        overlays.open(Overlay::Pause);
        *presence = Presence::Excused;
    }
}
