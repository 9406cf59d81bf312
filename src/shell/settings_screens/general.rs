//! The settings screen.

use bevy::prelude::*;

use crate::canvas::ByTouch;
use crate::host::BackupRequest;
use crate::screens::{Overlay, close_overlay, open};
use crate::settings::{SETTINGS, Setting, Settings};
use crate::theme;
use crate::typography::capitalised;
use crate::widgets::{Activate, Chosen, StopsAtEnds, Widgets, spawn_overlay};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Overlay::Settings), spawn_settings);
}

fn spawn_settings(mut commands: Commands, settings: Res<Settings>) {
    spawn_overlay(&mut commands, Overlay::Settings, "Settings", 780.0, |panel| {
        let stacked = ByTouch::upright(|columns, _| columns.flex_direction = FlexDirection::Column);
        let columns = Node { column_gap: px(14), row_gap: theme::GAP, ..default() };
        panel.spawn((columns, stacked)).with_children(|columns| {
            for half in SETTINGS.chunks(SETTINGS.len().div_ceil(2)) {
                columns.spawn(theme::equal_column()).with_children(|column| {
                    half.iter().for_each(|setting| spawn_chooser(column, setting, *settings));
                });
            }
        });
        panel
            .button("Keys…")
            .insert(ByTouch::hidden())
            .observe(open::<Activate>(Overlay::Bindings));
        panel.spawn(theme::halves()).with_children(|row| {
            for (label, request) in [
                ("Make a backup", BackupRequest::BackUp),
                ("Restore a backup", BackupRequest::Restore),
            ] {
                row.button(label).observe(move |_: On<Activate>, mut commands: Commands| {
                    commands.write_message(request);
                });
            }
        });
        panel.button("Back").observe(close_overlay::<Activate>);
    });
}

fn spawn_chooser(column: &mut ChildSpawnerCommands, setting: &'static Setting, now: Settings) {
    let (options, index) = setting.options(now);
    let (names, values): (Vec<_>, Vec<_>) = options.into_iter().unzip();
    column
        .chooser(setting.label, names.iter().map(|name| capitalised(name)), index)
        .insert_if(StopsAtEnds, || setting.is_amount())
        .observe(move |chosen: On<Chosen>, mut settings: ResMut<Settings>| {
            setting.choose(&mut settings, values[chosen.value]);
        });
}
