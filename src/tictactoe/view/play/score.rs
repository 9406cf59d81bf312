//! The card that names the board and the players and counts their wins, or sets a puzzle's task.

use bevy::prelude::*;
use shell::screens::RoomSlot;
use shell::theme;
use shell::theme::TextSize;
use shell::typography::{capitalised, fitted, one_line, set_text, text};
use shell::widgets::{plate, set_shown};
use tictactoe_game::puzzles::{Puzzle, index_for_day, today};
use tictactoe_game::rules::{Side, Variant};

use super::rewards::Unaided;
use super::{Playing, Series};
use crate::ViewSet;
use crate::board::side_colour;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_score, make_room, note_help).in_set(Playing).in_set(ViewSet::Show),
    );
}

#[derive(Component)]
enum ScoreText {
    Name(Side),
    Wins(Side),
    Draws,
    MovesLeft,
}

/// Lit while it is this side's turn.
#[derive(Component)]
struct PlayerCard(Side);

/// What gives up its room to the menus that follow a game.
#[derive(Component)]
enum Dispensable {
    Goal,
    Card,
}

/// Says what help has cost.
#[derive(Component)]
struct HelpNote;

pub(super) fn spawn(sidebar: &mut ChildSpawnerCommands, series: &Series) {
    let variant = series.setup().variant;
    let card = (
        Dispensable::Card,
        plate(Node { row_gap: px(4), flex_shrink: 0.0, ..theme::column() }),
        Pickable::default(),
    );
    let goal = (Dispensable::Goal, text(variant.goal(), TextSize::Small, theme::FADED_CREAM));
    sidebar.spawn(card).with_children(|card| {
        if let Some((puzzle, index)) = series.puzzle().zip(series.puzzle_index()) {
            let title = if index == index_for_day(today()) {
                "Today's puzzle".to_owned()
            } else {
                format!("Puzzle {}", index + 1)
            };
            card.spawn(text(title, TextSize::Large, theme::CREAM));
            let kind = format!("{} · {}", capitalised(variant.name()), puzzle.grade().name());
            card.spawn(text(kind, TextSize::Small, theme::CREAM));
            card.spawn(goal);
            card.spawn(task(puzzle));
            card.spawn(help_note("With a hint, this try earns no tick."));
            return;
        }
        card.spawn(text(capitalised(variant.name()), TextSize::Large, theme::CREAM));
        card.spawn(goal);
        Side::BOTH
            .into_iter()
            .for_each(|side| _ = card.spawn(seat(variant, side, series.table().is_online())));
        let draws = children![
            (text("Draws", TextSize::Small, theme::FADED_CREAM), filler()),
            (ScoreText::Draws, text("", TextSize::Small, theme::FADED_CREAM)),
        ];
        card.spawn((Node { padding: UiRect::horizontal(px(8)), ..theme::row() }, draws));
        card.spawn(help_note("With help, this game will not count for achievements or records."));
    });
}

fn help_note(words: &'static str) -> impl Bundle {
    (HelpNote, text(words, TextSize::Tiny, theme::GOLD))
}

fn task(puzzle: &Puzzle) -> impl Bundle + use<> {
    let words = (ScoreText::MovesLeft, text("", TextSize::Body, theme::CREAM));
    let side = puzzle.position.turn();
    (PlayerCard(side), score_row(), children![badge(puzzle.position.variant(), side), words])
}

fn seat(variant: Variant, side: Side, has_clock: bool) -> impl Bundle {
    let display = if has_clock { Display::Flex } else { Display::None };
    let clock = (
        one_line("", TextSize::Body, theme::GOLD),
        Node {
            display,
            flex_shrink: 0.0,
            margin: UiRect::horizontal(px(-3)).with_right(px(4)),
            ..default()
        },
    );
    (
        PlayerCard(side),
        score_row(),
        children![
            badge(variant, side),
            (
                ScoreText::Name(side),
                fitted("", TextSize::Body, theme::CREAM),
                Node { min_width: px(0), ..filler() }
            ),
            (RoomSlot::Clock(side as usize), clock),
            (ScoreText::Wins(side), text("", TextSize::Large, theme::CREAM)),
        ],
    )
}

fn badge(variant: Variant, side: Side) -> impl Bundle {
    let layout = Node {
        min_width: px(28),
        padding: UiRect::axes(px(6), px(3)),
        border_radius: BorderRadius::all(px(8)),
        justify_content: JustifyContent::Center,
        flex_shrink: 0.0,
        ..default()
    };
    let letter = text(variant.side_name(side), TextSize::Body, theme::CREAM);
    (layout, BackgroundColor(side_colour(side)), children![letter])
}

fn score_row() -> Node {
    Node {
        padding: UiRect::axes(px(6), px(3)),
        border: UiRect::all(px(2)),
        border_radius: theme::CONTROL_CORNERS,
        ..theme::row()
    }
}

fn filler() -> Node {
    Node { flex_grow: 1.0, ..default() }
}

fn show_score(
    series: Single<&Series, Changed<Series>>,
    mut figures: Query<(&ScoreText, &mut Text)>,
    mut seats: Query<(&PlayerCard, &mut BorderColor)>,
) {
    let (score, position) = (series.score(), series.position());
    for (figure, mut text) in &mut figures {
        let words = match *figure {
            ScoreText::Name(side) => series.player_name(side),
            ScoreText::Wins(side) => score.wins[side].to_string(),
            ScoreText::Draws => score.draws.to_string(),
            ScoreText::MovesLeft => {
                series.puzzle().map(|puzzle| moves_left(puzzle, &series)).unwrap_or_default()
            }
        };
        set_text(&mut text, words);
    }
    for (seat, mut border) in &mut seats {
        let is_to_move = !series.is_over() && position.turn() == seat.0;
        *border = BorderColor::all(if is_to_move { theme::GOLD } else { Color::NONE });
    }
}

fn moves_left(puzzle: &Puzzle, series: &Series) -> String {
    match puzzle.moves_left(series.position()) {
        left if left == puzzle.moves || series.is_over() => {
            format!("Win in {} moves", puzzle.moves)
        }
        1 => "1 move left".to_owned(),
        left => format!("{left} moves left"),
    }
}

fn make_room(
    series: Single<&Series, Changed<Series>>,
    mut parts: Query<(&Dispensable, &mut Node)>,
) {
    for (part, mut node) in &mut parts {
        let is_shown = match part {
            Dispensable::Goal => !series.is_over(),
            Dispensable::Card => series.looking_back().is_none(),
        };
        set_shown(&mut node, is_shown);
    }
}

fn note_help(table: Single<(&Series, &Unaided)>, mut note: Single<&mut Node, With<HelpNote>>) {
    let (series, unaided) = *table;
    set_shown(&mut note, !unaided.holds() && series.lone_person().is_some());
}
