//! The parts that every screen is built from: Bevy's buttons, focus and text editing, in our look.
//!
//! Controls inside a [`Menu`] answer to the mouse, the keyboard and the gamepad. Outside one, as on
//! a HUD, they answer to the mouse alone. Only nodes with `Pickable` stop the pointer.

mod button;
mod chooser;
mod hint;
mod hints;
mod menu;
mod navigation;
mod panel;
mod scrolling;
mod text_field;
mod touch_keys;

pub use bevy::input_focus::AutoFocus;
use bevy::prelude::*;
pub use bevy::ui_widgets::Activate;
pub use button::Unavailable;
pub use chooser::{Chooser, Chosen, StopsAtEnds, WIDER_ARROWS};
pub use hint::Hint;
pub use hints::{HintLine, key_cap};
pub use menu::{ClosedBy, Dismissed, Menu, Unasked, no_menu_open};
pub use navigation::ControlGrid;
pub(crate) use panel::spawn_overlay;
pub use panel::{panel, plate, spawn_dialog};
pub use scrolling::footer;
pub use text_field::{Edited, TextField};
pub use touch_keys::HasTouchKeys;

use super::host::{BrowserRequest, IN_A_BROWSER, ask_browser};
use super::theme::{self, TextSize};
use super::typography::one_line;

/// In interface pixels.
const PICTURE_SIDE: f32 = 46.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        menu::plugin,
        navigation::plugin,
        button::plugin,
        chooser::plugin,
        text_field::plugin,
    ));
    app.add_plugins((hints::plugin, panel::plugin, scrolling::plugin));
}

/// Takes a node out of the layout or puts it back, again only if that is a change.
pub fn set_shown(node: &mut Mut<Node>, shown: bool) {
    let display = if shown { Display::Flex } else { Display::None };
    node.reborrow().map_unchanged(|node| &mut node.display).set_if_neq(display);
}

/// Spawns controls. Each returns its entity, ready for `.observe(…)`.
pub trait Widgets {
    /// Triggers [`Activate`].
    fn button(&mut self, label: impl Into<String>) -> EntityCommands<'_>;

    /// A button to fill with children of your own. Triggers [`Activate`].
    fn blank_button(&mut self) -> EntityCommands<'_>;

    /// A large button, with a picture and a line under its title. Triggers [`Activate`].
    fn pictured_button(
        &mut self,
        picture: &Handle<Image>,
        title: &str,
        about: impl Into<String>,
    ) -> EntityCommands<'_>;

    /// In a browser, a button that copies a link to the site with this query. Elsewhere, nothing.
    fn link_button(&mut self, query: String);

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

    fn pictured_button(
        &mut self,
        picture: &Handle<Image>,
        title: &str,
        about: impl Into<String>,
    ) -> EntityCommands<'_> {
        let frame = Node {
            width: px(PICTURE_SIDE),
            height: px(PICTURE_SIDE),
            margin: UiRect::vertical(px(5)),
            ..default()
        };
        let words = children![
            one_line(title, TextSize::Body, theme::INK),
            one_line(about, TextSize::Small, theme::FADED_INK)
        ];
        let mut button = self.blank_button();
        button.with_child((ImageNode::new(picture.clone()), frame));
        button.with_child((Node { row_gap: px(0), ..theme::equal_column() }, words));
        button
    }

    fn link_button(&mut self, query: String) {
        if IN_A_BROWSER {
            self.button("Copy a link").observe(ask_browser(BrowserRequest::CopyLink { query }));
        }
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
