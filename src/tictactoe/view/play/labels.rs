//! Notes pinned to the board: the names of its parts, the coach's verdict on each move, or what the
//! learner recalls of it.

use bevy::prelude::*;
use shell::camera::MainCamera;
use shell::canvas::Canvas;
use shell::theme;
use shell::theme::{Layer, TextSize};
use shell::typography::{capitalised, text};
use tictactoe_game::ai::Verdict;
use tictactoe_game::ai::coach::Slip;
use tictactoe_game::ai::learner::Recollection;
use tictactoe_game::rules::{Cell, Move, Side, Variant, column_letter};

use super::coach::{Coach, Notes};
use super::cursor::Cursor;
use super::finger_grid::FingerGrid;
use super::verdict_marks::{brief_verdict, verdict_colour};
use super::{Playing, Series};
use crate::board::{Orbit, Target};
use crate::learning::Learning;
use crate::{BoardScreen, ViewSet};

/// Where a piece lies, its label sits in front of it.
const CLEAR_OF_PIECE: Vec3 = Vec3::new(0.0, 0.0, 0.36);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, write_labels.in_set(Playing).in_set(ViewSet::Show));
    app.add_systems(Update, pin_labels.in_set(Playing).in_set(ViewSet::Pin));
}

#[derive(Clone, Copy, PartialEq)]
enum Anchor {
    On(Target),
    /// This far from a cell, off the edge of the board.
    Beside(Cell, Vec3),
}

#[derive(Component, Clone, PartialEq)]
struct Label {
    anchor: Anchor,
    words: String,
    colour: Color,
}

fn write_labels(
    table: Single<(&Series, &Coach, &Cursor)>,
    orbit: Single<&Orbit>,
    learning: Res<Learning>,
    (canvas, finger_grid): (Res<Canvas>, Option<Single<&FingerGrid>>),
    shown: Query<(Entity, &Label)>,
    mut commands: Commands,
) {
    let (series, coach, cursor) = *table;
    let position = series.position();
    let is_roomy = position.variant().is_small();
    // Cells speak of the piece in hand; in `numerical` each number also shows the best it can do.
    let on_cell = |next: Move| {
        (Some(next.piece) == cursor.in_hand(position)).then_some(Target::Cell(next.cell))
    };
    let finger_grid = finger_grid.filter(|_| canvas.is_touched() && !series.is_over());
    let lit_layer = finger_grid.map(|grid| grid.layer(position.variant()));
    let mut wanted = edge_labels(position.variant(), lit_layer);
    if series.is_over() {
        let slip = coach.review().and_then(|review| review.slip.as_ref());
        wanted.extend(
            slip.filter(|_| series.looking_back().is_none()).into_iter().flat_map(slip_labels),
        );
    } else if let (Notes::Verdicts, Some(analysis)) = (coach.notes(), coach.analysis()) {
        let cells =
            analysis.moves.iter().filter_map(|&(next, verdict)| Some((on_cell(next)?, verdict)));
        // The flat layers show them all. A cube has room only for the proved, and only when spread.
        let is_flat = position.variant().geometry().is_flat();
        let has_room = orbit.is_spread() && !canvas.is_low() && !canvas.is_upright();
        let cells =
            cells.filter(|&(_, verdict)| is_flat || (has_room && verdict != Verdict::Unknown));
        wanted.extend(cells.map(|(target, verdict)| verdict_label(target, verdict, is_roomy)));
        for piece in position.hand(position.turn()).filter(|piece| piece.number().is_some()) {
            let verdicts = analysis.moves.iter().filter(|(next, _)| next.piece == piece);
            let best = verdicts.map(|&(_, verdict)| verdict).max_by_key(|verdict| verdict.merit());
            wanted.extend(best.map(|best| verdict_label(Target::Tray(piece), best, false)));
        }
    } else if let (Notes::Memory, Some(memory)) = (coach.notes(), learning.memory()) {
        let label =
            |(next, recalled)| Some(memory_label(on_cell(next)?, recalled, position.variant()));
        wanted.extend(memory.recall(position).into_iter().filter_map(label));
    }

    for (entity, label) in &shown {
        match wanted.iter().position(|wanted| wanted == label) {
            Some(index) => _ = wanted.swap_remove(index),
            None => commands.entity(entity).despawn(),
        }
    }
    for label in wanted {
        let is_large = is_roomy && matches!(label.anchor, Anchor::On(Target::Cell(_)));
        commands.spawn((chip(label, is_large), DespawnOnExit(BoardScreen::GAME)));
    }
}

fn chip(label: Label, is_large: bool) -> impl Bundle {
    let (size, padding) = if is_large { (TextSize::Small, 4.0) } else { (TextSize::Tiny, 0.0) };
    let words = text(label.words.clone(), size, theme::INK);
    (
        Node {
            position_type: PositionType::Absolute,
            padding: UiRect::axes(px(padding + 4.0), px(padding)),
            border: UiRect::all(px(1)),
            border_radius: BorderRadius::all(px(8)),
            ..default()
        },
        UiTransform::from_translation(Val2::percent(-50, -50)),
        (BackgroundColor(label.colour), BorderColor::all(theme::FADED_INK)),
        Layer::WorldLabels.z(),
        children![(words, TextLayout::new(Justify::Center, LineBreak::NoWrap))],
        label,
    )
}

/// The numbers of a cube's layers, or the letters and numbers that name the cells of `ultimate`.
fn edge_labels(variant: Variant, lit_layer: Option<usize>) -> Vec<Label> {
    let shape = variant.geometry();
    let label = |place, offset, words| Label {
        anchor: Anchor::Beside(shape.cell_at(place), offset),
        words,
        colour: theme::SAND,
    };
    match variant {
        Variant::Classic | Variant::Numerical => Vec::new(),
        Variant::Cube | Variant::Qubic => {
            let number = |layer: usize| Label {
                colour: if lit_layer == Some(layer) { theme::GOLD } else { theme::SAND },
                ..label([0, shape.width - 1, layer], Vec3::NEG_X * 0.9, (layer + 1).to_string())
            };
            (0..shape.layers).map(number).collect()
        }
        Variant::Ultimate => {
            let letter = |column| {
                label([column, 0, 0], Vec3::NEG_Z * 0.85, column_letter(column).to_string())
            };
            let number = |row: usize| label([0, row, 0], Vec3::NEG_X * 0.85, (row + 1).to_string());
            (0..shape.width).flat_map(|index| [letter(index), number(index)]).collect()
        }
    }
}

/// The two cells that the review speaks of.
fn slip_labels(slip: &Slip) -> impl Iterator<Item = Label> {
    let label = |next: Move, words| Label {
        anchor: Anchor::On(Target::Cell(next.cell)),
        words,
        colour: theme::CREAM,
    };
    let better = (slip.better.cell != slip.played.cell)
        .then(|| label(slip.better, "Better here".to_owned()));
    better.into_iter().chain([label(slip.played, format!("Move {}", slip.turn))])
}

fn verdict_label(target: Target, verdict: Verdict, is_roomy: bool) -> Label {
    let words = if is_roomy { capitalised(&verdict.to_string()) } else { brief_verdict(verdict) };
    Label { anchor: Anchor::On(target), words, colour: verdict_colour(verdict) }
}

/// Only what the learner is sure of gets a colour.
fn memory_label(target: Target, recalled: Recollection, variant: Variant) -> Label {
    let wins = |side| briefly(if side == recalled.mover { recalled.wins } else { recalled.losses });
    let [(first, firsts), (second, seconds)] =
        Side::BOTH.map(|side| (variant.side_name(side), wins(side)));
    let words = match variant {
        Variant::Classic | Variant::Numerical => {
            format!(
                "{first} won {firsts}\n{second} won {seconds}\ndrawn {}",
                briefly(recalled.draws)
            )
        }
        Variant::Cube | Variant::Qubic => format!("{first} {firsts} · {second} {seconds}"),
        Variant::Ultimate => format!("{first} {firsts}\n{second} {seconds}"),
    };
    Label {
        anchor: Anchor::On(target),
        words,
        colour: verdict_colour(recalled.certain.unwrap_or(Verdict::Unknown)),
    }
}

fn briefly(count: u32) -> String {
    match count {
        ..1_000 => count.to_string(),
        1_000..1_000_000 => format!("{}k", count / 1_000),
        _ => format!("{}M", count / 1_000_000),
    }
}

fn pin_labels(
    series: Single<&Series>,
    orbit: Single<&Orbit>,
    camera: Single<(&Camera, &Transform), With<MainCamera>>,
    scale: Res<UiScale>,
    mut labels: Query<(&Label, &mut Node)>,
) {
    let (layout, eye) = (orbit.layout(series.setup().variant), GlobalTransform::from(*camera.1));
    for (label, mut node) in &mut labels {
        let point = match label.anchor {
            Anchor::On(Target::Cell(cell)) if series.position().piece_at(cell).is_none() => {
                layout.centre(Target::Cell(cell))
            }
            Anchor::On(target) => layout.centre(target) + CLEAR_OF_PIECE,
            Anchor::Beside(cell, offset) => layout.centre(Target::Cell(cell)) + offset,
        };
        if let Ok(pixel) = camera.0.world_to_viewport(&eye, point) {
            let place = pixel / scale.0;
            node.set_if_neq(Node { left: px(place.x), top: px(place.y), ..node.clone() });
        }
    }
}
