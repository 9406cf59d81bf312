//! Rods of light along lines: a winning line, and in a cube the lines through the pointed cell.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use shell::diorama::Clay;
use tictactoe_game::rules::{CellSet, Side, Variant};

use super::palette::{GLOW, side_colour};
use super::parts::BoardParts;
use super::tints::OwnMaterials;
use super::{Board, Emphasis, Orbit, Target};
use crate::ViewSet;

/// A winning line is a bright core in two halos: (radius, opacity).
const WINNING_BEAM: [(f32, f32); 3] = [(0.035, 1.0), (0.065, 0.35), (0.1, 0.16)];
const GUIDE_RADIUS: f32 = 0.021;
/// Beams run through the middle of the pieces.
const HEIGHT: f32 = 0.06;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (choose_beams, aim_beams).chain().in_set(ViewSet::Dress));
}

#[derive(Component, Clone, Copy, PartialEq)]
struct Beam {
    line: CellSet,
    radius: f32,
    colour: Color,
}

fn choose_beams(
    board: Single<(Entity, &Board, &Emphasis), Or<(Changed<Board>, Changed<Emphasis>)>>,
    shown: Query<(Entity, &Beam)>,
    parts: Res<BoardParts>,
    mut materials: OwnMaterials,
    mut commands: Commands,
) {
    let (parent, board, emphasis) = *board;
    let shape = board.variant().geometry();
    let glow = |line| {
        WINNING_BEAM.map(|(radius, opacity)| Beam {
            line,
            radius: radius * scale_of(board.variant()),
            colour: GLOW.with_alpha(opacity),
        })
    };
    let mut wanted: Vec<_> = board.winning_lines().flat_map(glow).collect();
    if let Some(cell) = emphasis.studied(board).filter(|_| !shape.is_flat() && !board.is_over()) {
        let guide = |&line| Beam { line, radius: GUIDE_RADIUS, colour: guide_colour(board, line) };
        wanted.extend(shape.lines_through(cell).iter().map(guide));
    }

    for (entity, beam) in &shown {
        match wanted.iter().position(|wanted| wanted == beam) {
            Some(index) => _ = wanted.swap_remove(index),
            None => commands.entity(entity).despawn(),
        }
    }
    for beam in wanted {
        let rod = (
            Mesh3d(parts.rod.clone()),
            materials.fade_in(Clay::glowing(beam.colour)),
            NotShadowCaster,
        );
        commands.spawn((beam, rod, ChildOf(parent)));
    }
}

/// The line that wins `ultimate` runs over its large pieces.
fn scale_of(variant: Variant) -> f32 {
    if variant == Variant::Ultimate { 2.8 } else { 1.0 }
}

/// The colour of the side that can still win along it; white if both can, and faint if neither.
fn guide_colour(board: &Board, line: CellSet) -> Color {
    match Side::BOTH.map(|side| line.touches(board.owned_by(side))) {
        [false, false] => Color::WHITE.with_alpha(0.85),
        [true, false] => side_colour(Side::First),
        [false, true] => side_colour(Side::Second),
        [true, true] => Color::BLACK.with_alpha(0.2),
    }
}

fn aim_beams(board: Single<(&Board, &Orbit)>, mut beams: Query<(&Beam, &mut Transform)>) {
    let (board, orbit) = *board;
    let centre = |cell| {
        orbit.layout(board.variant()).centre(Target::Cell(cell))
            + Vec3::Y * HEIGHT * scale_of(board.variant()).powi(2)
    };
    for (beam, mut transform) in &mut beams {
        let Some((from, to)) = beam.line.first().zip(beam.line.iter().last()) else { continue };
        let (from, to) = (centre(from), centre(to));
        transform.set_if_neq(Transform {
            translation: from.midpoint(to),
            rotation: Quat::from_rotation_arc(Vec3::Y, (from - to).normalize()),
            scale: Vec3::new(beam.radius, from.distance(to), beam.radius),
        });
    }
}
