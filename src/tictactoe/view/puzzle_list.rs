//! The screen that lists the puzzles, and shows the chosen one.

use std::ops::Range;

use bevy::prelude::*;
use bevy::ui_widgets::Button;
use shell::audio::{CommonSound, PlaySound};
use shell::canvas::ByTouch;
use shell::saved::Saved;
use shell::screens::go_to;
use shell::theme;
use shell::theme::TextSize;
use shell::typography::{capitalised, one_line, set_text, text};
use shell::widgets::{Activate, AutoFocus, Chooser, Chosen, Dismissed, Widgets};
use tictactoe_game::puzzles::{Grade, PUZZLES, Solved, index_for_day, today};

use super::board::{Board, spawn_beside_board};
use super::screens::Opening;
use super::{BoardScreen, ViewSet};

const PANEL_WIDTH: f32 = 520.0;
const COLUMNS: u16 = 16;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(BoardScreen::PUZZLES), spawn_list);
    app.add_systems(Update, (follow_choice, preview).in_set(ViewSet::Show));
}

/// Its place in the set.
#[derive(Component)]
struct ChosenPuzzle(usize);

#[derive(Component)]
struct PuzzleTile(usize);

#[derive(Component)]
enum Stepper {
    Grade,
    Number,
}

#[derive(Component)]
struct PlayLabel;

fn places_of(grade: Grade) -> Range<usize> {
    PUZZLES.partition_point(|puzzle| puzzle.grade() < grade)
        ..PUZZLES.partition_point(|puzzle| puzzle.grade() <= grade)
}

fn first_unsolved(places: Range<usize>, solved: &Solved) -> usize {
    places.clone().find(|&index| !solved.has(&PUZZLES[index])).unwrap_or(places.start)
}

fn spawn_list(mut commands: Commands, solved: Res<Saved<Solved>>) {
    spawn_beside_board(&mut commands, "Puzzles", PANEL_WIDTH, |panel| {
        panel.spawn(Node { row_gap: px(3), ..theme::column() }).with_children(|grades| {
            Grade::ALL.into_iter().for_each(|grade| spawn_grade(grades, grade, &solved));
        });
        let stacked = ByTouch::upright(|row, _| {
            (row.grid_template_columns, row.row_gap) = (vec![GridTrack::flex(1.0)], theme::GAP);
        });
        panel.spawn((theme::halves(), stacked)).with_children(spawn_steppers);
        let label = (PlayLabel, one_line("", TextSize::Body, theme::INK));
        panel.blank_button().insert(AutoFocus).with_child(label).observe(
            |_: On<Activate>, chosen: Single<&ChosenPuzzle>, mut commands: Commands| {
                commands.queue(Opening::Puzzle(chosen.0));
            },
        );
        let columns = vec![GridTrack::flex(3.0), GridTrack::flex(1.0)];
        panel.spawn(Node { grid_template_columns: columns, ..theme::halves() }).with_children(
            |row| {
                row.button(todays_label(&solved)).observe(
                    |_: On<Activate>, mut commands: Commands| {
                        commands.queue(Opening::Puzzle(index_for_day(today())));
                    },
                );
                row.button("Back").observe(go_to::<Activate>(BoardScreen::SETUP));
            },
        );
    })
    .insert((
        ChosenPuzzle(first_unsolved(0..PUZZLES.len(), &solved)),
        DespawnOnExit(BoardScreen::PUZZLES),
    ))
    .observe(go_to::<Dismissed>(BoardScreen::SETUP));
}

fn todays_label(solved: &Solved) -> String {
    let tick = if solved.has_day(today()) { " ✓" } else { "" };
    match solved.streak(today()) {
        0 | 1 => format!("Today's puzzle{tick}"),
        days => format!("Today's puzzle{tick} · {days} days in a row"),
    }
}

fn spawn_grade(grades: &mut ChildSpawnerCommands, grade: Grade, solved: &Solved) {
    let (places, todays) = (places_of(grade), index_for_day(today()));
    let done = PUZZLES[places.clone()].iter().filter(|puzzle| solved.has(puzzle)).count();
    let title = format!("{}: {done} of {} solved", capitalised(grade.name()), places.len());
    grades.spawn(text(title, TextSize::Tiny, theme::FADED_INK));
    let grid = Node {
        grid_template_columns: RepeatedGridTrack::flex(COLUMNS, 1.0),
        column_gap: px(2),
        row_gap: px(2),
        ..theme::halves()
    };
    // The tiles are too small for a finger, and the steppers reach every puzzle.
    grades.spawn((grid, ByTouch::hidden())).with_children(|grid| {
        for index in places {
            let (words, face, ink) = match solved.has(&PUZZLES[index]) {
                true => ("✓".to_owned(), theme::LEAF, theme::CREAM),
                false if index == todays => ((index + 1).to_string(), theme::GOLD, theme::INK),
                false => ((index + 1).to_string(), theme::SAND, theme::INK),
            };
            let layout = Node {
                height: px(23),
                min_width: px(0),
                border: UiRect::all(px(2)),
                border_radius: BorderRadius::all(px(6)),
                justify_content: JustifyContent::Center,
                ..theme::row()
            };
            let tile =
                (PuzzleTile(index), Button, Pickable::default(), layout, BackgroundColor(face));
            grid.spawn((tile, children![one_line(words, TextSize::Tiny, ink)]))
                .observe(choose_or_play);
        }
    });
}

/// The first click shows a puzzle, and the second plays it.
fn choose_or_play(
    click: On<Activate>,
    tiles: Query<&PuzzleTile>,
    mut chosen: Single<&mut ChosenPuzzle>,
    mut sounds: MessageWriter<PlaySound>,
    mut commands: Commands,
) -> Result {
    let index = tiles.get(click.entity)?.0;
    if chosen.0 == index {
        commands.queue(Opening::Puzzle(index));
    }
    chosen.0 = index;
    sounds.write(CommonSound::MENU_MOVE.into());
    Ok(())
}

fn spawn_steppers(row: &mut ChildSpawnerCommands) {
    row.chooser("Grade", Grade::ALL.map(|grade| capitalised(grade.name())), 0)
        .insert(Stepper::Grade)
        .observe(
            |grade: On<Chosen>,
             solved: Res<Saved<Solved>>,
             mut chosen: Single<&mut ChosenPuzzle>| {
                chosen.0 = first_unsolved(places_of(Grade::ALL[grade.value]), &solved);
            },
        );
    row.chooser("Puzzle", 1..=PUZZLES.len(), 0).insert(Stepper::Number).observe(
        |number: On<Chosen>, mut chosen: Single<&mut ChosenPuzzle>| chosen.0 = number.value,
    );
}

fn follow_choice(
    chosen: Single<&ChosenPuzzle, Changed<ChosenPuzzle>>,
    mut steppers: Query<(&Stepper, &mut Chooser)>,
    mut tiles: Query<(&PuzzleTile, &mut BorderColor)>,
    mut label: Single<&mut Text, With<PlayLabel>>,
) {
    let puzzle = &PUZZLES[chosen.0];
    for (stepper, mut chooser) in &mut steppers {
        chooser.show(match stepper {
            Stepper::Grade => puzzle.grade() as usize,
            Stepper::Number => chosen.0,
        });
    }
    for (tile, mut border) in &mut tiles {
        border.set_if_neq(BorderColor::all(if tile.0 == chosen.0 {
            theme::INK
        } else {
            Color::NONE
        }));
    }
    let board = capitalised(puzzle.position.variant().name());
    set_text(&mut label, format!("Play: {board}, win in {}", puzzle.moves));
}

fn preview(chosen: Single<&ChosenPuzzle, Changed<ChosenPuzzle>>, mut commands: Commands) {
    commands.queue(Board::preview(PUZZLES[chosen.0].position, BoardScreen::PUZZLES));
}
