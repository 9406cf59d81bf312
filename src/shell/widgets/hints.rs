//! The line that says which keys work now.

use bevy::camera::visibility::VisibilitySystems;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::set_shown;
use crate::shell::input::{Action, InputNames};
use crate::shell::theme::{self, TextSize};
use crate::shell::typography::one_line;

/// A line is measured to fit exactly, and rounding can then wrap its last hint off the plate.
/// A margin in percent counts only after the measuring, so it leaves a little room.
const SLACK: Val = Val::Percent(-0.05);

pub(super) fn plugin(app: &mut App) {
    let in_time_for_this_frame = draw_hint_lines
        .before(UiSystems::Prepare)
        .before(UiSystems::Stack)
        .before(VisibilitySystems::VisibilityPropagate);
    app.add_systems(PostUpdate, in_time_for_this_frame);
}

/// Draws itself, in the names of the device in hand. Change it with `set_if_neq`.
#[derive(Component, Clone, Default, PartialEq)]
#[require(Node = line_node(), BackgroundColor(theme::PLATE))]
pub(crate) struct HintLine(pub(crate) Vec<Hint>);

/// Some actions' keys, and what they do. With no action it is plain advice.
#[derive(Clone, PartialEq)]
pub(crate) struct Hint {
    actions: Vec<Action>,
    label: String,
}

impl Hint {
    pub(crate) fn new(actions: &[Action], label: impl Into<String>) -> Self {
        Self { actions: actions.to_vec(), label: label.into() }
    }
}

pub(crate) fn key_cap(name: String, face: Color) -> impl Bundle {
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
        column_gap: px(13),
        row_gap: px(4),
        padding: UiRect::axes(px(12), px(6)),
        border_radius: theme::CONTROL_CORNERS,
        ..default()
    }
}

fn draw_hint_lines(
    mut commands: Commands,
    names: InputNames,
    mut lines: Query<(Entity, Ref<HintLine>, &mut Node)>,
) {
    for (entity, line, mut node) in &mut lines {
        if !line.is_changed() && !names.changed() {
            continue;
        }
        set_shown(&mut node, !line.0.is_empty());
        commands.entity(entity).despawn_children().with_children(|row| {
            for hint in &line.0 {
                let caps: Vec<_> = hint.actions.iter().filter_map(|each| names.of(*each)).collect();
                if caps.is_empty() && !hint.actions.is_empty() {
                    continue;
                }
                let layout =
                    Node { column_gap: px(4), margin: UiRect::right(SLACK), ..theme::row() };
                row.spawn(layout).with_children(|item| {
                    for name in caps {
                        item.spawn(key_cap(name, theme::CREAM));
                    }
                    item.spawn(one_line(&hint.label, TextSize::Small, theme::CREAM));
                });
            }
        });
    }
}
