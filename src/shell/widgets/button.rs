//! The look of every control, and which clicks may press one.

use bevy::input_focus::tab_navigation::TabIndex;
use bevy::input_focus::{InputFocus, IsFocused, IsFocusedHelper};
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui::Pressed;
use bevy::ui_widgets::{Activate, Button};

use crate::audio::{CommonSound, PlaySound};
use crate::input::{Mouse, Presses};
use crate::theme::TextSize;
use crate::typography::one_line;
use crate::{ShellSet, theme};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(activate_on_fresh_click)
        .add_observer(click)
        .add_observer(hand_over_when_replaced);
    app.add_systems(PreUpdate, activate_as_finger_lifts.in_set(ShellSet::Choose));
    app.add_systems(Update, highlight_controls);
}

/// In logical pixels. A finger that travels further is scrolling.
const LONGEST_TAP: f32 = 12.0;

/// On a button that a finger has landed on: where it did.
#[derive(Component)]
struct Touched(Vec2);

/// A button that can have the focus.
#[derive(Component)]
#[require(Button, TabIndex, Pickable, Hovered)]
pub(super) struct Control;

/// On a control that can have the focus, but sounds a refusal when it is chosen.
#[derive(Component)]
pub struct Unavailable;

/// The text in which a chooser or a text field shows its value.
#[derive(Component)]
pub(super) struct ValueText(pub(super) Entity);

pub(super) fn control(justify_content: JustifyContent) -> impl Bundle {
    (
        Control,
        Node {
            min_height: px(theme::CONTROL_HEIGHT),
            padding: UiRect::horizontal(px(14)),
            border: UiRect::bottom(px(4)),
            border_radius: theme::CONTROL_CORNERS,
            justify_content,
            ..theme::row()
        },
        BackgroundColor(theme::SAND),
        BorderColor::all(theme::TAN),
    )
}

pub(super) fn spawn_label(control: &mut EntityCommands, label: &str) {
    if !label.is_empty() {
        control.with_child((
            one_line(label, TextSize::Body, theme::FADED_INK),
            Node { flex_grow: 1.0, ..default() },
        ));
    }
}

/// Left to itself, Bevy's button takes any mouse button, even the second half of a double click,
/// and misses a click that comes within the same frame as the pointer.
fn activate_on_fresh_click(pressed: On<Add, Pressed>, mouse: Mouse, mut commands: Commands) {
    let mut button = commands.entity(pressed.entity);
    button.try_remove::<Pressed>();
    if mouse.just_pressed(MouseButton::Left) {
        match mouse.finger() {
            Some(place) => _ = button.try_insert(Touched(place)),
            None => commands.trigger(Activate { entity: pressed.entity }),
        }
    }
}

fn activate_as_finger_lifts(
    buttons: Query<(Entity, &Touched)>,
    mouse: Mouse,
    mut commands: Commands,
) {
    for (entity, &Touched(start)) in &buttons {
        let has_stayed = mouse.finger().is_some_and(|now| now.distance(start) <= LONGEST_TAP);
        if !has_stayed || !mouse.is_down(MouseButton::Left) {
            commands.entity(entity).try_remove::<Touched>();
        }
        if has_stayed && mouse.just_released(MouseButton::Left) {
            commands.trigger(Activate { entity });
        }
    }
}

/// Whatever takes a control's place in the same menu is a new listener too.
fn hand_over_when_replaced(
    removed: On<Remove, Control>,
    focus: Res<InputFocus>,
    mut presses: ResMut<Presses>,
) {
    if focus.get() == Some(removed.entity) {
        presses.hand_over();
    }
}

/// A chooser's arrows are buttons too, but have a sound of their own.
fn click(
    event: On<Activate>,
    controls: Query<Has<Unavailable>, With<Control>>,
    mut sounds: MessageWriter<PlaySound>,
) {
    if let Ok(is_unavailable) = controls.get(event.entity) {
        let sound = if is_unavailable { CommonSound::REFUSE } else { CommonSound::MENU_CHOOSE };
        sounds.write(sound.into());
    }
}

fn highlight_controls(
    focus: Res<InputFocus>,
    helper: IsFocusedHelper,
    mut controls: Query<(Entity, &Hovered, &mut BackgroundColor, &mut BorderColor), With<Control>>,
) {
    for (entity, hovered, mut face, mut edge) in &mut controls {
        let lit =
            if focus.get().is_some() { helper.is_focus_within(entity) } else { hovered.get() };
        face.set_if_neq(BackgroundColor(if lit { theme::GOLD } else { theme::SAND }));
        edge.set_if_neq(BorderColor::all(if lit { theme::DEEP_GOLD } else { theme::TAN }));
    }
}
