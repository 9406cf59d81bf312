//! The screen on which keys are rebound.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use crate::canvas::ByTouch;
use crate::help::HelpPage;
use crate::input::{Action, ActionGroup, Bindings, Device, InputNames, Presses};
use crate::screens::{Overlay, close_overlay};
use crate::theme::TextSize;
use crate::toast::Toast;
use crate::typography::{set_text, text};
use crate::widgets::{Activate, Chosen, Widgets, spawn_overlay};
use crate::{ShellSet, theme};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Overlay::Bindings), spawn_bindings);
    app.add_systems(PreUpdate, listen_for_key.in_set(ShellSet::CaptureKeys));
    app.add_systems(Update, (list_group, show_keys).chain().run_if(in_state(Overlay::Bindings)));
}

#[derive(Component)]
struct Listed(ActionGroup);

/// The text that shows an action's keys.
#[derive(Component)]
struct KeysOf(Action);

/// On the button of an action that waits for its new key.
#[derive(Component)]
struct Listening(Action);

fn spawn_bindings(mut commands: Commands, bindings: Res<Bindings>, in_use: Res<HelpPage>) {
    let groups = bindings.groups();
    let first = groups.iter().position(|group| *group == in_use.actions).unwrap_or_default();
    spawn_overlay(&mut commands, Overlay::Bindings, "Keys", 870.0, |panel| {
        panel.chooser("", groups.iter().map(|group| group.title), first).observe(
            |chosen: On<Chosen>, bindings: Res<Bindings>, mut listed: Single<&mut Listed>| {
                listed.0 = bindings.groups()[chosen.value];
            },
        );
        let columns = Node {
            display: Display::Grid,
            grid_auto_columns: GridTrack::flex(1.0),
            grid_template_rows: RepeatedGridTrack::px(6, 38.0),
            grid_auto_flow: GridAutoFlow::Column,
            column_gap: theme::GAP,
            row_gap: theme::GAP,
            ..default()
        };
        let taller = ByTouch::any(|list, canvas| {
            list.grid_template_rows = RepeatedGridTrack::px(6, canvas.fingertip);
        });
        panel.spawn((Listed(groups[first]), columns, taller));
        let advice = "Choose an action, then press its new key. Esc keeps the old one.";
        panel.spawn(text(advice, TextSize::Small, theme::FADED_INK));
        panel.button("Restore every default").observe(
            |_: On<Activate>, mut bindings: ResMut<Bindings>| {
                *bindings = Bindings::usual(bindings.groups())
            },
        );
        panel.button("Back").observe(close_overlay::<Activate>);
    });
}

fn list_group(mut commands: Commands, list: Single<(Entity, &Listed), Changed<Listed>>) {
    let (list, Listed(group)) = *list;
    commands.entity(list).despawn_children().with_children(|list| {
        for &action in group.actions {
            let label = text(action.label, TextSize::Small, theme::FADED_INK);
            list.blank_button()
                .with_child((label, Node { flex_grow: 1.0, ..default() }))
                .with_child((KeysOf(action), text("", TextSize::Small, theme::INK)))
                .observe(move |event: On<Activate>, mut commands: Commands| {
                    commands.entity(event.entity).insert(Listening(action));
                });
        }
    });
}

fn listen_for_key(
    mut commands: Commands,
    listening: Single<(Entity, &Listening)>,
    focus: Res<InputFocus>,
    device: Res<Device>,
    mut presses: ResMut<Presses>,
    mut bindings: ResMut<Bindings>,
) {
    let (button, &Listening(action)) = *listening;
    match presses.fresh_key() {
        Some(KeyCode::Escape) => {}
        Some(key) => {
            let old = bindings.keys(action).to_vec();
            for loser in bindings.claim(action, vec![key], &old) {
                commands.run_system_cached_with(mention_loss, (loser, key));
            }
        }
        // A gamepad has no key to give, so it must not be trapped here.
        None if *device == Device::Gamepad => {
            commands
                .write_message(Toast::news("Keys need a keyboard", "Gamepad buttons are fixed."));
        }
        None if *device == Device::Touch => {
            commands.write_message(Toast::news("Keys need a keyboard", "Choose this with one."));
        }
        None if focus.get() == Some(button) => return,
        None => {}
    }
    presses.hand_over();
    commands.entity(button).remove::<Listening>();
}

fn mention_loss(
    In((loser, key)): In<(Action, KeyCode)>,
    names: InputNames,
    mut toasts: MessageWriter<Toast>,
) {
    let fate = names
        .of(loser)
        .map_or("That now has no key.".into(), |key| format!("That is now on {key}."));
    toasts.write(Toast::news(format!("{} was for “{}”", names.key(key), loser.label), fate));
}

fn show_keys(
    bindings: Res<Bindings>,
    names: InputNames,
    listening: Query<(), With<Listening>>,
    mut texts: Query<(&KeysOf, &ChildOf, &mut Text)>,
) {
    for (KeysOf(action), button, mut text) in &mut texts {
        let keys: Vec<_> = bindings.keys(*action).iter().map(|k| names.key(*k)).collect();
        match listening.contains(button.parent()) {
            true => set_text(&mut text, "press a key…"),
            false if keys.is_empty() => set_text(&mut text, "no key"),
            false => set_text(&mut text, keys[..keys.len().min(2)].join(" or ")),
        }
    }
}
