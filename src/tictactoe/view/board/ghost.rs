//! A see-through piece shows where the next would go, and where the coach would put it.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use shell::diorama::Clay;
use tictactoe_game::rules::Move;

use super::palette::side_colour;
use super::parts::BoardParts;
use super::tints::OwnMaterials;
use super::{Board, Emphasis, Orbit, Target};
use crate::ViewSet;

const OPACITY: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, place_ghosts.in_set(ViewSet::Dress));
}

#[derive(Component)]
struct Ghost(Move);

fn place_ghosts(
    board: Single<(Entity, &Board, &Emphasis, &Orbit)>,
    mut ghosts: Query<(Entity, &Ghost, &mut Transform)>,
    parts: Res<BoardParts>,
    mut materials: OwnMaterials,
    mut commands: Commands,
) {
    let (parent, board, emphasis, orbit) = *board;
    let pointed = emphasis.pointed.zip(emphasis.in_hand).map(|(cell, piece)| Move { cell, piece });
    let legal = |next: &Move| board.check(*next).is_ok();
    let mut wanted: Vec<_> = pointed.into_iter().chain(emphasis.hinted).filter(legal).collect();
    wanted.dedup_by_key(|next| next.cell);
    let place = |next: Move| {
        let centre = orbit.layout(board.variant()).centre(Target::Cell(next.cell));
        Transform::from_translation(centre) * orbit.pose_of_pieces(board.variant())
    };

    for (entity, ghost, mut transform) in &mut ghosts {
        match wanted.iter().position(|&next| next == ghost.0) {
            Some(index) => *transform = place(wanted.swap_remove(index)),
            None => commands.entity(entity).despawn(),
        }
    }
    for next in wanted {
        let colour = side_colour(next.piece.side());
        commands.spawn((
            (Ghost(next), parts.piece(next.piece), NotShadowCaster, ChildOf(parent)),
            materials.fade_in(Clay::glossy(colour.with_alpha(OPACITY))),
            place(next),
        ));
    }
}
