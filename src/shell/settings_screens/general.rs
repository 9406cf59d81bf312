//! The settings screen.

use bevy::prelude::*;

use crate::shell::screens::{Overlay, close_overlay, open};
use crate::shell::settings::{SETTINGS, Settings};
use crate::shell::typography::capitalised;
use crate::shell::widgets::{Activate, Chosen, StopsAtEnds, Widgets, spawn_overlay};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Overlay::Settings), spawn_settings);
}

fn spawn_settings(mut commands: Commands, settings: Res<Settings>) {
    spawn_overlay(&mut commands, Overlay::Settings, "Settings", 440.0, |panel| {
        for setting in &SETTINGS {
            let (options, index) = setting.options(*settings);
            let (names, values): (Vec<_>, Vec<_>) = options.into_iter().unzip();
            panel
                .chooser(setting.label, names.iter().map(|name| capitalised(name)), index)
                .insert_if(StopsAtEnds, || setting.is_amount())
                .observe(move |chosen: On<Chosen>, mut settings: ResMut<Settings>| {
                    setting.choose(&mut settings, values[chosen.value]);
                });
        }
        panel.button("Keys…").observe(open::<Activate>(Overlay::Bindings));
        panel.button("Back").observe(close_overlay::<Activate>);
    });
}
