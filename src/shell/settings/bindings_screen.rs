//! The screen on which keys are rebound.

use bevy::prelude::*;

use super::Settings;
use crate::shell::ShellSet;
use crate::shell::input::{Action, Actions, Bindings, Device, Group, InputNames};
use crate::shell::screens::{Overlay, close_overlay};
use crate::shell::theme::{self, TextSize};
use crate::shell::widgets::{Activate, Chosen, Focus, Widgets, set_text, spawn_overlay, text};

const GROUPS: [Group; 6] =
    [Group::Worms, Group::Board, Group::Spectating, Group::Camera, Group::Anywhere, Group::Menus];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Overlay::Bindings), spawn_bindings);
    app.add_systems(
        PreUpdate,
        (bind_pressed_key, stop_listening).chain().in_set(ShellSet::CaptureKeys),
    );
    app.add_systems(Update, (list_group, show_keys).chain().run_if(in_state(Overlay::Bindings)));
}

#[derive(Component)]
struct Listed(Group);

/// The text that shows an action's keys.
#[derive(Component)]
struct KeysOf(Action);

/// On the button of an action that waits for its new key.
#[derive(Component)]
struct Listening(Action);

fn spawn_bindings(mut commands: Commands) {
    spawn_overlay(&mut commands, Overlay::Bindings, "Keys", 780.0, |panel| {
        panel.chooser("", GROUPS.map(Group::title), 0).observe(
            |chosen: On<Chosen>, mut listed: Single<&mut Listed>| listed.0 = GROUPS[chosen.index],
        );
        let two_columns = Node {
            display: Display::Grid,
            grid_template_columns: RepeatedGridTrack::flex(2, 1.0),
            grid_template_rows: RepeatedGridTrack::px(6, 38.0),
            grid_auto_flow: GridAutoFlow::Column,
            column_gap: theme::GAP,
            row_gap: theme::GAP,
            ..default()
        };
        panel.spawn((Listed(GROUPS[0]), two_columns));
        let advice = "Choose an action, then press its new key. Esc keeps the old one.";
        panel.spawn(text(advice, TextSize::Small, theme::FADED_INK));
        panel.button("Restore every default").observe(
            |_: On<Activate>, mut settings: ResMut<Settings>| {
                settings.bindings = Bindings::default()
            },
        );
        panel.button("Back").observe(close_overlay::<Activate>);
    });
}

fn list_group(mut commands: Commands, list: Single<(Entity, &Listed), Changed<Listed>>) {
    let (list, Listed(group)) = *list;
    commands.entity(list).despawn_children().with_children(|list| {
        for action in Action::all().filter(|action| action.group() == *group) {
            let label = text(action.label(), TextSize::Small, theme::FADED_INK);
            list.blank_button()
                .with_child((label, Node { flex_grow: 1.0, ..default() }))
                .with_child((KeysOf(action), text("", TextSize::Small, theme::INK)))
                .observe(move |event: On<Activate>, mut commands: Commands| {
                    commands.entity(event.entity).insert(Listening(action));
                });
        }
    });
}

fn pressed_key(keyboard: &ButtonInput<KeyCode>) -> Option<KeyCode> {
    keyboard.get_just_pressed().copied().find(|key| !matches!(key, KeyCode::Unidentified(_)))
}

fn bind_pressed_key(
    listening: Query<&Listening>,
    keyboard: Res<ButtonInput<KeyCode>>,
    mut settings: ResMut<Settings>,
    mut actions: ResMut<Actions>,
) {
    for &Listening(action) in &listening {
        actions.swallow();
        if let Some(key) = pressed_key(&keyboard).filter(|&key| key != KeyCode::Escape) {
            settings.bindings.rebind(action, key);
        }
    }
}

fn stop_listening(
    mut commands: Commands,
    listening: Query<Entity, With<Listening>>,
    keyboard: Res<ButtonInput<KeyCode>>,
    focus: Res<Focus>,
    device: Res<Device>,
) {
    // A gamepad has no key to give, so it must not be trapped here.
    let is_answered = pressed_key(&keyboard).is_some() || *device == Device::Gamepad;
    for button in listening.iter().filter(|&button| is_answered || focus.control() != Some(button))
    {
        commands.entity(button).remove::<Listening>();
    }
}

fn show_keys(
    settings: Res<Settings>,
    names: InputNames,
    listening: Query<(), With<Listening>>,
    mut texts: Query<(&KeysOf, &ChildOf, &mut Text)>,
) {
    for (KeysOf(action), button, mut text) in &mut texts {
        let keys: Vec<_> = settings.bindings.keys(*action).iter().map(|k| names.key(*k)).collect();
        match listening.contains(button.parent()) {
            true => set_text(&mut text, "press a key…"),
            false => set_text(&mut text, keys[..keys.len().min(2)].join(" or ")),
        }
    }
}
