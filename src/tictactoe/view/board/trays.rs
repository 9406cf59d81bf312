//! The unused numbers of `numerical`. The one in hand rises, on a disc of gold.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use shell::diorama::Clay;
use shell::theme;
use tictactoe_game::rules::{Piece, Variant};

use super::layout::TRAY_HEIGHT;
use super::palette::side_colour;
use super::parts::BoardParts;
use super::tints::{OwnMaterials, Tint};
use super::{Board, Emphasis, Orbit, Target, ease};
use crate::ViewSet;

/// Each is a height above the tray, and a size.
const RESTING: Vec2 = Vec2::new(0.0, 0.8);
const IN_HAND: Vec2 = Vec2::new(0.1, 0.95);
const USED: Vec2 = Vec2::new(-0.05, 0.001);
const DISC_SIZE: Vec3 = Vec3::new(0.34, 0.02, 0.4);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(fill_trays);
    app.add_systems(Update, light_discs.in_set(ViewSet::Dress));
    app.add_systems(Update, raise_number_in_hand.in_set(ViewSet::Animate));
}

#[derive(Component)]
struct Unused(Piece);

#[derive(Component)]
struct Disc(Piece);

fn fill_trays(
    added: On<Add, Board>,
    boards: Query<(&Board, &Orbit)>,
    parts: Res<BoardParts>,
    mut materials: OwnMaterials,
    mut commands: Commands,
) -> Result {
    let (board, orbit) = boards.get(added.entity)?;
    for piece in (1..=9).map(Piece::Number).filter(|_| board.variant() == Variant::Numerical) {
        let slot = orbit.layout(board.variant()).centre(Target::Tray(piece));
        let (place, colour) = (Transform::from_translation(slot), side_colour(piece.side()));
        let number = (Unused(piece), parts.piece(piece), materials.coat(Clay::glossy(colour)));
        let disc =
            (Disc(piece), Mesh3d(parts.rod.clone()), materials.fade_in(Clay::glowing(theme::GOLD)));
        commands.spawn((number, place.with_scale(Vec3::splat(USED.y)), ChildOf(added.entity)));
        commands.spawn((disc, place.with_scale(DISC_SIZE), ChildOf(added.entity)));
    }
    Ok(())
}

fn light_discs(emphasis: Single<&Emphasis>, mut discs: Query<(&Disc, &mut Tint)>) {
    for (disc, mut tint) in &mut discs {
        tint.set_if_neq(Tint(theme::GOLD.with_alpha(f32::from(emphasis.in_hand == Some(disc.0)))));
    }
}

fn raise_number_in_hand(
    time: Res<Time>,
    board: Single<(&Board, &Emphasis)>,
    mut numbers: Query<(&Unused, &mut Transform)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (board, emphasis) = *board;
    for (&Unused(piece), mut transform) in &mut numbers {
        let wanted = match board.hand(piece.side()).any(|held| held == piece) {
            true if emphasis.in_hand == Some(piece) => IN_HAND,
            true => RESTING,
            false => USED,
        };
        let mut pose = transform.scale.extend(transform.translation.y);
        if ease(&mut pose, Vec3::splat(wanted.y).extend(TRAY_HEIGHT + wanted.x), &time) {
            (transform.scale, transform.translation.y) = (pose.truncate(), pose.w);
            redraw.write(RequestRedraw);
        }
    }
}
