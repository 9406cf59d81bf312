//! The small boards of `ultimate`: a pad under each, lit while it can be played in, and a large
//! piece on each that has been won.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use shell::diorama::Clay;
use shell::theme;
use tictactoe_game::rules::{Piece, Side, SmallBoard, Variant};

use super::palette::{DUSK, WOOD, side_colour};
use super::parts::{BoardParts, TILE_THICKNESS};
use super::tints::{OwnMaterials, Tint};
use super::{Board, Orbit, Target, ease};
use crate::ViewSet;

const SIZE: Vec3 = Vec3::new(4.0, 2.4, 4.0);
/// A pad is a tile, this many times as large.
const PAD_SIZE: Vec3 = Vec3::new(3.56, 1.0, 3.56);
const HIDDEN: Vec3 = Vec3::splat(0.001);
/// The middle of a piece lies this far in front of its origin, for a size of 1.
const PIECE_OFFSET: f32 = 0.03;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_small_boards);
    app.add_systems(Update, colour_pads.in_set(ViewSet::Dress));
    app.add_systems(Update, grow_claims.in_set(ViewSet::Animate));
}

#[derive(Component)]
struct Pad(SmallBoard);

#[derive(Component)]
struct Claim(SmallBoard, Side);

fn spawn_small_boards(
    added: On<Add, Board>,
    boards: Query<(&Board, &Orbit)>,
    parts: Res<BoardParts>,
    mut materials: OwnMaterials,
    mut commands: Commands,
) -> Result {
    let (board, orbit) = boards.get(added.entity)?;
    for small in SmallBoard::all().filter(|_| board.variant() == Variant::Ultimate) {
        let centre = orbit.layout(board.variant()).centre(Target::Cell(small.centre()));
        let under_tiles = Transform::from_translation(centre - Vec3::Y * 0.35 * TILE_THICKNESS)
            .with_scale(PAD_SIZE);
        let pad = (Pad(small), Mesh3d(parts.tile.clone()), materials.coat(Clay::matt(WOOD)));
        commands.spawn((pad, under_tiles, ChildOf(added.entity)));
        let place = Transform::from_translation(centre - Vec3::Z * PIECE_OFFSET * SIZE.z)
            .with_scale(HIDDEN);
        for side in Side::BOTH {
            let look =
                (parts.piece(Piece::Mark(side)), materials.coat(Clay::glossy(side_colour(side))));
            commands.spawn((Claim(small, side), look, place, ChildOf(added.entity)));
        }
    }
    Ok(())
}

fn colour_pads(board: Single<&Board, Changed<Board>>, mut pads: Query<(&Pad, &mut Tint)>) {
    for (&Pad(small), mut tint) in &mut pads {
        tint.0 = match board.large_board().winner_of(small) {
            Some(side) => side_colour(side),
            None if board.playable_cells().touches(small.cells()) => theme::GOLD,
            None => WOOD,
        };
    }
}

fn grow_claims(
    time: Res<Time>,
    board: Single<&Board>,
    mut claims: Query<(&Claim, &mut Transform, &mut Tint)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let winning = board.winning_cells();
    for (&Claim(small, side), mut transform, mut tint) in &mut claims {
        let dimming = if winning.is_empty() || winning.touches(small.cells()) { 0.0 } else { 0.5 };
        tint.set_if_neq(Tint(side_colour(side).mix(&DUSK, dimming)));
        let wanted = if board.large_board().winner_of(small) == Some(side) { SIZE } else { HIDDEN };
        let mut size = transform.scale.extend(0.0);
        if ease(&mut size, wanted.extend(0.0), &time) {
            transform.scale = size.truncate();
            redraw.write(RequestRedraw);
        }
    }
}
