//! The settings screen.

use bevy::prelude::*;

use super::Settings;
use super::dials::DIALS;
use crate::shell::screens::{Overlay, close_overlay, open};
use crate::shell::widgets::{Activate, Chosen, Widgets, spawn_overlay};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Overlay::Settings), spawn_settings);
}

fn spawn_settings(mut commands: Commands, settings: Res<Settings>) {
    spawn_overlay(&mut commands, Overlay::Settings, "Settings", 440.0, |panel| {
        for dial in &DIALS {
            let (options, index) = dial.options(&settings);
            let (names, values): (Vec<_>, Vec<_>) = options.into_iter().unzip();
            panel.chooser(dial.label, names, index).observe(
                move |chosen: On<Chosen>, mut settings: ResMut<Settings>| {
                    dial.set(&mut settings, &values[chosen.index]);
                },
            );
        }
        panel.button("Keys…").observe(open::<Activate>(Overlay::Bindings));
        panel.button("Back").observe(close_overlay::<Activate>);
    });
}
