//! The parts that every screen is built from.
//!
//! Controls inside a [`Menu`] answer to the mouse, the keyboard and the gamepad. Outside one, as on
//! a HUD, they answer to the mouse alone. Only nodes with `Pickable` stop the pointer.

mod button;
mod chooser;
mod focus;
mod hints;
mod panel;
mod text_field;

use bevy::prelude::*;

use super::theme::{self, TextSize};
pub(crate) use button::Activate;
pub(crate) use chooser::{Chooser, Chosen};
pub(crate) use focus::{Dismissed, FirstFocus, Focus, Menu, no_menu_open};
pub(crate) use hints::{Hint, HintLine, key_cap};
pub(crate) use panel::{panel, plate, spawn_dialog, spawn_overlay};
pub(crate) use text_field::{Edited, TextField};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((focus::plugin, button::plugin, chooser::plugin, text_field::plugin));
    app.add_plugins((hints::plugin, panel::plugin));
}

pub(crate) fn text(words: impl Into<String>, size: TextSize, colour: Color) -> impl Bundle {
    (Text::new(words), size.font(), TextColor(colour))
}

/// The games name things in lower case, as commands and sentences want them.
pub(crate) fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Makes text readable straight over a game.
pub(crate) fn drop_shadow(depth: f32) -> TextShadow {
    TextShadow { offset: Vec2::new(0.0, depth), color: theme::SHADOW }
}

pub(crate) fn one_line(words: impl Into<String>, size: TextSize, colour: Color) -> impl Bundle {
    (text(words, size, colour), TextLayout::no_wrap())
}

/// Changes a text only if it differs, since laying it out again is dear.
pub(crate) fn set_text(text: &mut Mut<Text>, words: impl AsRef<str>) {
    if text.0 != words.as_ref() {
        words.as_ref().clone_into(&mut text.0);
    }
}

/// Takes a node out of the layout or puts it back, again only if that is a change.
pub(crate) fn set_shown(node: &mut Mut<Node>, shown: bool) {
    let display = if shown { Display::Flex } else { Display::None };
    node.reborrow().map_unchanged(|node| &mut node.display).set_if_neq(display);
}

/// Spawns controls. Each returns its entity, ready for `.observe(…)`.
pub(crate) trait Widgets {
    /// Triggers [`Activate`].
    fn button(&mut self, label: impl Into<String>) -> EntityCommands<'_>;

    /// A button to fill with children of your own. Triggers [`Activate`].
    fn blank_button(&mut self) -> EntityCommands<'_>;

    /// One of a list, stepped with left and right. `label` may be empty. Triggers [`Chosen`].
    fn chooser(
        &mut self,
        label: &str,
        options: impl IntoIterator<Item = impl ToString>,
        index: usize,
    ) -> EntityCommands<'_>;

    /// A line of at most `limit` characters. `label` may be empty. Triggers [`Edited`].
    fn text_field(&mut self, label: &str, value: &str, limit: usize) -> EntityCommands<'_>;
}

impl Widgets for ChildSpawnerCommands<'_> {
    fn button(&mut self, label: impl Into<String>) -> EntityCommands<'_> {
        let mut button = self.blank_button();
        button.with_child(one_line(label, TextSize::Body, theme::INK));
        button
    }

    fn blank_button(&mut self) -> EntityCommands<'_> {
        self.spawn(button::control(JustifyContent::Center))
    }

    fn chooser(
        &mut self,
        label: &str,
        options: impl IntoIterator<Item = impl ToString>,
        index: usize,
    ) -> EntityCommands<'_> {
        let options = options.into_iter().map(|option| option.to_string()).collect();
        chooser::spawn(self, label, Chooser::new(options, index))
    }

    fn text_field(&mut self, label: &str, value: &str, limit: usize) -> EntityCommands<'_> {
        text_field::spawn(self, label, value, limit)
    }
}

/// The text in which a chooser or a text field shows its value.
#[derive(Component)]
struct ValueText(Entity);

fn spawn_label(control: &mut EntityCommands, label: &str) {
    if !label.is_empty() {
        control.with_child((
            one_line(label, TextSize::Body, theme::FADED_INK),
            Node { flex_grow: 1.0, ..default() },
        ));
    }
}
