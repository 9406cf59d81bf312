//! After a game: its moves, each with its verdict, to step through and play on from.

use bevy::prelude::*;
use bevy::ui_widgets::Button;
use bevy::window::RequestRedraw;
use shell::canvas::Canvas;
use shell::theme;
use shell::theme::{Layer, TextSize};
use shell::typography::one_line;
use shell::widgets::{Chooser, Chosen, Dismissed, Menu, Widgets, panel};
use tictactoe_game::ai::Verdict;
use tictactoe_game::rules::{Move, Variant};

use super::hud::{MoveListSlot, SIDEBAR_WIDTH};
use super::move_verdicts::MoveVerdicts;
use super::verdict_marks::{brief_verdict, verdict_colour};
use super::{Playing, Request, Series, send};
use crate::ViewSet;
use crate::board::side_colour;

/// As many as fit the smallest window.
const ROWS: usize = 9;
const ROWS_BY_TOUCH: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (open_or_close, list_moves).chain().in_set(Playing).in_set(ViewSet::Show),
    );
}

#[derive(Component)]
struct MoveRows;

#[derive(Component)]
struct MoveStepper;

fn open_or_close(
    series: Single<&Series, Changed<Series>>,
    slot: Single<(Entity, Has<Children>), With<MoveListSlot>>,
    mut commands: Commands,
) {
    let (slot, is_open) = *slot;
    match series.looking_back() {
        Some(_) if !is_open => {
            _ = commands.entity(slot).with_children(|slot| spawn_list(slot, &series))
        }
        None if is_open => _ = commands.entity(slot).despawn_children(),
        _ => {}
    }
}

fn spawn_list(slot: &mut ChildSpawnerCommands, series: &Series) {
    let numbers = (1..=series.game().moves().len()).map(|number| number.to_string());
    slot.spawn((Menu, Layer::Menu.z(), panel(SIDEBAR_WIDTH)))
        .observe(|_: On<Dismissed>, mut requests: MessageWriter<Request>| {
            _ = requests.write(Request::LookBack(None))
        })
        .with_children(|menu| {
            let rows =
                Node { row_gap: px(0), margin: UiRect::horizontal(px(-10)), ..theme::column() };
            menu.spawn((MoveRows, rows));
            menu.chooser("Move", ["Start".to_owned()].into_iter().chain(numbers), 0)
                .insert(MoveStepper)
                .observe(|chosen: On<Chosen>, mut requests: MessageWriter<Request>| {
                    requests.write(Request::LookBack(Some(chosen.value)));
                });
            if series.table().allows_help() {
                menu.button("Take this move back").observe(send(Request::TakeBack));
                menu.button("Play on from here").observe(send(Request::PlayOn));
            }
            menu.button("Back").observe(send(Request::LookBack(None)));
        });
}

fn list_moves(
    table: Single<(&Series, &MoveVerdicts), Or<(Changed<Series>, Changed<MoveVerdicts>)>>,
    rows: Single<Entity, With<MoveRows>>,
    mut stepper: Single<&mut Chooser, With<MoveStepper>>,
    canvas: Res<Canvas>,
    mut commands: Commands,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (series, verdicts) = *table;
    let (Some(shown), moves) = (series.looking_back(), series.game().moves()) else { return };
    stepper.show(shown);
    let count = if canvas.is_touched() { ROWS_BY_TOUCH } else { ROWS };
    let first = shown.saturating_sub(count / 2 + 1).min(moves.len().saturating_sub(count));
    commands.entity(*rows).despawn_children().with_children(|rows| {
        for (&played, number) in moves.iter().zip(1..).skip(first).take(count) {
            let mut row =
                rows.spawn(move_row(series.setup().variant, number, played, number == shown));
            row.observe(send(Request::LookBack(Some(number))));
            if verdicts.threw_away(number).is_some() {
                row.with_child(one_line("slip", TextSize::Tiny, theme::CORAL.darker(0.1)));
            }
            row.with_child(verdict_chip(verdicts.of(number)));
        }
    });
    redraw.write(RequestRedraw);
}

fn move_row(variant: Variant, number: usize, played: Move, is_shown: bool) -> impl Bundle {
    let side = played.piece.side();
    let row = Node {
        height: px(23),
        padding: UiRect::horizontal(px(4)),
        border_radius: BorderRadius::all(px(7)),
        column_gap: px(5),
        ..theme::row()
    };
    let disc = Node {
        width: px(18),
        height: px(18),
        flex_shrink: 0.0,
        border_radius: BorderRadius::MAX,
        justify_content: JustifyContent::Center,
        ..theme::row()
    };
    let symbol = one_line(played.piece.symbol().to_ascii_uppercase(), TextSize::Tiny, Color::WHITE);
    let place = variant.place_name(played.cell).replace("the ", "");
    (
        (
            Button,
            Pickable::default(),
            row,
            BackgroundColor(if is_shown { theme::GOLD } else { Color::NONE }),
        ),
        children![
            (
                one_line(number.to_string(), TextSize::Tiny, theme::FADED_INK),
                Node { width: px(17), ..default() }
            ),
            (disc, BackgroundColor(side_colour(side)), children![symbol]),
            (one_line(place, TextSize::Small, theme::INK), Node { flex_grow: 1.0, ..default() }),
        ],
    )
}

/// None while the coach is still working toward it.
fn verdict_chip(verdict: Option<Verdict>) -> impl Bundle {
    let chip = Node {
        width: px(44),
        flex_shrink: 0.0,
        border_radius: BorderRadius::all(px(7)),
        justify_content: JustifyContent::Center,
        ..default()
    };
    let colour =
        verdict.filter(|&verdict| verdict != Verdict::Unknown).map_or(theme::SAND, verdict_colour);
    let words = verdict.map_or("…".to_owned(), brief_verdict);
    (chip, BackgroundColor(colour), children![one_line(words, TextSize::Tiny, theme::INK)])
}
