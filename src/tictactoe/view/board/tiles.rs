//! The tiles: solid on a flat board, and panes of frosted glass in wooden rims in a cube.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use shell::diorama::{CLAY, Clay, MeshBuilder, steps};
use shell::settings::Settings;
use shell::theme;
use tictactoe_game::rules::Cell;

use super::palette::*;
use super::parts::BoardParts;
use super::tints::{OwnMaterials, Tint};
use super::{Board, Emphasis, Highlight, Orbit, Target};
use crate::ViewSet;

/// Closed up, a cube must show what lies inside it.
const CLOSED_OPACITY: f32 = 0.22;
const SPREAD_OPACITY: f32 = 0.9;
/// The share of its opacity that glass keeps beside a winning line.
const DIMMED_GLASS: f32 = 0.55;
const REFUSAL_SECONDS: f32 = 0.45;
const SHAKE_RADIANS_PER_SECOND: f32 = 34.0;
const SHAKE_RADIANS: f32 = 0.16;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Refused>().add_observer(spawn_tiles);
    app.add_systems(
        Update,
        (start_refusals, colour_tiles, place_layers).chain().in_set(ViewSet::Dress),
    );
    app.add_systems(Update, shake_refusing_tiles.in_set(ViewSet::Animate));
}

/// A move on this cell was not allowed.
#[derive(Message)]
pub(crate) struct Refused(pub Cell);

/// Its piece is its child.
#[derive(Component)]
pub(super) struct Tile(pub(super) Cell);

#[derive(Component)]
struct Storey(usize);

#[derive(Component)]
struct Refusing(Timer);

fn spawn_tiles(
    added: On<Add, Board>,
    boards: Query<(&Board, &Orbit)>,
    parts: Res<BoardParts>,
    mut materials: OwnMaterials,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) -> Result {
    let (board, orbit) = boards.get(added.entity)?;
    let (shape, layout) = (board.variant().geometry(), orbit.layout(board.variant()));
    for layer in 0..shape.layers {
        let mut storey =
            commands.spawn((Storey(layer), Transform::default(), Visibility::default()));
        storey.insert(ChildOf(added.entity));
        if layer + 1 < shape.layers {
            let mesh = Mesh3d(meshes.add(rim(shape.width as f32)));
            storey.with_child((mesh, MeshMaterial3d(CLAY), NotShadowCaster));
        }
        let storey = storey.id();
        for cell in shape.cells.iter().filter(|&cell| shape.coordinates(cell)[2] == layer) {
            let place = Transform::from_translation(layout.centre(Target::Cell(cell)).with_y(0.0));
            let mut tile = commands.spawn((
                Tile(cell),
                place,
                materials.coat(Clay::matt(TILE)),
                ChildOf(storey),
            ));
            if shape.is_flat() {
                tile.insert(Mesh3d(parts.tile.clone()));
            } else {
                tile.insert((Mesh3d(parts.pane.clone()), NotShadowCaster));
            }
        }
    }
    Ok(())
}

/// The lowest layer rests on the plinth, and has nothing under it to show.
fn is_glass(board: &Board, cell: Cell) -> bool {
    let shape = board.variant().geometry();
    shape.coordinates(cell)[2] + 1 < shape.layers
}

fn rim(width: f32) -> Mesh {
    const CORNER_RADIUS: f32 = 0.2;
    let corner = |quarter: u8| {
        let start = f32::from(quarter) * 90.0;
        let heading = |degrees: f32| Vec2::from_angle(degrees.to_radians());
        let centre = heading(start + 45.0).signum() * (width / 2.0 - 0.12);
        steps(start, start + 90.0, 6).map(move |degrees| centre + heading(degrees) * CORNER_RADIUS)
    };
    let path: Vec<_> = (0..4).flat_map(corner).chain(corner(0).take(1)).collect();
    let mut builder = MeshBuilder::new(16);
    builder.wire(&path, 0.065, WOOD);
    builder.finish().translated_by(Vec3::NEG_Y * 0.04)
}

fn place_layers(
    board: Single<(&Board, &Orbit), Changed<Orbit>>,
    mut storeys: Query<(&Storey, &mut Transform)>,
) {
    let (board, orbit) = *board;
    let layout = orbit.layout(board.variant());
    for (storey, mut transform) in &mut storeys {
        transform.translation.y = layout.layer_height(storey.0);
    }
}

fn colour_tiles(
    board: Single<(&Board, &Emphasis, &Orbit)>,
    mut tiles: Query<(&Tile, &mut Tint, Has<Refusing>)>,
) {
    let (board, emphasis, orbit) = *board;
    let opacity = CLOSED_OPACITY.lerp(SPREAD_OPACITY, orbit.layout(board.variant()).spread);
    let highlight_of = emphasis.on(board);
    for (&Tile(cell), mut tint, refusing) in &mut tiles {
        let glass = if is_glass(board, cell) { opacity } else { 1.0 };
        let colour = match highlight_of(cell) {
            _ if refusing => theme::CORAL.lighter(0.1),
            Highlight::Dimmed if is_glass(board, cell) => TILE.with_alpha(DIMMED_GLASS * glass),
            Highlight::Plain => TILE.with_alpha(glass),
            linked @ Highlight::Linked => {
                linked.colour(board.variant()).with_alpha(glass.max(SPREAD_OPACITY))
            }
            highlight => highlight.colour(board.variant()),
        };
        tint.set_if_neq(Tint(colour));
    }
}

fn start_refusals(
    mut refusals: MessageReader<Refused>,
    tiles: Query<(Entity, &Tile)>,
    mut commands: Commands,
) {
    for refused in refusals.read() {
        for (entity, _) in tiles.iter().filter(|(_, tile)| tile.0 == refused.0) {
            commands
                .entity(entity)
                .insert(Refusing(Timer::from_seconds(REFUSAL_SECONDS, default())));
        }
    }
}

fn shake_refusing_tiles(
    time: Res<Time>,
    settings: Res<Settings>,
    mut tiles: Query<(Entity, &mut Refusing, &mut Transform)>,
    mut commands: Commands,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (entity, mut refusing, mut transform) in &mut tiles {
        let timer = refusing.0.tick(time.delta());
        let swing =
            (timer.elapsed_secs() * SHAKE_RADIANS_PER_SECOND).sin() * timer.fraction_remaining();
        if !settings.reduced_motion {
            transform.rotation = Quat::from_rotation_y(swing * SHAKE_RADIANS);
        }
        if timer.is_finished() {
            commands.entity(entity).remove::<Refusing>();
        }
        redraw.write(RequestRedraw);
    }
}
