//! Pieces fade in above their tiles, drop and settle.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use shell::audio::PlaySound;
use shell::diorama::Clay;
use tictactoe_game::rules::{Move, SmallBoard};

use super::palette::{DUSK, side_colour};
use super::parts::BoardParts;
use super::tiles::Tile;
use super::tints::{OwnMaterials, Tint};
use super::{Board, Orbit};
use crate::ViewSet;
use crate::content::BoardSound;

const DROP_HEIGHT: f32 = 1.0;
/// A piece hangs for this long while it fades in.
const HOVER_SECONDS: f32 = 0.16;
const DROP_SECONDS: f32 = 0.5;
/// The share of `BounceOut` that comes before the first touch.
const FIRST_TOUCH: f32 = 4.0 / 11.0;
const LEAVE_SECONDS: f32 = 0.18;

/// Each side has a voice of its own.
const PITCHES: [f32; 2] = [1.0, 1.2];
const PAN_PER_CELL: f32 = 0.25;
const SHADOW_OFFSET: Vec3 = Vec3::new(0.035, 0.004, 0.02);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (match_position, colour_pieces).in_set(ViewSet::Dress));
    let arrive = (drop_pieces, pose_pieces, voice_pieces, seat_pieces).chain();
    app.add_systems(Update, (arrive, shrink_leaving_pieces).in_set(ViewSet::Animate));
}

/// On a [`Board`] whose pieces make no sound.
#[derive(Component)]
pub(crate) struct Silent;

#[derive(Component)]
struct PlacedPiece(Move);

/// How far through its drop a piece was on the last frame, and is now. Below 0 it hovers.
#[derive(Component)]
struct Arriving {
    before: f32,
    now: f32,
}

impl Arriving {
    const HOVERING: Self = Self { before: 0.0, now: -HOVER_SECONDS / DROP_SECONDS };
}

#[derive(Component)]
struct Leaving;

fn match_position(
    board: Single<&Board, Changed<Board>>,
    tiles: Query<(Entity, &Tile)>,
    shown: Query<(Entity, &PlacedPiece)>,
    parts: Res<BoardParts>,
    mut materials: OwnMaterials,
    mut commands: Commands,
) {
    for (entity, PlacedPiece(placed)) in &shown {
        if board.piece_at(placed.cell) != Some(placed.piece) {
            commands.entity(entity).remove::<(PlacedPiece, Arriving)>().insert(Leaving);
        }
    }
    for (tile, &Tile(cell)) in &tiles {
        let Some(piece) = board.piece_at(cell) else { continue };
        if shown.iter().all(|(_, placed)| placed.0 != Move { cell, piece }) {
            let colour = side_colour(piece.side());
            let mut spawned = commands.spawn((
                (PlacedPiece(Move { cell, piece }), Arriving::HOVERING, ChildOf(tile)),
                (parts.piece(piece), materials.fade_in(Clay::glossy(colour))),
                Transform::from_xyz(0.0, DROP_HEIGHT, 0.0),
            ));
            // In a cube its shadow would fall on another layer, and look like a piece there.
            spawned.insert_if(NotShadowCaster, || !board.variant().geometry().is_flat());
        }
    }
}

fn colour_pieces(board: Single<&Board>, mut pieces: Query<(&PlacedPiece, &mut Tint)>) {
    let winning = board.winning_cells();
    for (PlacedPiece(placed), mut tint) in &mut pieces {
        let is_covered = board.large_board().winner_of(SmallBoard::holding(placed.cell)).is_some();
        let dimming = match winning.is_empty() || winning.contains(placed.cell) {
            _ if is_covered => 0.7,
            true => 0.0,
            false => 0.5,
        };
        tint.set_if_neq(Tint(side_colour(placed.piece.side()).mix(&DUSK, dimming)));
    }
}

fn drop_pieces(
    time: Res<Time>,
    mut pieces: Query<&mut Arriving>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for mut arriving in &mut pieces {
        arriving.before = arriving.now;
        arriving.now += time.delta_secs() / DROP_SECONDS;
        redraw.write(RequestRedraw);
    }
}

fn pose_pieces(
    board: Single<(&Board, &Orbit)>,
    mut pieces: Query<(Option<&Arriving>, &mut Transform), With<PlacedPiece>>,
) {
    let pose = board.1.pose_of_pieces(board.0.variant());
    for (arriving, mut transform) in &mut pieces {
        let fallen =
            arriving.map_or(1.0, |arriving| EaseFunction::BounceOut.sample_clamped(arriving.now));
        transform.set_if_neq(
            pose.with_translation(pose.translation + Vec3::Y * DROP_HEIGHT * (1.0 - fallen)),
        );
    }
}

fn voice_pieces(
    is_silent: Single<Has<Silent>, With<Board>>,
    pieces: Query<(&PlacedPiece, Ref<Arriving>, &GlobalTransform)>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for (PlacedPiece(placed), arriving, place) in pieces.iter().filter(|_| !*is_silent) {
        let (pan, pitch) = (place.translation().x * PAN_PER_CELL, PITCHES[placed.piece.side()]);
        if arriving.is_added() {
            sounds.write(PlaySound { pan, pitch, ..BoardSound::PIECE_APPEAR.into() });
        }
        if arriving.before < FIRST_TOUCH && arriving.now >= FIRST_TOUCH {
            sounds.write(PlaySound { pan, pitch, ..BoardSound::PIECE_LAND.into() });
        }
    }
}

/// A flattened copy seats a piece that lies on its tile, even where shadows are turned off.
fn seat_pieces(
    mut commands: Commands,
    board: Single<&Board>,
    pieces: Query<(Entity, &PlacedPiece, &Arriving)>,
    parts: Res<BoardParts>,
) {
    for (entity, PlacedPiece(placed), _) in
        pieces.iter().filter(|(.., arriving)| arriving.now >= 1.0)
    {
        commands.entity(entity).remove::<Arriving>();
        if !board.variant().geometry().is_flat() {
            continue;
        }
        commands.entity(entity).with_child((
            parts.piece(placed.piece),
            MeshMaterial3d(parts.contact_shadow.clone()),
            NotShadowCaster,
            Transform::from_translation(SHADOW_OFFSET).with_scale(Vec3::new(1.0, 0.01, 1.0)),
        ));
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
