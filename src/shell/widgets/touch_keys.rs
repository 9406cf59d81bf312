//! On a touch screen, the hints of a game become the keys that they describe.

use bevy::prelude::*;

use super::Hint;
use crate::input::{Action, InputNames, TouchKey};
use crate::theme;
use crate::theme::TextSize;
use crate::typography::one_line;

/// On a [`HintLine`](super::HintLine) whose hints a finger can press.
#[derive(Component)]
pub struct HasTouchKeys;

/// A hint for one action is one key. One for several is their arrows, and then its words.
pub(super) fn spawn_keys(
    row: &mut ChildSpawnerCommands,
    hint: &Hint,
    names: &InputNames,
    side: f32,
) {
    if let [action] = hint.actions[..] {
        row.spawn(key(action, hint.label.clone(), side));
        return;
    }
    for &action in &hint.actions {
        let arrow = action.usual_keys.first().map(|&usual| names.key(usual));
        row.spawn(key(action, arrow.unwrap_or_default(), side));
    }
    row.spawn(one_line(&hint.label, TextSize::Small, theme::CREAM));
}

fn key(action: Action, words: String, side: f32) -> impl Bundle {
    let layout = Node {
        min_width: px(side),
        height: px(side),
        padding: UiRect::horizontal(px(10)),
        border: UiRect::bottom(px(4)),
        border_radius: theme::CONTROL_CORNERS,
        justify_content: JustifyContent::Center,
        ..theme::row()
    };
    (
        (TouchKey(action), layout, BackgroundColor(theme::SAND), BorderColor::all(theme::TAN)),
        children![one_line(words, TextSize::Body, theme::INK)],
    )
}
