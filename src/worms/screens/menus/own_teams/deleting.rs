//! Asks before a team is deleted, since its record goes with it.

use bevy::prelude::*;
use shell::saved::SavedFile;
use shell::widgets::{Activate, Dismissed, Widgets};
use worms_game::career::own_teams::OwnTeams;

use super::page::{Page, Selected, heading, note, select_favourite, spawn_page, turn_to};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Page::Deleting), ask_player);
}

fn ask_player(mut commands: Commands, selected: Res<Selected>) {
    spawn_page(&mut commands, Page::Deleting, |panel| {
        panel.spawn(heading("Delete this team?"));
        panel.spawn(note(format!("{} and its record will be gone for good.", selected.0)));
        panel.button("No, keep it").observe(turn_to::<Activate>(Page::Editor));
        panel.button("Yes, delete it").observe(delete);
    })
    .observe(turn_to::<Dismissed>(Page::Editor));
}

fn delete(
    _: On<Activate>,
    mut commands: Commands,
    mut file: SavedFile<OwnTeams>,
    selected: Res<Selected>,
) {
    let name = selected.0.clone();
    file.change(move |teams| teams.remove(&name));
    commands.run_system_cached(select_favourite);
    commands.set_state(Page::List);
}
