//! The page of a team's worms' names.

use bevy::prelude::*;
use shell::theme;
use shell::widgets::{Activate, ControlGrid, Dismissed, Edited, Widgets};
use worms_game::career::own_teams::LONGEST_WORM_NAME;

use super::page::{Page, SelectedTeam, TeamEditor, heading, note, share_row, spawn_page, turn_to};

const A_ROW: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Page::Squad), spawn_squad);
}

fn spawn_squad(mut commands: Commands, team: SelectedTeam) {
    let names = team.get().into_iter().flat_map(|team| team.worm_names());
    let (names, mut grid) = (Vec::from_iter(names.enumerate()), Vec::new());
    let mut page = spawn_page(&mut commands, Page::Squad, |panel| {
        panel.spawn(heading("The worms"));
        panel.spawn(note("A match fields as many as it needs, in this order.".to_owned()));
        for names in names.chunks(A_ROW) {
            panel.spawn(theme::row()).with_children(|row| {
                grid.push(
                    names.iter().map(|&(place, name)| spawn_field(row, place, name)).collect(),
                );
            });
        }
        grid.push(vec![panel.button("Done").observe(turn_to::<Activate>(Page::Editor)).id()]);
    });
    page.insert(ControlGrid(grid)).observe(turn_to::<Dismissed>(Page::Editor));
}

fn spawn_field(row: &mut ChildSpawnerCommands, place: usize, name: &str) -> Entity {
    let rename = move |edited: On<Edited>, mut editor: TeamEditor| {
        let typed = edited.value.clone();
        editor.edit(move |team| team.rename_worm(place, &typed));
    };
    let number = (place + 1).to_string();
    share_row(row.text_field(&number, name, LONGEST_WORM_NAME)).observe(rename).id()
}
