//! Asks before something is lost.

use bevy::ecs::system::IntoObserverSystem;
use bevy::prelude::*;
use shell::theme;
use shell::theme::TextSize;
use shell::typography::text;
use shell::widgets::{Activate, Dismissed, Widgets, spawn_dialog};

use super::{SetupPage, turn_to};

pub(super) struct Question<'a> {
    /// The page that it is, and the one to which "no" goes back.
    pub(super) page: SetupPage,
    pub(super) back: SetupPage,
    pub(super) title: &'a str,
    pub(super) detail: String,
    pub(super) no: &'a str,
    pub(super) yes: &'a str,
}

impl Question<'_> {
    pub(super) fn ask<M>(
        self,
        commands: &mut Commands,
        on_yes: impl IntoObserverSystem<Activate, (), M>,
    ) {
        let Self { page, back, title, detail, no, yes } = self;
        spawn_dialog(commands, title, 440.0, |panel| {
            let layout = TextLayout::new(Justify::Center, LineBreak::WordOrCharacter);
            panel.spawn((text(detail, TextSize::Body, theme::FADED_INK), layout));
            panel.button(no).observe(turn_to::<Activate>(back));
            panel.button(yes).observe(on_yes);
        })
        .insert(DespawnOnExit(page))
        .observe(turn_to::<Dismissed>(back));
    }
}
