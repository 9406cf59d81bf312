//! Notes pinned to the cells: the coach's verdict on each move, or what the learner recalls of it.

use bevy::prelude::*;

use super::coach::{Coach, Notes};
use super::cursor::Cursor;
use super::{Playing, Series};
use crate::shell::camera::MainCamera;
use crate::shell::theme::{self, Layer, TextSize};
use crate::shell::typography::{capitalised, text};
use crate::tictactoe::ai::Verdict;
use crate::tictactoe::ai::coach::Slip;
use crate::tictactoe::ai::learner::Recollection;
use crate::tictactoe::rules::{Cell, CellSet, Move};
use crate::tictactoe::view::board::{Orbit, Target};
use crate::tictactoe::view::learning::Learning;
use crate::tictactoe::view::{BoardScreen, ViewSet};

/// Where a piece lies, its label sits in front of it.
const CLEAR_OF_PIECE: Vec3 = Vec3::new(0.0, 0.0, 0.5);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, write_labels.in_set(Playing).in_set(ViewSet::Show));
    app.add_systems(Update, pin_labels.in_set(Playing).in_set(ViewSet::Pin));
}

#[derive(Component, Clone, PartialEq)]
struct Label {
    target: Target,
    words: String,
    colour: Color,
}

fn write_labels(
    table: Single<(&Series, &Coach, &Cursor)>,
    learning: Res<Learning>,
    shown: Query<(Entity, &Label)>,
    mut commands: Commands,
) {
    let (series, coach, cursor) = *table;
    let position = series.position();
    let is_roomy = position.variant().geometry().is_flat();
    // Cells speak of the piece in hand; in `numerical` each number also shows the best it can do.
    let on_cell = |next: Move| {
        (Some(next.piece) == cursor.in_hand(position)).then_some(Target::Cell(next.cell))
    };
    let mut wanted = Vec::new();
    if let Some(slip) = coach.review().and_then(|review| review.slip.as_ref()) {
        wanted.extend(slip_labels(slip));
    } else if let (Notes::Verdicts, Some(analysis)) = (coach.notes(), coach.analysis()) {
        let cells =
            analysis.moves.iter().filter_map(|&(next, verdict)| Some((on_cell(next)?, verdict)));
        wanted.extend(cells.map(|(target, verdict)| verdict_label(target, verdict, is_roomy)));
        for piece in position.hand(position.turn()).filter(|piece| piece.number().is_some()) {
            let verdicts = analysis.moves.iter().filter(|(next, _)| next.piece == piece);
            let best = verdicts.map(|&(_, verdict)| verdict).max_by_key(|verdict| verdict.merit());
            wanted.extend(best.map(|best| verdict_label(Target::Tray(piece), best, false)));
        }
    } else if let (Notes::Memory, Some(memory)) = (coach.notes(), learning.memory()) {
        let label = |(next, recalled)| Some(memory_label(on_cell(next)?, recalled, is_roomy));
        wanted.extend(memory.recall(position).into_iter().filter_map(label));
    }

    for (entity, label) in &shown {
        match wanted.iter().position(|wanted| wanted == label) {
            Some(index) => _ = wanted.swap_remove(index),
            None => commands.entity(entity).despawn(),
        }
    }
    for label in wanted {
        let is_large = is_roomy && matches!(label.target, Target::Cell(_));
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

/// The review speaks of cells by number, so those cells show theirs.
fn slip_labels(slip: &Slip) -> impl Iterator<Item = Label> {
    let label = |cell: Cell| Label {
        target: Target::Cell(cell),
        words: format!("Cell {cell}"),
        colour: theme::CREAM,
    };
    (CellSet::of(slip.played.cell) | CellSet::of(slip.better.cell)).iter().map(label)
}

fn verdict_label(target: Target, verdict: Verdict, is_roomy: bool) -> Label {
    let words = match verdict {
        _ if is_roomy => capitalised(&verdict.to_string()),
        Verdict::Win(length) | Verdict::Loss(length) => {
            let bound = if length.exact { "" } else { "≤" };
            format!("{}{bound}{}", capitalised(&verdict.name()[..1]), length.plies)
        }
        Verdict::Draw { .. } => "D".to_owned(),
        Verdict::Unknown => "?".to_owned(),
    };
    Label { target, words, colour: verdict_colour(verdict) }
}

/// Only what the learner is sure of gets a colour.
fn memory_label(target: Target, recalled: Recollection, is_roomy: bool) -> Label {
    let [wins, draws, losses] = [recalled.wins, recalled.draws, recalled.losses].map(briefly);
    let words = match is_roomy {
        true => format!("won {wins}\ndrew {draws}\nlost {losses}"),
        false => format!("{wins}·{draws}·{losses}"),
    };
    Label { target, words, colour: verdict_colour(recalled.certain.unwrap_or(Verdict::Unknown)) }
}

fn briefly(count: u32) -> String {
    match count {
        ..1_000 => count.to_string(),
        1_000..1_000_000 => format!("{}k", count / 1_000),
        _ => format!("{}M", count / 1_000_000),
    }
}

fn verdict_colour(verdict: Verdict) -> Color {
    match verdict {
        Verdict::Win(_) => theme::LEAF.mix(&theme::CREAM, 0.25),
        Verdict::Draw { .. } => theme::GOLD,
        Verdict::Loss(_) => theme::CORAL.mix(&theme::CREAM, 0.35),
        Verdict::Unknown => theme::CREAM,
    }
}

fn pin_labels(
    series: Single<&Series>,
    orbit: Single<&Orbit>,
    camera: Single<(&Camera, &Transform), With<MainCamera>>,
    scale: Res<UiScale>,
    mut labels: Query<(&Label, &mut Node)>,
) {
    let (layout, eye) = (orbit.layout(series.setup.variant), GlobalTransform::from(*camera.1));
    for (label, mut node) in &mut labels {
        let free = series.position().free_cells();
        let is_bare = matches!(label.target, Target::Cell(cell) if free.contains(cell));
        let offset = if is_bare { Vec3::ZERO } else { CLEAR_OF_PIECE };
        if let Ok(pixel) = camera.0.world_to_viewport(&eye, layout.centre(label.target) + offset) {
            let place = pixel / scale.0;
            node.set_if_neq(Node { left: px(place.x), top: px(place.y), ..node.clone() });
        }
    }
}
