//! The scheme editor: a name, pages of parameters, and saving.

mod pages;

use bevy::prelude::*;
use shell::theme::TextSize;
use shell::toast::Toast;
use shell::typography::text;
use shell::widgets::{Activate, Dismissed, Edited, Widgets, footer, spawn_dialog};
use shell::{Home, theme};
use worms_game::scheme_file::{SchemeEdit, SchemeFolder};

use super::chosen::SchemeSource;
use super::draft::Draft;
use super::question::Question;
use super::{SetupPage, turn_to};
use crate::achievements::WormAchievement;

/// In characters: what fits in the set-up screen's chooser.
const LONGEST_NAME: usize = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(pages::plugin);
    app.add_systems(OnEnter(SetupPage::EditingScheme), spawn_editor);
    app.add_systems(OnEnter(SetupPage::DiscardingEdit), ask_to_discard);
}

#[derive(Resource, Deref, DerefMut)]
struct Editing(SchemeEdit);

/// Opens the chosen scheme if it is the player's own, and otherwise a new one that is based on it.
pub(super) fn open(
    _: On<Activate>,
    mut commands: Commands,
    mut draft: ResMut<Draft>,
    home: Res<Home>,
) {
    draft.reload_scheme();
    let scheme = match draft.scheme.contents.clone() {
        Ok(scheme) => scheme,
        Err(why) => {
            commands.write_message(Toast::problem("Mend this file in a text editor", why));
            return;
        }
    };
    let file = draft.scheme.source.file().cloned();
    let name = match &file {
        Some(file) => file.name(),
        None => SchemeFolder::in_folder(&home).free_name(&format!("My {}", scheme.base.name())),
    };
    commands.insert_resource(Editing(SchemeEdit { name, original: scheme.clone(), scheme, file }));
    commands.set_state(SetupPage::EditingScheme);
}

fn spawn_editor(mut commands: Commands, editing: Res<Editing>) {
    spawn_dialog(&mut commands, "Your own rules", 876.0, |panel| {
        panel.spawn(theme::row()).with_children(|row| {
            row.spawn(theme::equal_column()).with_children(|rest| {
                rest.text_field("Name", &editing.name, LONGEST_NAME).observe(rename);
            });
            pages::spawn_tabs(row, &editing.scheme.rules);
        });
        panel.spawn(pages::first());
        panel.spawn(footer(theme::row())).with_children(|row| spawn_footer(row, &editing));
    })
    .insert(DespawnOnExit(SetupPage::EditingScheme))
    .observe(leave::<Dismissed>);
}

fn spawn_footer(row: &mut ChildSpawnerCommands, edit: &SchemeEdit) {
    let copying = if edit.file.is_some() { " Under a new name, a copy is saved." } else { "" };
    let note = format!("Based on {}.{copying}", edit.scheme.base.name());
    row.button("Cancel").observe(leave::<Activate>);
    row.spawn(Node { align_items: AlignItems::Center, ..theme::equal_column() }).with_child(text(
        note,
        TextSize::Small,
        theme::FADED_INK,
    ));
    row.button("Save the scheme").observe(save);
}

fn rename(edited: On<Edited>, mut editing: ResMut<Editing>) {
    editing.name.clone_from(&edited.value);
}

fn save(
    _: On<Activate>,
    mut commands: Commands,
    (editing, home): (Res<Editing>, Res<Home>),
    mut draft: ResMut<Draft>,
) {
    match SchemeFolder::in_folder(&home).save(&editing) {
        Ok(file) => {
            draft.choose_scheme(SchemeSource::Own(file));
            commands.write_message(WormAchievement::RULE_MAKER);
            commands.set_state(SetupPage::Match);
        }
        Err(cause) => _ = commands.write_message(Toast::problem("Not saved", cause.brief())),
    }
}

fn leave<E: EntityEvent>(_: On<E>, editing: Res<Editing>, mut next: ResMut<NextState<SetupPage>>) {
    let has_changes = editing.scheme != editing.original;
    next.set(if has_changes { SetupPage::DiscardingEdit } else { SetupPage::Match });
}

fn ask_to_discard(mut commands: Commands, editing: Res<Editing>) {
    let question = Question {
        page: SetupPage::DiscardingEdit,
        back: SetupPage::EditingScheme,
        title: "Leave without saving?",
        detail: format!("Your changes to “{}” will be lost.", editing.name),
        no: "No, go on editing",
        yes: "Yes, leave",
    };
    question.ask(&mut commands, turn_to::<Activate>(SetupPage::Match));
}
