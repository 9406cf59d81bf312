//! Pieces fade in above their tiles, drop and settle; and a ghost shows where the next would go.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::kit::Kit;
use super::paint::{Paint, Paints, Tint};
use super::palette::{DUSK, side_colour};
use super::tiles::Tile;
use super::{Board, Emphasis, Orbit, Target};
use crate::shell::audio::{PlaySound, Sound};
use crate::tictactoe::rules::Move;
use crate::tictactoe::view::ViewSet;

const DROP_HEIGHT: f32 = 1.0;
/// A piece hangs for this long while it fades in.
const HOVER_SECONDS: f32 = 0.16;
const DROP_SECONDS: f32 = 0.5;
/// The share of `BounceOut` that comes before the first touch.
const FIRST_TOUCH: f32 = 4.0 / 11.0;
const LEAVE_SECONDS: f32 = 0.18;
const GHOST_OPACITY: f32 = 0.5;
const SHADOW_OFFSET: Vec3 = Vec3::new(0.035, 0.004, 0.02);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (match_position, colour_pieces, place_ghost).in_set(ViewSet::Dress));
    app.add_systems(Update, (drop_pieces, shrink_leaving_pieces).in_set(ViewSet::Animate));
}

/// On a [`Board`] whose pieces make no sound.
#[derive(Component)]
pub(in crate::tictactoe::view) struct Silent;

#[derive(Component)]
struct Placed(Move);

/// Seconds since it appeared.
#[derive(Component)]
struct Arriving(f32);

#[derive(Component)]
struct Leaving;

#[derive(Component)]
struct Ghost(Move);

fn match_position(
    board: Single<&Board, Changed<Board>>,
    tiles: Query<(Entity, &Tile)>,
    shown: Query<(Entity, &Placed)>,
    kit: Res<Kit>,
    mut paints: Paints,
    mut commands: Commands,
) {
    for (entity, Placed(placed)) in &shown {
        if board.piece_at(placed.cell) != Some(placed.piece) {
            commands.entity(entity).remove::<(Placed, Arriving)>().insert(Leaving);
        }
    }
    for (tile, &Tile(cell)) in &tiles {
        let Some(piece) = board.piece_at(cell) else { continue };
        if shown.iter().all(|(_, placed)| placed.0 != Move { cell, piece }) {
            let colour = side_colour(piece.side());
            let mut spawned = commands.spawn((
                (Placed(Move { cell, piece }), Arriving(0.0), ChildOf(tile)),
                (kit.piece(piece), paints.fade_in(Paint::glossy(colour))),
                Transform::from_xyz(0.0, DROP_HEIGHT, 0.0),
            ));
            // In a cube its shadow would fall on another layer, and look like a piece there.
            spawned.insert_if(NotShadowCaster, || !board.variant().geometry().is_flat());
        }
    }
}

fn colour_pieces(board: Single<&Board>, mut pieces: Query<(&Placed, &mut Tint)>) {
    let winning = board.winning_cells();
    for (Placed(placed), mut tint) in &mut pieces {
        let dimming = if winning.is_empty() || winning.contains(placed.cell) { 0.0 } else { 0.5 };
        tint.set_if_neq(Tint(side_colour(placed.piece.side()).mix(&DUSK, dimming)));
    }
}

fn drop_pieces(
    time: Res<Time>,
    is_silent: Single<Has<Silent>, With<Board>>,
    mut pieces: Query<(Entity, &Placed, &mut Arriving, &mut Transform, &GlobalTransform)>,
    kit: Res<Kit>,
    mut commands: Commands,
    mut sounds: MessageWriter<PlaySound>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let progress = |seconds: f32| (seconds - HOVER_SECONDS) / DROP_SECONDS;
    for (entity, Placed(placed), mut arriving, mut transform, place) in &mut pieces {
        let mut play = |sound: Sound| {
            let (pan, pitch) = (place.translation().x / 4.0, [1.0, 1.2][placed.piece.side()]);
            sounds.write_batch((!*is_silent).then_some(PlaySound { pan, pitch, ..sound.into() }));
        };
        if arriving.is_added() {
            play(Sound::PieceAppear);
        }
        let before = progress(arriving.0);
        arriving.0 += time.delta_secs();
        let now = progress(arriving.0);
        transform.translation.y = DROP_HEIGHT * (1.0 - EaseFunction::BounceOut.sample_clamped(now));
        if before < FIRST_TOUCH && now >= FIRST_TOUCH {
            play(Sound::PieceLand);
        }
        if now >= 1.0 {
            // A flattened copy seats it on the tile, even where shadows are turned off.
            commands.entity(entity).remove::<Arriving>().with_child((
                (
                    kit.piece(placed.piece),
                    MeshMaterial3d(kit.contact_shadow.clone()),
                    NotShadowCaster,
                ),
                Transform::from_translation(SHADOW_OFFSET).with_scale(Vec3::new(1.0, 0.01, 1.0)),
            ));
        }
        redraw.write(RequestRedraw);
    }
}

fn shrink_leaving_pieces(
    time: Res<Time>,
    mut pieces: Query<(Entity, &mut Transform), With<Leaving>>,
    mut commands: Commands,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (entity, mut transform) in &mut pieces {
        transform.scale -= time.delta_secs() / LEAVE_SECONDS;
        if transform.scale.x <= 0.0 {
            commands.entity(entity).despawn();
        }
        redraw.write(RequestRedraw);
    }
}

fn place_ghost(
    board: Single<(Entity, &Board, &Emphasis, &Orbit)>,
    mut ghosts: Query<(Entity, &Ghost, &mut Transform)>,
    kit: Res<Kit>,
    mut paints: Paints,
    mut commands: Commands,
) {
    let (parent, board, emphasis, orbit) = *board;
    let pointed = emphasis.pointed.zip(emphasis.in_hand).map(|(cell, piece)| Move { cell, piece });
    let legal = |next: &Move| board.check(*next).is_ok();
    let mut wanted: Vec<_> = pointed.into_iter().chain(emphasis.hinted).filter(legal).collect();
    wanted.dedup_by_key(|next| next.cell);
    let place = |next: Move| orbit.layout(board.variant()).centre(Target::Cell(next.cell));

    for (entity, ghost, mut transform) in &mut ghosts {
        match wanted.iter().position(|&next| next == ghost.0) {
            Some(index) => transform.translation = place(wanted.swap_remove(index)),
            None => commands.entity(entity).despawn(),
        }
    }
    for next in wanted {
        let colour = side_colour(next.piece.side());
        commands.spawn((
            (Ghost(next), kit.piece(next.piece), NotShadowCaster, ChildOf(parent)),
            paints.fade_in(Paint::glossy(colour.with_alpha(GHOST_OPACITY))),
            Transform::from_translation(place(next)),
        ));
    }
}
