//! The page of one team: its name and its outfit, the way to the rest, and its deletion.

use bevy::prelude::*;
use shell::saved::{Saved, SavedFile};
use shell::theme;
use shell::theme::TextSize;
use shell::toast::Toast;
use shell::typography::{one_line, set_text};
use shell::widgets::{Activate, ControlGrid, Dismissed, Edited, TextField, Widgets};
use worms_game::career::own_teams::{LONGEST_TEAM_NAME, OwnTeams};
use worms_game::career::progress::Progress;
use worms_view::models::Icons;

use super::page::{
    Page, Selected, SelectedTeam, heading, note, select_favourite, share_row, spawn_page, turn_to,
};
use super::wardrobe;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Page::Editor), spawn_editor);
    app.add_systems(Update, show_whether_favourite.run_if(in_state(Page::Editor)));
    app.add_systems(OnEnter(Page::Deleting), ask_player);
}

#[derive(Component)]
struct FavouriteLabel;

fn spawn_editor(
    mut commands: Commands,
    selected: Res<Selected>,
    (icons, progress): (Icons, Res<Saved<Progress>>),
) {
    let mut grid = Vec::new();
    let mut page = spawn_page(&mut commands, Page::Editor, |panel| {
        let name = panel.text_field("Name", &selected.0, LONGEST_TEAM_NAME).observe(rename).id();
        grid.push(vec![name]);
        grid.extend(wardrobe::spawn(panel, &icons, progress.stars()));
        panel.spawn(Node { margin: UiRect::top(px(10)), ..theme::row() }).with_children(|row| {
            let to_squad = turn_to::<Activate>(Page::Squad);
            let squad = share_row(row.button("Name the worms…")).observe(to_squad).id();
            let mut favourite = share_row(row.blank_button());
            favourite.with_child((FavouriteLabel, one_line("", TextSize::Body, theme::INK)));
            grid.push(vec![squad, favourite.observe(make_favourite).id()]);
        });
        panel.spawn(theme::row()).with_children(|row| {
            let ways = [("Done", Page::List), ("Delete…", Page::Deleting)];
            let button = |(label, page)| {
                share_row(row.button(label)).observe(turn_to::<Activate>(page)).id()
            };
            grid.push(ways.map(button).into());
        });
    });
    page.insert(ControlGrid(grid)).observe(turn_to::<Dismissed>(Page::List));
}

fn rename(
    edited: On<Edited>,
    mut file: SavedFile<OwnTeams>,
    mut selected: ResMut<Selected>,
    mut fields: Query<&mut TextField>,
    mut commands: Commands,
) -> Result {
    match file.contents().new_name(&selected.0, &edited.value) {
        Ok(name) => {
            let (old, new) = (selected.0.clone(), name.clone());
            file.change(move |teams| teams.rename(&old, &new));
            // Another copy of the game may have taken the name meanwhile.
            if file.contents().named(&selected.0).is_none() {
                selected.0 = name;
            }
        }
        Err(why) => _ = commands.write_message(Toast::news("Not renamed", why.to_string())),
    }
    fields.get_mut(edited.source)?.show(selected.0.clone());
    Ok(())
}

fn make_favourite(_: On<Activate>, mut file: SavedFile<OwnTeams>, selected: Res<Selected>) {
    let name = selected.0.clone();
    file.change(move |teams| teams.set_favourite(&name));
}

fn show_whether_favourite(team: SelectedTeam, mut label: Single<&mut Text, With<FavouriteLabel>>) {
    set_text(&mut label, if team.is_favourite() { "♥ Your favourite" } else { "Make favourite" });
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
