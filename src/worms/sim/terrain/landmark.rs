//! Buildings and the like that are part of the land: worms stand on them, and blasts eat them.

use bevy::math::{IVec2, Rect, Vec2, vec2};

use super::outline::{Outline, closest_point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LandmarkKind {
    Windmill,
    Lighthouse,
    Mushroom,
    Wreck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landmark {
    pub kind: LandmarkKind,
    /// The middle of its base, in whole metres. Its foundations go a little deeper.
    pub foot: IVec2,
}

/// One part of a landmark. The first stands in the ground, and each lies in front of the last.
pub struct Piece {
    pub stuff: Stuff,
    form: Form,
    foot: Vec2,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stuff {
    Plaster,
    RedPaint,
    Planks,
    Beams,
    Canvas,
    Glass,
    Lamp,
}

/// In metres from the foot.
enum Form {
    Polygon(Outline),
    Rod([Vec2; 2], f32),
    /// The upper half of an ellipse, by its centre and its radii.
    Dome(Vec2, Vec2),
}

impl LandmarkKind {
    pub const ALL: [Self; 4] = [Self::Windmill, Self::Lighthouse, Self::Mushroom, Self::Wreck];

    pub fn name(self) -> &'static str {
        match self {
            Self::Windmill => "windmill",
            Self::Lighthouse => "lighthouse",
            Self::Mushroom => "mushroom",
            Self::Wreck => "wreck",
        }
    }
}

impl Landmark {
    /// All that any kind takes up, in metres from its foot.
    pub(super) const EXTENT: Rect = Rect { min: vec2(-8.0, -3.0), max: vec2(8.0, 13.0) };

    pub fn bounds(self) -> Rect {
        let foot = self.foot.as_vec2();
        Rect { min: foot + Self::EXTENT.min, max: foot + Self::EXTENT.max }
    }

    pub fn pieces(self) -> Vec<Piece> {
        let forms = match self.kind {
            LandmarkKind::Windmill => windmill(),
            LandmarkKind::Lighthouse => lighthouse(),
            LandmarkKind::Mushroom => mushroom(),
            LandmarkKind::Wreck => wreck(),
        };
        let foot = self.foot.as_vec2();
        forms.into_iter().map(|(stuff, form)| Piece { stuff, form, foot }).collect()
    }
}

impl Piece {
    /// Negative inside it.
    pub fn distance(&self, point: Vec2) -> f32 {
        let point = point - self.foot;
        match self.form {
            Form::Polygon(ref outline) => outline.distance(point),
            Form::Rod(ends, radius) => point.distance(closest_point(ends, point)) - radius,
            Form::Dome(centre, radii) => {
                let from_arc = (((point - centre) / radii).length() - 1.0) * radii.min_element();
                from_arc.max(centre.y - point.y)
            }
        }
    }
}

fn polygon<const N: usize>(corners: [[f32; 2]; N]) -> Form {
    Form::Polygon(Outline::sharp(corners.map(Vec2::from)))
}

/// Between two heights, each with half its width.
fn storey([low, wide]: [f32; 2], [high, narrow]: [f32; 2]) -> Form {
    polygon([[-wide, low], [wide, low], [narrow, high], [-narrow, high]])
}

fn rod(from: [f32; 2], to: [f32; 2], radius: f32) -> Form {
    Form::Rod([from.into(), to.into()], radius)
}

fn disc([x, y]: [f32; 2], radius: f32) -> Form {
    rod([x, y], [x + 0.01, y], radius)
}

fn windmill() -> Vec<(Stuff, Form)> {
    const HUB: Vec2 = vec2(0.0, 7.2);
    const FIRST_SAIL: Vec2 = vec2(0.94, 0.34);
    let mut forms = vec![
        (Stuff::Plaster, storey([-2.5, 2.8], [6.8, 1.6])),
        (Stuff::RedPaint, Form::Dome(vec2(0.0, 6.6), vec2(2.1, 2.3))),
        (Stuff::Beams, rod([-0.6, 0.0], [-0.6, 1.3], 0.7)),
        (Stuff::Glass, disc([-0.5, 4.0], 0.5)),
    ];
    for way in [FIRST_SAIL, FIRST_SAIL.perp(), -FIRST_SAIL, -FIRST_SAIL.perp()] {
        let at = |along: f32, across: f32| (HUB + way.rotate(vec2(along, across))).to_array();
        forms.extend([
            (Stuff::Canvas, polygon([at(1.7, 0.0), at(5.2, 0.0), at(5.2, 1.6), at(1.7, 1.2)])),
            (Stuff::Beams, rod(at(0.0, 0.0), at(5.3, 0.0), 0.27)),
        ]);
    }
    forms.push((Stuff::RedPaint, disc(HUB.to_array(), 0.55)));
    forms
}

fn lighthouse() -> Vec<(Stuff, Form)> {
    vec![
        (Stuff::Plaster, storey([-2.5, 2.3], [8.0, 1.3])),
        (Stuff::RedPaint, storey([2.3, 1.9], [3.9, 1.75])),
        (Stuff::RedPaint, storey([5.4, 1.6], [7.0, 1.45])),
        (Stuff::Lamp, storey([8.0, 1.0], [10.2, 1.0])),
        (Stuff::Beams, rod([-2.6, 8.0], [2.6, 8.0], 0.35)),
        (Stuff::RedPaint, Form::Dome(vec2(0.0, 10.0), vec2(1.6, 1.4))),
        (Stuff::Beams, rod([0.0, 0.0], [0.0, 1.0], 0.6)),
        (Stuff::Glass, disc([0.0, 4.65], 0.42)),
    ]
}

fn mushroom() -> Vec<(Stuff, Form)> {
    let mut forms = vec![
        (Stuff::Plaster, storey([-2.5, 2.0], [6.0, 1.0])),
        (Stuff::Canvas, rod([-1.3, 4.0], [1.3, 4.0], 0.35)),
        (Stuff::Canvas, rod([-4.6, 5.8], [4.6, 5.8], 0.45)),
        (Stuff::RedPaint, Form::Dome(vec2(0.0, 5.9), vec2(5.7, 3.6))),
    ];
    let spots = [([-3.5, 7.1], 0.6), ([-1.2, 8.1], 0.8), ([1.2, 6.9], 0.55), ([3.0, 7.6], 0.65)];
    forms.extend(spots.map(|(centre, radius)| (Stuff::Plaster, disc(centre, radius))));
    forms
}

fn wreck() -> Vec<(Stuff, Form)> {
    let mut forms = vec![
        (Stuff::Planks, polygon([[-7.2, 2.9], [-4.0, -2.0], [5.0, -1.5], [6.2, 3.4], [-2.5, 2.4]])),
        (Stuff::Beams, rod([-0.3, 2.6], [-1.6, 11.0], 0.3)),
        (Stuff::Planks, polygon([[2.4, 2.7], [6.0, 3.1], [6.0, 5.4], [2.1, 4.9]])),
        (Stuff::Beams, rod([-6.9, 2.8], [-2.5, 2.3], 0.3)),
        (Stuff::Beams, rod([-2.5, 2.3], [6.1, 3.2], 0.3)),
        (Stuff::RedPaint, rod([1.9, 4.9], [6.3, 5.5], 0.3)),
        (
            Stuff::Canvas,
            polygon([
                [-4.0, 9.0],
                [-3.6, 6.2],
                [-2.2, 7.0],
                [-0.6, 6.3],
                [0.4, 7.7],
                [1.4, 7.3],
                [1.2, 9.7],
            ]),
        ),
        (Stuff::Beams, rod([-4.3, 9.0], [1.5, 9.8], 0.27)),
        (Stuff::Lamp, disc([4.2, 4.1], 0.42)),
    ];
    let portholes = [[-3.0, 1.0], [-0.5, 1.25], [2.0, 1.5], [4.3, 1.75]];
    forms.extend(portholes.map(|centre| (Stuff::Glass, disc(centre, 0.42))));
    forms
}
