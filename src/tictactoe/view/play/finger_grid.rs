//! For boards whose tiles are smaller than a fingertip: one layer or small board, flat and large.

use bevy::prelude::*;
use shell::canvas::{ByTouch, Canvas};
use shell::theme;
use shell::theme::TextSize;
use shell::typography::{one_line, set_text};
use shell::widgets::{Activate, Widgets, set_shown};
use tictactoe_game::rules::{Cell, CellSet, SmallBoard, Variant};

use super::cursor::{Cursor, middle};
use super::flat_layers::spawn_cells;
use super::{Playing, Series};
use crate::ViewSet;

/// The canvas widens a cell to a fingertip, as it does any button.
const LEAST_CELL: f32 = 36.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_by_touch, follow_play, show_part).chain().in_set(Playing).in_set(ViewSet::Show),
    );
}

#[derive(Component)]
pub(super) struct FingerGrid {
    /// The grid shows the part that holds this.
    shown: Cell,
    /// The cursor's cell, when the grid last followed it.
    followed: Option<Cell>,
}

impl FingerGrid {
    pub(super) fn layer(&self, variant: Variant) -> usize {
        let [.., layer] = variant.geometry().coordinates(self.shown);
        layer
    }
}

/// The grid of one layer or small board.
#[derive(Component)]
struct Part(CellSet);

#[derive(Component)]
struct LayerName;

pub(super) fn has_small_tiles(variant: Variant) -> bool {
    !matches!(variant, Variant::Classic | Variant::Numerical)
}

pub(super) fn spawn(beside_board: &mut ChildSpawnerCommands, series: &Series) {
    let variant = series.setup().variant;
    let shape = variant.geometry();
    let (parts, width): (Vec<CellSet>, usize) = match variant {
        Variant::Ultimate => (SmallBoard::all().map(SmallBoard::cells).collect(), 3),
        _ => ((0..shape.layers).map(|layer| shape.layer(layer)).collect(), shape.width),
    };
    let frame = Node {
        display: Display::None,
        flex_shrink: 0.0,
        padding: UiRect::all(px(4)),
        border_radius: theme::CONTROL_CORNERS,
        ..default()
    };
    let stack = Node { align_items: AlignItems::Center, row_gap: px(4), ..theme::column() };
    let side_by_side = ByTouch::upright(|stack, _| {
        (stack.flex_direction, stack.column_gap) = (FlexDirection::Row, px(8));
    });
    let grid = FingerGrid { shown: middle(series.position()), followed: None };
    let frame = (grid, frame, BackgroundColor(theme::PLATE), Pickable::default());
    beside_board.spawn(frame).with_children(|frame| {
        frame.spawn((stack, side_by_side)).with_children(|stack| {
            if !shape.is_flat() {
                spawn_layer_buttons(stack);
            }
            for part in parts {
                spawn_cells(stack, part, width, px(LEAST_CELL)).insert(Part(part));
            }
        });
    });
}

fn spawn_layer_buttons(stack: &mut ChildSpawnerCommands) {
    let row = Node { column_gap: px(4), row_gap: px(8), ..theme::row() };
    let stacked = ByTouch::upright(|row, _| row.flex_direction = FlexDirection::Column);
    stack.spawn((row, stacked)).with_children(|row| {
        row.button("▲").observe(step_layer(-1));
        row.spawn((LayerName, one_line("", TextSize::Small, theme::CREAM)));
        row.button("▼").observe(step_layer(1));
    });
}

/// An observer that shows the layer `by` further down.
fn step_layer(by: isize) -> impl Fn(On<Activate>, Single<&Series>, Single<&mut FingerGrid>) {
    move |_, series, mut grid| {
        let shape = series.setup().variant.geometry();
        grid.shown = shape.step(grid.shown, [0, 0, by]).unwrap_or(grid.shown);
    }
}

/// To the small board that must be played, or else to wherever a tap or a hint newly points.
fn follow_play(table: Single<(&Series, &Cursor)>, mut grid: Single<&mut FingerGrid>) {
    let (series, cursor) = *table;
    let forced = series.position().large_board().sent_to().map(SmallBoard::centre);
    let pointed = cursor.cell.filter(|_| cursor.cell != grid.followed);
    let shown = forced.or(pointed).unwrap_or(grid.shown);
    **grid = FingerGrid { shown, followed: cursor.cell };
}

fn show_by_touch(
    canvas: Res<Canvas>,
    series: Single<&Series>,
    mut frame: Single<&mut Node, With<FingerGrid>>,
) {
    set_shown(&mut frame, canvas.is_touched() && !series.is_over());
}

fn show_part(
    series: Single<&Series>,
    grid: Single<&FingerGrid>,
    mut parts: Query<(&Part, &mut Node)>,
    mut names: Query<&mut Text, With<LayerName>>,
) {
    for (part, mut node) in &mut parts {
        let display = if part.0.contains(grid.shown) { Display::Grid } else { Display::None };
        node.reborrow().map_unchanged(|node| &mut node.display).set_if_neq(display);
    }
    for mut name in &mut names {
        set_text(&mut name, format!("Layer {}", grid.layer(series.setup().variant) + 1));
    }
}
