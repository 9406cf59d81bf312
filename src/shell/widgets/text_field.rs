//! A control that takes one short line of typing.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use super::button::{Activate, control};
use super::focus::Focus;
use super::{ValueText, one_line, set_text, spawn_label};
use crate::shell::ShellSet;
use crate::shell::input::{Actions, Device};
use crate::shell::theme::{self, TextSize};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin_typing);
    app.add_systems(PreUpdate, take_typing.in_set(ShellSet::CaptureKeys));
    app.add_systems(Update, show_values);
}

#[derive(Component)]
pub(crate) struct TextField {
    value: String,
    limit: usize,
    /// What has been typed so far. It replaces the value when typing ends, unless it is blank.
    draft: Option<String>,
}

impl TextField {
    /// Shows another value, without triggering [`Edited`].
    pub(crate) fn show(&mut self, value: String) {
        self.value = value;
    }
}

#[derive(EntityEvent)]
pub(crate) struct Edited {
    pub(super) entity: Entity,
    pub(crate) value: String,
}

pub(super) fn spawn<'a>(
    parent: &'a mut ChildSpawnerCommands,
    label: &str,
    value: &str,
    limit: usize,
) -> EntityCommands<'a> {
    let field = TextField { value: value.to_owned(), limit, draft: None };
    let mut root = parent.spawn((control(JustifyContent::Start), field));
    let entity = root.id();
    spawn_label(&mut root, label);
    root.with_child((ValueText(entity), one_line(value, TextSize::Body, theme::INK)));
    root
}

fn begin_typing(event: On<Activate>, mut fields: Query<&mut TextField>) {
    if let Ok(mut field) = fields.get_mut(event.entity) {
        field.draft = Some(String::new());
    }
}

fn take_typing(
    mut commands: Commands,
    mut presses: MessageReader<KeyboardInput>,
    mut fields: Query<(Entity, &mut TextField)>,
    focus: Res<Focus>,
    device: Res<Device>,
    mut actions: ResMut<Actions>,
) {
    let presses: Vec<_> = presses.read().filter(|press| press.state.is_pressed()).collect();
    for (entity, mut field) in fields.iter_mut().filter(|(_, field)| field.draft.is_some()) {
        let mut draft = field.draft.take().unwrap_or_default();
        // A gamepad cannot type, so it must not be trapped here.
        let mut done = focus.control() != Some(entity) || *device == Device::Gamepad;
        for press in &presses {
            match &press.logical_key {
                Key::Enter | Key::Tab => done |= !press.repeat,
                Key::Escape => (draft, done) = (String::new(), true),
                Key::Backspace => _ = draft.pop(),
                _ => {
                    let typed = press.text.iter().flat_map(|text| text.chars());
                    let room = field.limit.saturating_sub(draft.chars().count());
                    draft.extend(typed.filter(|letter| !letter.is_control()).take(room));
                }
            }
        }
        actions.swallow();
        if !done {
            field.draft = Some(draft);
        } else if !draft.trim().is_empty() {
            field.value = draft.trim().to_owned();
            commands.trigger(Edited { entity, value: field.value.clone() });
        }
    }
}

fn show_values(
    fields: Query<&TextField, Changed<TextField>>,
    mut texts: Query<(&ValueText, &mut Text)>,
) {
    for (owner, mut text) in &mut texts {
        let Ok(field) = fields.get(owner.0) else { continue };
        match field.draft.as_deref() {
            None => set_text(&mut text, &field.value),
            Some("") => set_text(&mut text, "| type…"),
            Some(draft) => set_text(&mut text, format!("{draft}|")),
        }
    }
}
