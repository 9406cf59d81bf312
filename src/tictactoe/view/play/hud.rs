//! The frame around the board: words and buttons on the left, a cube's flat layers on the right.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use shell::canvas::{ByTouch, Canvas};
use shell::input::{GlobalAction, MenuAction};
use shell::screens::RoomSlot;
use shell::theme;
use shell::theme::{Layer, TextSize};
use shell::typography::text;
use shell::widgets::{Hint, HintLine, plate};
use table::Seat;
use tictactoe_game::rules::Variant;

use super::status::{Advice, Status};
use super::{Playing, Series, buttons, finger_grid, flat_layers, score};
use crate::board::BoardArea;
use crate::content::BoardAction;
use crate::{BoardScreen, ViewSet};

pub(super) const SIDEBAR_WIDTH: f32 = 264.0;
const NARROW_WORDS_WIDTH: f32 = 204.0;
const BELOW_THE_STATUS: f32 = 70.0;
/// Room for the numbers that stand to the left of a cube.
const LAYER_NUMBERS_WIDTH: f32 = 34.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_hud);
    app.add_systems(Update, show_keys.in_set(Playing).in_set(ViewSet::Show));
}

/// The node that holds the result's menu.
#[derive(Component)]
pub(super) struct ResultSlot;

/// The node that holds the list of moves.
#[derive(Component)]
pub(super) struct MoveListSlot;

#[derive(Component)]
struct BoardKeys;

fn spawn_hud(added: On<Add, Series>, series: Query<&Series>, mut commands: Commands) -> Result {
    let series = series.get(added.entity)?;
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: vec![GridTrack::px(SIDEBAR_WIDTH), GridTrack::flex(1.0)],
        grid_template_rows: vec![GridTrack::flex(1.0), GridTrack::auto()],
        align_items: AlignItems::Stretch,
        column_gap: theme::GAP,
        ..theme::full_screen()
    };
    let root = (grid, ByTouch::any(rule_grid), Layer::Hud.z(), DespawnOnExit(BoardScreen::GAME));
    commands.spawn(root).with_children(|grid| {
        spawn_words(grid, series);
        spawn_board_area(grid, series);
        spawn_buttons(grid, series);
        if series.table().is_online() {
            spawn_room_corner(grid);
        }
        if !series.setup().variant.geometry().is_flat() {
            flat_layers::spawn(grid, series.setup().variant, cell(1..=2, 3));
        }
    });
    Ok(())
}

/// On a phone the words, the board and the buttons are in one line, across or down.
fn rule_grid(grid: &mut Node, canvas: Canvas) {
    if canvas.is_low() {
        grid.grid_template_columns =
            vec![GridTrack::px(NARROW_WORDS_WIDTH), GridTrack::flex(1.0), GridTrack::auto()];
        grid.grid_template_rows = vec![GridTrack::flex(1.0)];
    } else if canvas.is_upright() {
        (grid.grid_template_columns, grid.column_gap) = (vec![GridTrack::flex(1.0)], px(0));
        grid.grid_template_rows = vec![GridTrack::auto(), GridTrack::flex(1.0), GridTrack::auto()];
    }
}

/// Counted from 1.
fn cell(rows: RangeInclusive<i16>, column: i16) -> Node {
    Node {
        grid_row: GridPlacement::start_end(*rows.start(), rows.end() + 1),
        grid_column: GridPlacement::start(column),
        ..theme::column()
    }
}

/// Puts a part in its place in a phone's line.
fn line_up(part: &mut Node, canvas: Canvas, place: i16) {
    let [first, place] = [1, place].map(GridPlacement::start);
    if canvas.is_low() {
        (part.grid_row, part.grid_column) = (first, place);
    } else if canvas.is_upright() {
        (part.grid_row, part.grid_column) = (place, first);
    }
}

fn spawn_words(grid: &mut ChildSpawnerCommands, series: &Series) {
    let side_by_side = ByTouch::upright(|words, _| {
        (words.display, words.column_gap) = (Display::Grid, theme::GAP);
        (words.grid_auto_flow, words.grid_auto_columns) =
            (GridAutoFlow::Column, GridTrack::flex(1.0));
    });
    grid.spawn((cell(1..=1, 1), side_by_side)).with_children(|words| {
        score::spawn(words, series);
        words.spawn((
            plate(Node { row_gap: px(4), flex_shrink: 0.0, ..theme::column() }),
            Pickable::default(),
            children![
                (Status, text("", TextSize::Large, theme::GOLD)),
                (Advice, text("", TextSize::Small, theme::CREAM))
            ],
        ));
    });
}

fn spawn_board_area(grid: &mut ChildSpawnerCommands, series: &Series) {
    let is_cube = !series.setup().variant.geometry().is_flat();
    let margin = UiRect::left(px(if is_cube { LAYER_NUMBERS_WIDTH } else { 0.0 }));
    let area = Node { flex_grow: 1.0, align_self: AlignSelf::Stretch, margin, ..default() };
    let middle = (cell(1..=2, 2), ByTouch::any(|middle, canvas| line_up(middle, canvas, 2)));
    grid.spawn(middle).with_children(|middle| {
        let row = Node { flex_grow: 1.0, align_self: AlignSelf::Stretch, ..theme::row() };
        let stacked = ByTouch::upright(|row, _| row.flex_direction = FlexDirection::Column);
        middle.spawn((row, stacked)).with_children(|row| {
            row.spawn((BoardArea, area));
            if finger_grid::has_small_tiles(series.setup().variant) {
                finger_grid::spawn(row, series);
            }
        });
        middle.spawn((BoardKeys, HintLine::default()));
    });
}

/// It takes no room of its own, or a remark would move the board from under a finger.
fn spawn_room_corner(grid: &mut ChildSpawnerCommands) {
    let above_the_buttons = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        bottom: px(0),
        row_gap: px(3),
        ..cell(1..=1, 1)
    };
    let on_a_phone = ByTouch::any(|corner, canvas| {
        if canvas.is_low() {
            (corner.grid_column, corner.top, corner.bottom) =
                (GridPlacement::start_end(3, 4), px(0), Val::Auto);
        } else if canvas.is_upright() {
            (corner.width, corner.right, corner.top, corner.bottom) =
                (percent(49), px(0), px(BELOW_THE_STATUS), Val::Auto);
        }
    });
    let layout = Node { grid_column: GridPlacement::start_end(1, 2), ..above_the_buttons };
    grid.spawn((RoomSlot::Corner, layout, on_a_phone));
}

/// At the foot, so that they stay put as the words above them change.
fn spawn_buttons(grid: &mut ChildSpawnerCommands, series: &Series) {
    let foot = Node { row_gap: px(0), justify_content: JustifyContent::End, ..cell(2..=2, 1) };
    grid.spawn((foot, ByTouch::any(|foot, canvas| line_up(foot, canvas, 3)))).with_children(
        |foot| {
            let slot = Node { align_items: AlignItems::Center, ..theme::column() };
            foot.spawn((ResultSlot, slot.clone()));
            foot.spawn((MoveListSlot, slot));
            buttons::spawn(foot, series);
        },
    );
}

fn show_keys(
    series: Single<&Series, Changed<Series>>,
    mut line: Single<&mut HintLine, With<BoardKeys>>,
) {
    let [sideways, upright] =
        [[MenuAction::LEFT, MenuAction::RIGHT], [MenuAction::UP, MenuAction::DOWN]];
    let mut hints = Vec::new();
    if series.is_over() {
        hints.extend(series.looking_back().map(|_| Hint::new(&sideways, "Step")));
        hints.extend([Hint::new(&upright, "Move"), Hint::new(&[MenuAction::CONFIRM], "Choose")]);
    } else if series.table().has(Seat::Local) || !series.table().is_online() {
        hints.push(Hint::new(&[sideways, upright].concat(), "Move"));
        hints.push(Hint::new(&[MenuAction::CONFIRM], "Place"));
        let layer_keys = [BoardAction::LAYER_DOWN, BoardAction::LAYER_UP];
        match series.setup().variant {
            Variant::Classic | Variant::Ultimate => {}
            Variant::Numerical => hints.push(Hint::new(&layer_keys, "Number")),
            Variant::Cube | Variant::Qubic => hints.push(Hint::new(&layer_keys, "Layer")),
        }
        let may_be_helped = series.table().allows_help();
        hints.extend(may_be_helped.then(|| Hint::new(&[BoardAction::HINT], "Hint")));
        // Beside a cube the line has no room for more.
        if may_be_helped && series.puzzle().is_none() && series.setup().variant.geometry().is_flat()
        {
            hints.push(Hint::new(&[BoardAction::UNDO], "Undo"));
        }
    }
    hints.push(Hint::new(&[GlobalAction::HELP], "Help"));
    line.set_if_neq(HintLine(hints));
}
