//! A cube's layers as flat grids beside it. They show all that it does, and take clicks as it does.

use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui_widgets::Button;
use shell::canvas::ByTouch;
use shell::theme;
use shell::theme::TextSize;
use shell::typography::{one_line, set_text};
use shell::widgets::Activate;
use tictactoe_game::ai::Verdict;
use tictactoe_game::rules::{Cell, CellSet, Variant};

use super::coach::Coach;
use super::cursor::Cursor;
use super::verdict_marks::{brief_verdict, verdict_colour};
use super::{Playing, Request, Series};
use crate::ViewSet;
use crate::board::{Board, Emphasis, Highlight, side_colour};

/// The share of the window's height that the cells of all the layers take together, in percent.
const HEIGHT_OF_CELLS: f32 = 76.0;
/// A cell is no taller than this share, so that the cube keeps its room.
const LARGEST_CELL: f32 = 6.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (colour_cells, fill_cells).in_set(Playing).in_set(ViewSet::Dress));
}

#[derive(Component)]
#[require(Button, Pickable, Hovered)]
pub(super) struct FlatCell(pub(super) Cell);

/// What a cell holds: a piece, a verdict, or else its name. Its parent is the piece's disc.
#[derive(Component)]
struct Contents(Cell);

/// Side by side they are too small for a finger, which gets a `finger_grid`.
pub(super) fn spawn(grid: &mut ChildSpawnerCommands, variant: Variant, place: Node) {
    let shape = variant.geometry();
    let size = vh((HEIGHT_OF_CELLS / (shape.width * shape.layers) as f32).min(LARGEST_CELL));
    let column = Node {
        align_self: AlignSelf::Center,
        flex_shrink: 0.0,
        padding: UiRect::axes(px(8), px(6)),
        border_radius: theme::CONTROL_CORNERS,
        row_gap: px(2),
        ..place
    };
    grid.spawn((column, ByTouch::hidden(), BackgroundColor(theme::PLATE), Pickable::default()))
        .with_children(|column| {
            for layer in 0..shape.layers {
                let place = [(0, " · top"), (shape.layers - 1, " · bottom")]
                    .into_iter()
                    .find(|end| end.0 == layer);
                let title = format!("Layer {}{}", layer + 1, place.map_or("", |end| end.1));
                column.spawn(one_line(title, TextSize::Tiny, theme::CREAM));
                spawn_cells(column, shape.layer(layer), shape.width, size);
            }
        });
}

/// A grid that is `width` cells across.
pub(super) fn spawn_cells<'a>(
    parent: &'a mut ChildSpawnerCommands,
    cells: CellSet,
    width: usize,
    size: Val,
) -> EntityCommands<'a> {
    let mut grid = parent.spawn(Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::auto(width as u16),
        column_gap: px(2),
        row_gap: px(2),
        ..default()
    });
    grid.with_children(|grid| {
        for cell in cells.iter() {
            grid.spawn(flat_cell(cell, size)).observe(play_cell);
        }
    });
    grid
}

fn flat_cell(cell: Cell, size: Val) -> impl Bundle {
    let centred = |size, border_radius| Node {
        width: size,
        height: size,
        border_radius,
        justify_content: JustifyContent::Center,
        ..theme::row()
    };
    let words = (Contents(cell), one_line("", TextSize::Tiny, theme::INK));
    (
        FlatCell(cell),
        centred(size, BorderRadius::all(px(5))),
        Outline::new(px(2), px(0), Color::NONE),
        children![(centred(percent(80), BorderRadius::MAX), children![words])],
    )
}

fn play_cell(
    click: On<Activate>,
    cells: Query<&FlatCell>,
    table: Single<(&Series, &mut Cursor)>,
    mut requests: MessageWriter<Request>,
) -> Result {
    let (series, mut cursor) = table.into_inner();
    cursor.cell = Some(cells.get(click.entity)?.0);
    requests.write_batch(cursor.attempt(series));
    Ok(())
}

fn colour_cells(
    board: Single<(&Board, &Emphasis)>,
    coach: Single<&Coach>,
    mut cells: Query<(&FlatCell, &mut BackgroundColor, &mut Outline)>,
) {
    let (board, emphasis) = *board;
    let highlight_of = emphasis.on(board);
    for (&FlatCell(cell), mut background, mut outline) in &mut cells {
        let colour = match (highlight_of(cell), coach.verdict_on(cell)) {
            (Highlight::Plain | Highlight::Linked, Some(verdict))
                if verdict != Verdict::Unknown =>
            {
                verdict_colour(verdict)
            }
            (highlight, _) => highlight.colour(board.variant()),
        };
        background.set_if_neq(BackgroundColor(colour));
        let edge = if emphasis.last_played == Some(cell) { Color::WHITE } else { Color::NONE };
        outline.reborrow().map_unchanged(|outline| &mut outline.color).set_if_neq(edge);
    }
}

fn fill_cells(
    board: Single<(&Board, &Emphasis)>,
    coach: Single<&Coach>,
    mut contents: Query<(&Contents, &ChildOf, &mut Text, &mut TextColor, &mut TextFont)>,
    mut discs: Query<&mut BackgroundColor>,
) -> Result {
    let (board, emphasis) = *board;
    let variant = board.variant();
    for (&Contents(cell), disc, mut text, mut colour, mut font) in &mut contents {
        let side = board.piece_at(cell).map(|piece| piece.side());
        let (words, size, ink) = match (side, coach.verdict_on(cell)) {
            (Some(side), _) => (variant.side_name(side).to_owned(), TextSize::Body, Color::WHITE),
            (None, Some(verdict)) => (briefest_verdict(verdict), TextSize::Tiny, theme::INK),
            (None, None) if emphasis.threatened.contains(cell) => {
                (variant.square_name(cell), TextSize::Tiny, Color::WHITE)
            }
            (None, None) => {
                (variant.square_name(cell), TextSize::Tiny, theme::FADED_INK.with_alpha(0.9))
            }
        };
        set_text(&mut text, words);
        colour.set_if_neq(TextColor(ink));
        font.reborrow()
            .map_unchanged(|font| &mut font.font_size)
            .set_if_neq(FontSize::Px(f32::from(size as u8)));
        discs
            .get_mut(disc.parent())?
            .set_if_neq(BackgroundColor(side.map_or(Color::NONE, side_colour)));
    }
    Ok(())
}

/// There is no room for a length that is only a limit.
fn briefest_verdict(verdict: Verdict) -> String {
    brief_verdict(verdict).chars().take_while(|&letter| letter != '≤').collect()
}
