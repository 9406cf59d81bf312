//! The game's name, in letters of bent tube, with a bomb for its full stop.

use bevy::prelude::*;
use shell::diorama::{MeshBuilder, steps};
use shell::pictures::{Photo, Pictures};
use shell::theme;
use shell::theme::rgb;

/// In pixels.
const SIZE: UVec2 = UVec2::new(640, 270);
/// In percent of the window's shorter side.
const WIDEST: f32 = 90.0;
/// A letter is 1 high.
const TUBE: f32 = 0.175;
const THIN_TUBE: f32 = 0.115;
const LETTER_GAP: f32 = 0.39;

pub(super) fn plugin(app: &mut App) {
    Pictures::add(app.world_mut(), "logo", draw());
}

/// `width` is in interface pixels.
pub(super) fn logo(pictures: &Pictures, width: f32) -> impl Bundle + use<> {
    let aspect = SIZE.x as f32 / SIZE.y as f32;
    let frame = Node {
        width: px(width),
        height: px(width / aspect),
        max_width: vmin(WIDEST),
        max_height: vmin(WIDEST / aspect),
        flex_shrink: 0.0,
        ..default()
    };
    (ImageNode::new(pictures.named("logo").clone()), frame)
}

fn draw() -> Image {
    let mut builder = MeshBuilder::new(14);
    let upper = |letter| if letter == 'O' { rgb(0x3CC3E0) } else { Color::WHITE };
    let lower = |letter| if letter == '&' { theme::CORAL } else { theme::GOLD };
    let end = write(&mut builder, "NOUGHTS", vec2(-0.1, 1.52), upper);
    write(&mut builder, "&CRATERS", Vec2::ZERO, lower);
    builder.place =
        Transform::from_xyz(end + 0.36, 1.92, 0.3).with_rotation(Quat::from_rotation_z(-0.35));
    bomb(&mut builder);
    let pose = Quat::from_euler(EulerRot::ZXY, 0.05, 0.15, 0.0);
    Photo { pose, size: SIZE, outline: 7.0, tint: Color::WHITE }.draw(&builder.finish())
}

/// Returns where the word ends.
fn write(builder: &mut MeshBuilder, word: &str, mut pen: Vec2, ink: fn(char) -> Color) -> f32 {
    for (index, letter) in word.chars().enumerate() {
        let jaunt = (index as f32 * 2.4 + pen.y).sin();
        builder.place = Transform::from_xyz(pen.x, pen.y + 0.05 * jaunt, 0.0)
            .with_rotation(Quat::from_rotation_z(-0.05 * jaunt));
        let (strokes, tube) = (strokes(letter), if letter == '&' { THIN_TUBE } else { TUBE });
        for stroke in &strokes {
            let spine = Vec::from_iter(stroke.iter().map(|point| (point.extend(0.0), tube)));
            builder.tube(&spine, ink(letter));
            for (end, _) in [spine[0], spine[spine.len() - 1]] {
                builder.ball(end, tube, ink(letter));
            }
        }
        pen.x += strokes.iter().flatten().map(|point| point.x).fold(0.0, f32::max) + LETTER_GAP;
    }
    pen.x
}

fn strokes(letter: char) -> Vec<Vec<Vec2>> {
    let line = |from: [f32; 2], to: [f32; 2]| vec![Vec2::from(from), Vec2::from(to)];
    let arc = |centre: [f32; 2], radii: [f32; 2], [from, to]: [f32; 2]| {
        let point = |degrees: f32| Vec2::from_angle(degrees.to_radians()) * Vec2::from(radii);
        Vec::from_iter(steps(from, to, 20).map(|degrees| Vec2::from(centre) + point(degrees)))
    };
    let upright = |x: f32| line([x, 0.0], [x, 1.0]);
    let bar = |y: f32, length: f32| line([0.0, y], [length, y]);
    match letter {
        'A' => vec![
            line([0.0, 0.0], [0.38, 1.0]),
            line([0.76, 0.0], [0.38, 1.0]),
            line([0.12, 0.22], [0.64, 0.22]),
        ],
        'C' => vec![arc([0.4, 0.5], [0.4, 0.5], [55.0, 305.0])],
        'E' => vec![upright(0.0), bar(0.0, 0.52), bar(0.5, 0.42), bar(1.0, 0.52)],
        'G' => vec![arc([0.4, 0.5], [0.4, 0.5], [60.0, 350.0]), line([0.79, 0.42], [0.5, 0.42])],
        'H' => vec![upright(0.0), upright(0.62), bar(0.5, 0.62)],
        'N' => vec![upright(0.0), upright(0.68), line([0.0, 1.0], [0.68, 0.0])],
        'O' => vec![arc([0.48, 0.5], [0.48, 0.5], [0.0, 360.0])],
        'R' => vec![
            upright(0.0),
            [bar(1.0, 0.15), arc([0.3, 0.72], [0.28, 0.28], [90.0, -90.0]), vec![vec2(0.0, 0.44)]]
                .concat(),
            line([0.28, 0.44], [0.6, 0.0]),
        ],
        'S' => vec![
            arc([0.29, 0.75], [0.27, 0.25], [45.0, 270.0]),
            arc([0.29, 0.25], [0.29, 0.25], [90.0, -145.0]),
        ],
        'T' => vec![upright(0.33), bar(1.0, 0.66)],
        'U' => vec![
            [
                vec![vec2(0.0, 1.0)],
                arc([0.32, 0.32], [0.32, 0.32], [180.0, 360.0]),
                vec![vec2(0.64, 1.0)],
            ]
            .concat(),
        ],
        _ => vec![
            [vec![vec2(0.8, 0.0)], arc([0.36, 0.82], [0.22, 0.22], [220.0, -50.0])].concat(),
            [
                vec![vec2(0.5, 0.65)],
                arc([0.31, 0.25], [0.31, 0.27], [125.0, 315.0]),
                vec![vec2(0.8, 0.42)],
            ]
            .concat(),
        ],
    }
}

fn bomb(builder: &mut MeshBuilder) {
    builder.ball(Vec3::ZERO, 0.52, rgb(0x59607A));
    builder.rod(Vec3::Y * 0.4, Vec3::Y * 0.64, 0.16, theme::TAN);
    let spark = vec3(0.2, 0.95, 0.0);
    builder
        .tube(&[(Vec3::Y * 0.6, 0.05), (vec3(0.03, 0.8, 0.0), 0.05), (spark, 0.05)], theme::CREAM);
    for degrees in steps(0.0, 360.0, 7) {
        let way = Vec2::from_angle(degrees.to_radians()).extend(0.0);
        builder.spike(spark, spark + way * 0.3, 0.11, theme::CORAL);
    }
    builder.ball(spark, 0.14, theme::GOLD);
}
