//! The pause menu.

use bevy::prelude::*;

use super::input::just_pressed;
use super::screens::{Overlay, Overlays, Screen, close_overlay, go_to, open};
use super::widgets::{Activate, Widgets, no_menu_open, spawn_overlay};
use super::{ShellSet, theme};
use crate::input::GlobalAction;
use crate::screens::ClockOnScreen;

pub(super) fn plugin(app: &mut App) {
    let is_asked_for = just_pressed(GlobalAction::PAUSE).and_then(no_menu_open);
    app.add_systems(PreUpdate, pause_any_game.run_if(is_asked_for).in_set(ShellSet::Shortcuts));
    app.add_systems(OnEnter(Overlay::Pause), spawn_pause_menu);
}

/// A column in the pause menu. A game that observes `On<Add, PauseExtras>` can put buttons in it.
#[derive(Component)]
pub struct PauseExtras;

pub fn pause_any_game(
    screen: Res<State<Screen>>,
    overlay: Res<State<Overlay>>,
    mut overlays: ResMut<Overlays>,
) {
    if screen.can_pause && *overlay == Overlay::None {
        overlays.open(Overlay::Pause);
    }
}

fn spawn_pause_menu(mut commands: Commands, clock: Res<ClockOnScreen>) {
    let [title, way_out] =
        if clock.waits_for_viewer() { ["Paused", "Resume"] } else { ["Menu", "Back to the game"] };
    spawn_overlay(&mut commands, Overlay::Pause, title, 340.0, |panel| {
        let mut top = panel.spawn(theme::column());
        top.with_children(|top| _ = top.button(way_out).observe(close_overlay::<Activate>));
        top.insert(PauseExtras);
        panel.button("Rules and controls").observe(open::<Activate>(Overlay::Help));
        panel.button("Settings").observe(open::<Activate>(Overlay::Settings));
        panel.button("Main menu").observe(go_to::<Activate>(Screen::MENU));
    });
}
