//! The learning curve: a column for each exam, split into games won, drawn and lost.

use bevy::prelude::*;
use shell::canvas::ByTouch;
use shell::theme;
use shell::theme::TextSize;
use shell::typography::{one_line, set_text, text};
use tictactoe_game::ai::training::Exam;

use super::Lesson;
use crate::ViewSet;

const HEIGHT: f32 = 150.0;
/// About one run's exams. Fewer are stretched over them, and more are thinned out.
const COLUMNS: usize = 72;
/// From the bottom of a column to its top.
const BANDS: [Band; 3] = [Band::Won, Band::Drawn, Band::Lost];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_columns, write_figures).in_set(ViewSet::Show));
}

#[derive(Clone, Copy)]
enum Band {
    Won,
    Drawn,
    Lost,
}

impl Band {
    fn name_and_colour(self) -> (&'static str, Color) {
        match self {
            Self::Won => ("Won", theme::LEAF),
            Self::Drawn => ("Drawn", theme::GOLD),
            Self::Lost => ("Lost", theme::CORAL),
        }
    }

    fn percent_in(self, exam: &Exam) -> f32 {
        100.0 * [exam.won, exam.drawn, exam.lost][self as usize]
    }
}

#[derive(Component)]
struct Bar {
    column: usize,
    band: Band,
}

#[derive(Component)]
enum Figure {
    Latest(Band),
    FirstGames,
    /// Rounds of practice grow, so this is far less than half way.
    MiddleGames,
    LastGames,
}

pub(super) fn spawn(panel: &mut ChildSpawnerCommands) {
    let lower = ByTouch::low(|plot, _| plot.height = px(HEIGHT / 3.0));
    let plot = (Node { height: px(HEIGHT), ..default() }, lower, BackgroundColor(theme::SAND));
    let axis = Node { justify_content: JustifyContent::SpaceBetween, ..theme::row() };
    let marks = [Figure::FirstGames, Figure::MiddleGames, Figure::LastGames]
        .map(|mark| (mark, one_line(" ", TextSize::Small, theme::FADED_INK)));
    panel.spawn((
        Node { row_gap: px(4), ..theme::column() },
        children![
            text("How it does in a test against Random", TextSize::Small, theme::FADED_INK),
            (theme::row(), Children::spawn(SpawnIter(BANDS.into_iter().map(legend)))),
            (plot, Children::spawn(SpawnIter((0..COLUMNS).map(column)))),
            (axis, Children::spawn(SpawnIter(marks.into_iter()))),
        ],
    ));
}

fn legend(band: Band) -> impl Bundle {
    let dot = Node { width: px(12), height: px(12), border_radius: BorderRadius::MAX, ..default() };
    (
        Node { width: px(116), column_gap: px(6), ..theme::row() },
        children![
            (dot, BackgroundColor(band.name_and_colour().1)),
            (Figure::Latest(band), one_line(" ", TextSize::Small, theme::INK)),
        ],
    )
}

fn column(column: usize) -> impl Bundle {
    let stack = Node {
        flex_grow: 1.0,
        // They overlap, or rounding to pixels would leave cracks between them.
        margin: UiRect::right(px(-1)),
        flex_direction: FlexDirection::ColumnReverse,
        ..default()
    };
    let bar = move |band: Band| {
        // The lowest band takes up the rounding, so that the foot of the plot is straight.
        let flex_grow = f32::from(matches!(band, Band::Won));
        (
            Bar { column, band },
            Node { flex_grow, ..default() },
            BackgroundColor(band.name_and_colour().1),
        )
    };
    (stack, Children::spawn(SpawnIter(BANDS.into_iter().map(bar))))
}

fn draw_columns(lesson: Single<&Lesson, Changed<Lesson>>, mut bars: Query<(&Bar, &mut Node)>) {
    for (bar, node) in &mut bars {
        let exam = lesson.exams.get(bar.column * lesson.exams.len() / COLUMNS);
        let height = percent(exam.map_or(0.0, |exam| bar.band.percent_in(exam)));
        node.map_unchanged(|node| &mut node.height).set_if_neq(height);
    }
}

fn write_figures(
    lesson: Single<&Lesson, Changed<Lesson>>,
    mut figures: Query<(&Figure, &mut Text)>,
) {
    let Some((first, last)) = lesson.exams.first().zip(lesson.exams.last()) else { return };
    for (figure, mut text) in &mut figures {
        let words = match *figure {
            Figure::Latest(band) => {
                format!("{} {:.0}%", band.name_and_colour().0, band.percent_in(last))
            }
            Figure::FirstGames => format!("after {} games", first.after_games),
            Figure::MiddleGames if lesson.exams.len() < 3 => " ".to_owned(),
            Figure::MiddleGames => {
                format!("after {}", lesson.exams[lesson.exams.len() / 2].after_games)
            }
            Figure::LastGames if first == last => "Train it, and watch the curve".to_owned(),
            Figure::LastGames => format!("after {} games", last.after_games),
        };
        set_text(&mut text, words);
    }
}
