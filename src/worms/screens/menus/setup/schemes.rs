//! The set-up screen's choice of scheme, and the ways to make, change or delete one's own.

use bevy::prelude::*;
use shell::toast::Toast;
use shell::typography::capitalised;
use shell::widgets::{Activate, AutoFocus, Chosen, Widgets};
use shell::{Home, theme};
use worms_game::scheme_file::SchemeFolder;

use super::chosen::SchemeSource;
use super::draft::Draft;
use super::question::Question;
use super::{SetupPage, ShowDraft, editor, turn_to};

/// With room for a name of the player's own.
const CHOOSER_WIDTH: f32 = 346.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, offer_buttons.in_set(ShowDraft));
    app.add_systems(OnEnter(SetupPage::DeletingScheme), ask_to_delete);
}

#[derive(Component, Default)]
struct SchemeButtons {
    /// Whether those that stand there are for a scheme of the player's own.
    are_for_own: Option<bool>,
}

/// Across two columns of `grid`.
pub(super) fn spawn_controls(
    grid: &mut ChildSpawnerCommands,
    draft: &Draft,
    home: &Home,
    has_focus: bool,
) {
    let files = SchemeFolder::in_folder(home).files().unwrap_or_else(|cause| {
        grid.commands().write_message(Toast::problem("Cannot list your schemes", cause));
        Vec::new()
    });
    let (chosen, mut sources) = (&draft.scheme.source, Vec::from_iter(SchemeSource::all(files)));
    // Its file may have gone since it was read.
    let index = sources.iter().position(|source| source == chosen).unwrap_or_else(|| {
        sources.push(chosen.clone());
        sources.len() - 1
    });
    let names: Vec<_> = sources.iter().map(title).collect();
    let choose = move |chosen: On<Chosen>, mut draft: ResMut<Draft>| {
        draft.choose_scheme(sources[chosen.value].clone());
    };
    grid.spawn(Node { grid_column: GridPlacement::span(2), ..theme::row() }).with_children(|row| {
        row.spawn(Node { width: px(CHOOSER_WIDTH), ..theme::column() }).with_children(|cell| {
            cell.chooser("Scheme", names, index).insert_if(AutoFocus, || has_focus).observe(choose);
        });
        let columns = Node {
            display: Display::Grid,
            grid_auto_flow: GridAutoFlow::Column,
            flex_grow: 1.0,
            ..theme::row()
        };
        row.spawn((SchemeButtons::default(), columns));
    });
}

fn title(source: &SchemeSource) -> String {
    match source {
        SchemeSource::BuiltIn(scheme) => capitalised(scheme.name()),
        SchemeSource::Own(file) => file.name(),
    }
}

fn offer_buttons(
    mut commands: Commands,
    draft: Res<Draft>,
    buttons: Single<(Entity, &mut SchemeButtons)>,
) {
    let (entity, mut buttons) = buttons.into_inner();
    let is_own = draft.scheme.source.file().is_some();
    if buttons.are_for_own.replace(is_own) == Some(is_own) {
        return;
    }
    commands.entity(entity).despawn_children().with_children(|row| {
        row.button(if is_own { "Edit…" } else { "Change the rules…" }).observe(editor::open);
        if is_own {
            row.button("Delete…").observe(turn_to::<Activate>(SetupPage::DeletingScheme));
        }
    });
}

fn ask_to_delete(mut commands: Commands, draft: Res<Draft>) {
    let question = Question {
        page: SetupPage::DeletingScheme,
        back: SetupPage::Match,
        title: "Delete this scheme?",
        detail: format!("“{}” will be gone for good.", title(&draft.scheme.source)),
        no: "No, keep it",
        yes: "Yes, delete it",
    };
    question.ask(&mut commands, delete);
}

fn delete(_: On<Activate>, mut commands: Commands, mut draft: ResMut<Draft>) {
    match draft.scheme.source.file().map(|file| file.delete()) {
        Some(Err(cause)) if !cause.is_missing_file() => {
            commands.write_message(Toast::problem("Not deleted", cause));
        }
        _ => draft.choose_scheme(SchemeSource::default()),
    }
    commands.set_state(SetupPage::Match);
}
