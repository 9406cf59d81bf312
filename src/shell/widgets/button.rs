//! The look of every control, and pressing one with the mouse.

use bevy::picking::hover::Hovered;
use bevy::prelude::*;

use super::focus::Focus;
use crate::shell::audio::{PlaySound, Sound};
use crate::shell::theme;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(activate_on_press).add_observer(click);
    app.add_systems(Update, highlight_controls);
}

/// A control was clicked, or chosen with the keyboard or the gamepad.
#[derive(EntityEvent)]
pub(crate) struct Activate {
    pub(crate) entity: Entity,
}

#[derive(Component)]
#[require(Pickable, Hovered)]
pub(super) struct Control;

pub(super) fn control(justify_content: JustifyContent) -> impl Bundle {
    (
        Control,
        Node {
            min_height: theme::CONTROL_HEIGHT,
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

fn activate_on_press(
    mut press: On<Pointer<Press>>,
    controls: Query<(), With<Control>>,
    mut commands: Commands,
) {
    if press.button == PointerButton::Primary && controls.contains(press.entity) {
        press.propagate(false);
        commands.trigger(Activate { entity: press.entity });
    }
}

fn click(_: On<Activate>, mut sounds: MessageWriter<PlaySound>) {
    sounds.write(Sound::MenuChoose.into());
}

fn highlight_controls(
    focus: Res<Focus>,
    mut controls: Query<(Entity, &Hovered, &mut BackgroundColor, &mut BorderColor), With<Control>>,
) {
    for (entity, hovered, mut face, mut edge) in &mut controls {
        let lit = focus.control().map_or(hovered.get(), |focused| focused == entity);
        face.set_if_neq(BackgroundColor(if lit { theme::GOLD } else { theme::SAND }));
        edge.set_if_neq(BorderColor::all(if lit { theme::DEEP_GOLD } else { theme::TAN }));
    }
}
