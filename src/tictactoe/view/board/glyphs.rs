//! Each piece as a few pen strokes, which become solid rods.

use bevy::prelude::*;
use shell::diorama::{MeshBuilder, steps};
use tictactoe_game::rules::{Piece, Side};

/// Half the thickness of a cross or a ring. Numerals have more strokes, so theirs are finer.
const MARK_RADIUS: f32 = 0.095;
const NUMERAL_RADIUS: f32 = 0.07;

/// A white piece lying on y = 0, which reads upright from +z.
pub(super) fn mesh(piece: Piece) -> Mesh {
    let radius = if piece.number().is_some() { NUMERAL_RADIUS } else { MARK_RADIUS };
    let mut builder = MeshBuilder::new(16);
    for stroke in strokes(piece) {
        let path: Vec<_> = stroke.iter().map(|point| Vec2::new(point.x, -point.y)).collect();
        builder.wire(&path, radius, Color::WHITE);
    }
    // Its height makes it seem further back on its tile than it is, so it lies a little forward.
    builder.finish().translated_by(Vec3::new(0.0, radius, radius / 2.0))
}

/// As on paper, with y up, in widths of a cell.
fn strokes(piece: Piece) -> Vec<Vec<Vec2>> {
    const TOP: f32 = 0.28;
    let line = |from: (f32, f32), to: (f32, f32)| vec![from.into(), to.into()];
    let arc = |(x, y), radius: f32, from: f32, to: f32| -> Vec<Vec2> {
        let point =
            |degrees: f32| Vec2::new(x, y) + Vec2::from_angle(degrees.to_radians()) * radius;
        steps(from, to, ((to - from).abs() / 11.0) as usize).map(point).collect()
    };
    let ring = |centre, radius| arc(centre, radius, 0.0, 360.0);
    match piece {
        Piece::Mark(Side::First) => {
            vec![line((-0.2, -0.2), (0.2, 0.2)), line((-0.2, 0.2), (0.2, -0.2))]
        }
        Piece::Mark(Side::Second) => vec![ring((0.0, 0.0), 0.235)],
        Piece::Number(1) => vec![line((0.04, TOP), (0.04, -TOP)), line((0.04, TOP), (-0.11, 0.16))],
        Piece::Number(2) => vec![
            [arc((0.0, 0.125), 0.155, 165.0, -42.0), vec![Vec2::new(-0.16, -TOP)]].concat(),
            line((-0.16, -TOP), (0.17, -TOP)),
        ],
        Piece::Number(3) => {
            vec![arc((0.0, 0.15), 0.135, 155.0, -95.0), arc((0.0, -0.135), 0.15, 95.0, -160.0)]
        }
        Piece::Number(4) => vec![
            line((0.1, TOP), (-0.2, -0.13)),
            line((-0.2, -0.13), (0.2, -0.13)),
            line((0.1, TOP), (0.1, -TOP)),
        ],
        Piece::Number(5) => vec![
            line((0.14, TOP), (-0.11, TOP)),
            line((-0.11, TOP), (-0.13, 0.025)),
            arc((-0.01, -0.11), 0.175, 131.0, -145.0),
        ],
        Piece::Number(6) => vec![ring((0.0, -0.12), 0.165), line((-0.14, -0.035), (0.06, TOP))],
        Piece::Number(7) => vec![line((-0.17, TOP), (0.17, TOP)), line((0.17, TOP), (-0.06, -TOP))],
        Piece::Number(8) => vec![ring((0.0, 0.16), 0.13), ring((0.0, -0.13), 0.16)],
        Piece::Number(_) => vec![ring((0.0, 0.12), 0.165), line((0.14, 0.035), (-0.06, -TOP))],
    }
}
