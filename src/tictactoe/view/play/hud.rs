//! The frame around the board: words and buttons on the left, a cube's flat layers on the right.

use bevy::prelude::*;

use super::status::{Advice, Status};
use super::{Playing, Series, buttons, flat_layers, score};
use crate::shell::input::{GlobalAction, MenuAction};
use crate::shell::theme::{self, Layer, TextSize};
use crate::shell::typography::text;
use crate::shell::widgets::{Hint, HintLine, plate};
use crate::tictactoe::rules::Variant;
use crate::tictactoe::view::actions::BoardAction;
use crate::tictactoe::view::board::BoardArea;
use crate::tictactoe::view::{BoardScreen, ViewSet};

pub(super) const SIDEBAR_WIDTH: f32 = 264.0;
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
    let row = Node {
        flex_direction: FlexDirection::Row,
        align_items: AlignItems::Stretch,
        column_gap: theme::GAP,
        ..theme::full_screen()
    };
    commands.spawn((row, Layer::Hud.z(), DespawnOnExit(BoardScreen::GAME))).with_children(|row| {
        let sidebar = Node { width: px(SIDEBAR_WIDTH), flex_shrink: 0.0, ..theme::column() };
        row.spawn(sidebar).with_children(|sidebar| spawn_sidebar(sidebar, series));
        let is_cube = !series.setup.variant.geometry().is_flat();
        let margin = UiRect::left(px(if is_cube { LAYER_NUMBERS_WIDTH } else { 0.0 }));
        let area = Node { flex_grow: 1.0, align_self: AlignSelf::Stretch, margin, ..default() };
        row.spawn((
            theme::equal_column(),
            children![(BoardArea, area), (BoardKeys, HintLine::default())],
        ));
        if is_cube {
            flat_layers::spawn(row, series.setup.variant);
        }
    });
    Ok(())
}

fn spawn_sidebar(sidebar: &mut ChildSpawnerCommands, series: &Series) {
    score::spawn(sidebar, series);
    sidebar.spawn(theme::column()).with_children(|column| {
        column.spawn((
            plate(Node { row_gap: px(4), ..theme::column() }),
            Pickable::default(),
            children![
                (Status, text("", TextSize::Large, theme::GOLD)),
                (Advice, text("", TextSize::Small, theme::CREAM))
            ],
        ));
    });
    // At the foot, so that they stay put as the words above them change.
    let foot = Node {
        margin: UiRect::top(Val::Auto),
        flex_shrink: 0.0,
        row_gap: px(0),
        ..theme::column()
    };
    sidebar.spawn(foot).with_children(|foot| {
        foot.spawn((ResultSlot, theme::column()));
        foot.spawn((MoveListSlot, theme::column()));
        buttons::spawn(foot, series);
    });
}

fn show_keys(
    series: Single<&Series, Changed<Series>>,
    mut line: Single<&mut HintLine, With<BoardKeys>>,
) {
    let [sideways, upright] =
        [[MenuAction::LEFT, MenuAction::RIGHT], [MenuAction::UP, MenuAction::DOWN]];
    let mut hints = Vec::new();
    if series.is_over() {
        hints.extend(series.looking_back.map(|_| Hint::new(&sideways, "Step")));
        hints.extend([Hint::new(&upright, "Move"), Hint::new(&[MenuAction::CONFIRM], "Choose")]);
    } else {
        hints.push(Hint::new(&[sideways, upright].concat(), "Move"));
        hints.push(Hint::new(&[MenuAction::CONFIRM], "Place"));
        let layer_keys = [BoardAction::LAYER_DOWN, BoardAction::LAYER_UP];
        match series.setup.variant {
            Variant::Classic | Variant::Ultimate => {}
            Variant::Numerical => hints.push(Hint::new(&layer_keys, "Number")),
            Variant::Cube | Variant::Qubic => hints.push(Hint::new(&layer_keys, "Layer")),
        }
        hints.push(Hint::new(&[BoardAction::HINT], "Hint"));
        // Beside a cube the line has no room for more.
        if series.puzzle().is_none() && series.setup.variant.geometry().is_flat() {
            hints.push(Hint::new(&[BoardAction::UNDO], "Undo"));
        }
    }
    hints.push(Hint::new(&[GlobalAction::HELP], "Help"));
    line.set_if_neq(HintLine(hints));
}
