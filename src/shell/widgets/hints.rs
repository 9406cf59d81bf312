//! The line that says which keys work now.

use bevy::camera::visibility::VisibilitySystems;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::touch_keys::{HasTouchKeys, spawn_keys};
use super::{Hint, set_shown};
use crate::canvas::{AdaptSet, Canvas};
use crate::input::InputNames;
use crate::theme;
use crate::theme::TextSize;
use crate::typography::one_line;

/// A line is measured to fit exactly, and rounding can then wrap its last hint off the plate.
/// A margin in percent counts only after the measuring, so it leaves a little room.
const SLACK: Val = Val::Percent(-0.05);
const HINT_GAP: Val = Val::Px(13.0);
const KEY_GAP: Val = Val::Px(6.0);
const MARGIN: Val = Val::Px(12.0);

pub(super) fn plugin(app: &mut App) {
    let in_time_for_this_frame = draw_hint_lines
        .after(AdaptSet)
        .before(UiSystems::Prepare)
        .before(UiSystems::Stack)
        .before(VisibilitySystems::VisibilityPropagate);
    app.add_systems(PostUpdate, in_time_for_this_frame);
}

/// Draws itself, in the names of the device in hand. Change it with `set_if_neq`.
#[derive(Component, Clone, Default, PartialEq)]
#[require(Node = line_node(), BackgroundColor(theme::PLATE))]
pub struct HintLine(pub Vec<Hint>);

pub fn key_cap(name: String, face: Color) -> impl Bundle {
    (
        Node {
            min_width: px(21),
            height: px(21),
            padding: UiRect::horizontal(px(5)),
            border_radius: BorderRadius::all(px(5)),
            justify_content: JustifyContent::Center,
            flex_shrink: 0.0,
            ..theme::row()
        },
        BackgroundColor(face),
        children![one_line(name, TextSize::Tiny, theme::INK)],
    )
}

fn line_node() -> Node {
    Node {
        align_self: AlignSelf::Center,
        justify_content: JustifyContent::Center,
        flex_wrap: FlexWrap::Wrap,
        row_gap: px(4),
        border_radius: theme::CONTROL_CORNERS,
        ..default()
    }
}

fn draw_hint_lines(
    mut commands: Commands,
    (names, canvas): (InputNames, Res<Canvas>),
    mut lines: Query<(Entity, Ref<HintLine>, &mut Node, Has<HasTouchKeys>)>,
) {
    for (entity, line, mut node, has_touch_keys) in &mut lines {
        let is_pressable = has_touch_keys && names.is_touch();
        let is_stale =
            line.is_changed() || names.changed() || (is_pressable && canvas.is_changed());
        if !is_stale {
            continue;
        }
        let caps = |hint: &Hint| Vec::from_iter(hint.actions.iter().filter_map(|&it| names.of(it)));
        let is_of_use =
            |hint: &&Hint| is_pressable || hint.actions.is_empty() || !caps(hint).is_empty();
        set_shown(&mut node, line.0.iter().any(|hint| is_of_use(&hint)));
        let (gap, margin) = if is_pressable { (KEY_GAP, KEY_GAP) } else { (HINT_GAP, MARGIN) };
        (node.column_gap, node.padding) = (gap, UiRect::axes(margin, KEY_GAP));
        commands.entity(entity).despawn_children().with_children(|row| {
            for hint in line.0.iter().filter(is_of_use) {
                let layout =
                    Node { column_gap: px(4), margin: UiRect::right(SLACK), ..theme::row() };
                row.spawn(layout).with_children(|item| {
                    if is_pressable {
                        return spawn_keys(item, hint, &names, canvas.fingertip);
                    }
                    for name in caps(hint) {
                        item.spawn(key_cap(name, theme::CREAM));
                    }
                    item.spawn(one_line(&hint.label, TextSize::Small, theme::CREAM));
                });
            }
        });
    }
}
