//! Asks for a phone to be turned on its side, on the screens that need the width.

use bevy::prelude::*;

use super::ShellSet;
use super::canvas::Canvas;
use super::screens::{Overlay, Overlays, Screen, go_to};
use super::theme::{self, Layer, TextSize};
use super::typography::text;
use super::widgets::{Activate, Widgets, spawn_dialog};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, follow_turning.in_set(ShellSet::Shortcuts));
    app.add_systems(OnEnter(Overlay::Turning), spawn_request);
}

fn follow_turning(canvas: Res<Canvas>, screen: Res<State<Screen>>, mut overlays: ResMut<Overlays>) {
    match (canvas.is_upright() && screen.is_wide, overlays.top() == Overlay::Turning) {
        (true, false) => overlays.open(Overlay::Turning),
        (false, true) => overlays.close(),
        _ => {}
    }
}

fn spawn_request(mut commands: Commands) {
    spawn_dialog(&mut commands, "Turn your screen", 340.0, |panel| {
        let words = text("Worms needs the phone on its side.", TextSize::Body, theme::INK);
        panel.spawn((words, TextLayout::justify(Justify::Center)));
        panel.button("Main menu").observe(go_to::<Activate>(Screen::MENU));
    })
    .insert((
        DespawnOnExit(Overlay::Turning),
        Layer::Overlay.z(),
        BackgroundColor(theme::TEAL),
    ));
}
