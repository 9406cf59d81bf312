//! The first page: every team with its record, and a way to make another.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use shell::saved::{Saved, SavedFile};
use shell::screens::go_to;
use shell::theme;
use shell::theme::TextSize;
use shell::toast::Toast;
use shell::typography::{fitted, one_line};
use shell::widgets::{Activate, AutoFocus, Chosen, Dismissed, Unavailable, Widgets};
use worms_game::career::own_teams::{MOST_TEAMS, OwnTeam, OwnTeams};
use worms_view::WormsScreen;
use worms_view::models::Icons;

use super::page::{Page, Selected, heading, note, share_row, spawn_page};
use crate::achievements::WormAchievement;

const AT_ONCE: usize = 6;
/// In interface pixels.
const ROW_HEIGHT: f32 = 52.0;
const ICON_SIDE: f32 = 38.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Page::List), spawn_list);
    app.add_systems(Update, select_focused.run_if(in_state(Page::List)));
}

#[derive(Component)]
struct Rows;

#[derive(Component)]
struct RowOf(String);

fn spawn_list(
    mut commands: Commands,
    (teams, selected): (Res<Saved<OwnTeams>>, Res<Selected>),
    icons: Icons,
) {
    let count = teams.all().len();
    let place = teams.all().iter().position(|team| team.name == selected.0).unwrap_or_default();
    spawn_page(&mut commands, Page::List, |panel| {
        panel.spawn(heading("Your teams"));
        panel.spawn(note(advice(count).to_owned()));
        // Of one height on every page, so that the controls below stay under the pointer.
        let height = count.min(AT_ONCE) as f32 * (ROW_HEIGHT + 6.0);
        panel
            .spawn((Rows, Node { height: px(height), row_gap: px(6), ..theme::column() }))
            .with_children(|rows| spawn_rows(rows, &teams, &icons, place / AT_ONCE, Some(place)));
        if count > AT_ONCE {
            let pages = count.div_ceil(AT_ONCE);
            let names = (1..=pages).map(|page| format!("Page {page} of {pages}"));
            panel.chooser("", names, place / AT_ONCE).observe(show_other_rows);
        }
        panel.spawn(theme::row()).with_children(|row| {
            share_row(row.button("New team"))
                .insert_if(Unavailable, || count >= MOST_TEAMS)
                .observe(make_team);
            share_row(row.button("Back")).observe(go_to::<Activate>(WormsScreen::MODES));
        });
    })
    .observe(go_to::<Dismissed>(WormsScreen::MODES));
}

fn advice(teams: usize) -> &'static str {
    match teams {
        0 => {
            "Name a team and its worms, choose their hat, grave and voice, and field them in any match."
        }
        _ => "Your favourite ♥ plays missions and quick matches.",
    }
}

fn show_other_rows(
    chosen: On<Chosen>,
    mut commands: Commands,
    (teams, icons): (Res<Saved<OwnTeams>>, Icons),
    rows: Single<Entity, With<Rows>>,
) {
    let refill =
        |rows: &mut ChildSpawnerCommands| spawn_rows(rows, &teams, &icons, chosen.value, None);
    commands.entity(*rows).despawn_children().with_children(refill);
}

fn spawn_rows(
    rows: &mut ChildSpawnerCommands,
    teams: &OwnTeams,
    icons: &Icons,
    page: usize,
    focused: Option<usize>,
) {
    for (place, team) in teams.all().iter().enumerate().skip(page * AT_ONCE).take(AT_ONCE) {
        let mut row = rows.blank_button();
        row.insert(RowOf(team.name.clone())).insert_if(AutoFocus, || focused == Some(place));
        row.entry::<Node>().and_modify(|mut node| node.height = px(ROW_HEIGHT));
        let icon = Node { width: px(ICON_SIDE), height: px(ICON_SIDE), ..default() };
        row.with_child((ImageNode::new(icons.of_hat(team.outfit().hat).clone()), icon));
        row.with_child(name_and_record(team)).observe(open_team);
        if teams.favourite() == Some(team) {
            row.with_child(one_line("♥", TextSize::Large, theme::CORAL));
        }
    }
}

fn name_and_record(team: &OwnTeam) -> impl Bundle + use<> {
    let record = match team.record.played() {
        0 => "Yet to play".to_owned(),
        played => format!("Won {} of {played}", team.record.won),
    };
    (
        Node { row_gap: px(0), overflow: Overflow::clip(), ..theme::equal_column() },
        children![
            fitted(team.name.clone(), TextSize::Body, theme::INK),
            one_line(record, TextSize::Tiny, theme::FADED_INK),
        ],
    )
}

fn select_focused(focus: Res<InputFocus>, rows: Query<&RowOf>, mut selected: ResMut<Selected>) {
    if let Some(RowOf(name)) = focus.get().and_then(|control| rows.get(control).ok()) {
        selected.set_if_neq(Selected(name.clone()));
    }
}

fn open_team(
    event: On<Activate>,
    rows: Query<&RowOf>,
    mut selected: ResMut<Selected>,
    mut next: ResMut<NextState<Page>>,
) -> Result {
    selected.0.clone_from(&rows.get(event.entity)?.0);
    next.set(Page::Editor);
    Ok(())
}

fn make_team(
    _: On<Activate>,
    mut commands: Commands,
    mut file: SavedFile<OwnTeams>,
    mut selected: ResMut<Selected>,
) {
    let Some(name) = file.contents().name_for_new_team() else {
        let advice = format!("You can keep {MOST_TEAMS}. Delete one to make another.");
        commands.write_message(Toast::news("No room for another team", advice));
        return;
    };
    let added = name.clone();
    file.change(move |teams| teams.add(&added));
    selected.0 = name;
    commands.write_message(WormAchievement::OWN_TEAM);
    commands.set_state(Page::Editor);
}
