//! The royale's set-up screen: the league table, in which the viewer can back a team.

use bevy::prelude::*;
use shell::pictures::icon;
use shell::saved::{Saved, SavedFile};
use shell::screens::{Screen, go_to};
use shell::seeds::Seeds;
use shell::theme;
use shell::theme::TextSize;
use shell::typography::{capitalised, one_line, set_text};
use shell::widgets::{Activate, AutoFocus, Chosen, Dismissed, Widgets, footer, spawn_dialog};
use worms_game::career::league;
use worms_game::career::league::{CAST, Club, League};
use worms_game::driving::next_match::NextMatch;
use worms_sim::{Level, Map, MatchSetup, Player};
use worms_view::WormsScreen;
use worms_view::actions::SPECTATING_HELP;
use worms_view::models::Portraits;
use worms_view::on_screen::begin;

/// A rookie or a soldier uses no tools, and so could not show a temperament.
const LEVELS: [Level; 3] = [Level::Veteran, Level::Master, Level::Legend];
const FEWEST_TEAMS: usize = *MatchSetup::TEAMS.start() as usize;
const PORTRAIT_SIDE: f32 = 32.0;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Terms { teams: 8, worms: 4, level: 0 });
    app.add_systems(OnEnter(WormsScreen::LEAGUE), spawn_screen);
    app.add_systems(Update, show_backing.run_if(in_state(WormsScreen::LEAGUE)));
}

#[derive(Resource)]
struct Terms {
    teams: usize,
    worms: u8,
    /// In [`LEVELS`].
    level: usize,
}

#[derive(Component)]
enum Backing {
    Mark(&'static Club),
    Note,
}

fn spawn_screen(
    mut commands: Commands,
    (league, terms): (Res<Saved<League>>, Res<Terms>),
    mut portraits: Portraits,
) {
    commands.insert_resource(SPECTATING_HELP);
    spawn_dialog(&mut commands, "The league", 876.0, |panel| {
        let centred = Node { align_self: AlignSelf::Center, ..default() };
        panel.spawn((Backing::Note, one_line("", TextSize::Small, theme::INK), centred));
        let two_columns = Node {
            display: Display::Grid,
            grid_auto_flow: GridAutoFlow::Column,
            grid_template_rows: RepeatedGridTrack::auto(CAST.len().div_ceil(2) as u16),
            grid_template_columns: RepeatedGridTrack::flex(2, 1.0),
            column_gap: theme::GAP,
            row_gap: px(3),
            ..default()
        };
        panel.spawn(two_columns).with_children(|table| {
            for (place, club) in (1..).zip(league.table()) {
                spawn_row(table, place, club, &league, &mut portraits);
            }
        });
        panel.spawn(theme::row()).with_children(|row| spawn_terms(row, &terms));
        panel.spawn(footer(theme::row())).with_children(|row| {
            row.button("Back").observe(go_to::<Activate>(Screen::MENU));
            row.spawn(theme::equal_column()).with_children(|rest| {
                rest.button("Start the royale").insert(AutoFocus).observe(start);
            });
        });
    })
    .insert(DespawnOnExit(WormsScreen::LEAGUE))
    .observe(go_to::<Dismissed>(Screen::MENU));
}

fn spawn_row(
    table: &mut ChildSpawnerCommands,
    place: usize,
    club: &'static Club,
    league: &League,
    portraits: &mut Portraits,
) {
    let standing = league.standing(club.name);
    let cell = |words: String, size, ink, width: f32| {
        (one_line(words, size, ink), Node { width: px(width), flex_shrink: 0.0, ..default() })
    };
    // In a match it wears the colour of its seat.
    let colour = theme::TEAM_COLOURS[club.temperament as usize];
    let record = format!("won {} of {}", standing.won, standing.played);
    table
        .blank_button()
        .with_child((Backing::Mark(club), cell(String::new(), TextSize::Body, theme::CORAL, 12.0)))
        .with_child(cell(place.to_string(), TextSize::Small, theme::FADED_INK, 16.0))
        .with_child(icon(portraits.bust(club.outfit.hat, colour), PORTRAIT_SIDE))
        .with_child(cell(club.name.into(), TextSize::Body, theme::INK, 126.0))
        .with_child(cell(
            capitalised(club.temperament.name()),
            TextSize::Tiny,
            theme::FADED_INK,
            48.0,
        ))
        .with_child(cell(record, TextSize::Tiny, theme::FADED_INK, 64.0))
        .with_child(cell(standing.rating.to_string(), TextSize::Body, theme::INK, 40.0))
        .observe(move |_: On<Activate>, mut league: SavedFile<League>| {
            let backed = Some(club).filter(|&club| league.contents().backed() != Some(club));
            league.change(move |league| league.back(backed));
        });
}

fn spawn_terms(row: &mut ChildSpawnerCommands, terms: &Terms) {
    let mut choose = |label, options: Vec<String>, index, change: fn(&mut Terms, usize)| {
        row.spawn(theme::equal_column()).with_children(|cell| {
            cell.chooser(label, options, index).observe(
                move |chosen: On<Chosen>, mut terms: ResMut<Terms>| {
                    change(&mut terms, chosen.value)
                },
            );
        });
    };
    let teams = MatchSetup::TEAMS.map(|count| count.to_string()).collect();
    choose("Teams", teams, terms.teams - FEWEST_TEAMS, |terms, it| terms.teams = it + FEWEST_TEAMS);
    let squads = MatchSetup::WORMS_PER_TEAM.map(|count| format!("{count} each")).collect();
    choose("Worms", squads, usize::from(terms.worms) - 1, |terms, it| terms.worms = it as u8 + 1);
    let levels = LEVELS.map(|level| capitalised(level.name())).into();
    choose("Level", levels, terms.level, |terms, index| terms.level = index);
}

fn show_backing(league: Res<Saved<League>>, mut texts: Query<(&Backing, &mut Text)>) {
    for (backing, mut text) in &mut texts {
        let words = match (backing, league.backed()) {
            (&Backing::Mark(club), backed) => if backed == Some(club) { "✓" } else { "" }.into(),
            (Backing::Note, Some(club)) => format!("You back {}. {}", club.name, club.motto),
            (Backing::Note, None) => {
                "Choose a team to back, and it will play in every match.".into()
            }
        };
        set_text(&mut text, words);
    }
}

fn start(
    _: On<Activate>,
    mut commands: Commands,
    (league, terms): (Res<Saved<League>>, Res<Terms>),
    mut seeds: ResMut<Seeds>,
) {
    let seed = seeds.draw();
    let setup = MatchSetup {
        map: Map::ALL[seed as usize % Map::ALL.len()],
        worms_per_team: terms.worms,
        ..MatchSetup::new(seed, vec![Player::Ai(LEVELS[terms.level]); terms.teams])
    };
    begin(NextMatch::New(league::drawn(setup, league.backed())), &mut commands);
}
