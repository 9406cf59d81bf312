//! The card that names the board and the players, and counts their wins.

use bevy::prelude::*;

use super::{Playing, Series};
use crate::shell::theme::{self, TextSize};
use crate::shell::typography::{capitalised, set_text, text};
use crate::shell::widgets::plate;
use crate::tictactoe::ai::{Player, Setup};
use crate::tictactoe::rules::Side;
use crate::tictactoe::view::ViewSet;
use crate::tictactoe::view::board::side_colour;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_score.in_set(Playing).in_set(ViewSet::Show));
}

/// The number of a side's wins, or of draws.
#[derive(Component)]
struct Count(Option<Side>);

/// Lit while it is this side's turn.
#[derive(Component)]
struct PlayerCard(Side);

pub(super) fn spawn(sidebar: &mut ChildSpawnerCommands, setup: &Setup) {
    let draws = children![
        (text("Draws", TextSize::Small, theme::FADED_CREAM), filler()),
        (Count(None), text("0", TextSize::Small, theme::FADED_CREAM)),
    ];
    sidebar.spawn((
        plate(Node { row_gap: px(4), ..theme::column() }),
        Pickable::default(),
        children![
            text(capitalised(setup.variant.name()), TextSize::Large, theme::CREAM),
            text(setup.variant.goal(), TextSize::Small, theme::FADED_CREAM),
            seat(setup, Side::First),
            seat(setup, Side::Second),
            (score_row(), draws),
        ],
    ));
}

fn seat(setup: &Setup, side: Side) -> impl Bundle + use<> {
    let badge = Node {
        min_width: px(28),
        padding: UiRect::axes(px(6), px(3)),
        border_radius: BorderRadius::all(px(8)),
        justify_content: JustifyContent::Center,
        ..default()
    };
    let letter = text(setup.variant.side_name(side), TextSize::Body, theme::CREAM);
    (
        PlayerCard(side),
        score_row(),
        children![
            (badge, BackgroundColor(side_colour(side)), children![letter]),
            (text(player_name(setup, side), TextSize::Body, theme::CREAM), filler()),
            (Count(Some(side)), text("0", TextSize::Large, theme::CREAM)),
        ],
    )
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

pub(super) fn player_name(setup: &Setup, side: Side) -> String {
    match (setup.players[side], setup.is_person(side.other())) {
        (Player::Human, true) => format!("Player {}", side as usize + 1),
        (Player::Human, false) => "You".to_owned(),
        (ai, _) => capitalised(ai.name()),
    }
}

fn show_score(
    series: Single<&Series, Changed<Series>>,
    mut counts: Query<(&Count, &mut Text)>,
    mut seats: Query<(&PlayerCard, &mut BorderColor)>,
) {
    let (score, position) = (series.score(), series.position());
    for (count, mut text) in &mut counts {
        set_text(&mut text, count.0.map_or(score.draws, |side| score.wins[side]).to_string());
    }
    for (seat, mut border) in &mut seats {
        let is_to_move = !position.is_over() && position.turn() == seat.0;
        *border = BorderColor::all(if is_to_move { theme::GOLD } else { Color::NONE });
    }
}
