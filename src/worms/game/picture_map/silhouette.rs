//! What is land in a picture, and that as a field.

use std::io::Cursor;

use bevy::math::{FloatExt, IVec2, UVec2, Vec2, vec2};
use worms_sim::Field;

use super::reading::{Picture, Reading};

const MOST_PIXELS: u64 = 4096 * 4096;
/// A picture with a longer side is averaged down to this, which is still finer than any field.
const LONGEST_SIDE: u32 = 2048;
/// All in metres.
const LARGEST_MAP: Vec2 = vec2(480.0, 96.0);
/// Around a picture that is open to the sky: sea at each side, and air above.
const MARGIN: Vec2 = vec2(5.0, 8.0);
/// The bottom of the picture is this far up, which is just under the sea.
const FOOTING: f32 = 2.0;
/// Specks of less than this many m² are left out.
const SMALLEST_FEATURE: f32 = 0.75;

#[derive(Debug, thiserror::Error)]
pub enum Flaw {
    #[error("it is no whole PNG picture ({0})")]
    Unreadable(#[from] png::DecodingError),
    #[error("it is a JPEG picture. Save it as a PNG")]
    Jpeg,
    #[error("it has {} × {} pixels, and the most is 4096 × 4096, or as many in another shape", .0.x, .0.y)]
    TooLarge(UVec2),
    #[error("it has no land. Draw some on a transparent, white, blue or black sky")]
    NoLand,
    #[error("it is all land. Leave it a transparent, white, blue or black sky")]
    NoAir,
    #[error(
        "it has nowhere for {worms} worms to stand. Draw more thick, level ground above the bottom edge, or swap land and sky"
    )]
    NowhereToStand { worms: usize },
}

pub(super) struct Silhouette {
    size: IVec2,
    /// The share of each square that is land, row by row from the top left.
    cover: Vec<f32>,
    pub(super) is_doubtful: bool,
}

impl Silhouette {
    pub(super) fn decode(file: &[u8]) -> Result<Self, Flaw> {
        if file.starts_with(b"\xFF\xD8\xFF") {
            return Err(Flaw::Jpeg);
        }
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let size = UVec2::from(decoder.read_header_info()?.size());
        if size.as_u64vec2().element_product() > MOST_PIXELS {
            return Err(Flaw::TooLarge(size));
        }
        let mut reader = decoder.read_info()?;
        let mut bytes = vec![0; reader.output_buffer_size().ok_or(Flaw::TooLarge(size))?];
        let frame = reader.next_frame(&mut bytes)?;
        let pixels = bytes[..frame.buffer_size()].chunks(frame.color_type.samples());
        let size = UVec2::new(frame.width, frame.height);
        let Reading { size, is_land, is_doubtful } =
            Picture { size, pixels: pixels.map(colour_of).collect() }.read();
        match (is_land.contains(&true), is_land.contains(&false)) {
            (false, _) => Err(Flaw::NoLand),
            (_, false) => Err(Flaw::NoAir),
            _ => Ok(Self { is_doubtful, ..Self::averaged(size, is_land.into_iter()) }),
        }
    }

    pub(super) fn swap_land_and_sky(&mut self) {
        self.cover.iter_mut().for_each(|cover| *cover = 1.0 - *cover);
    }

    fn averaged(pixels: UVec2, land: impl Iterator<Item = bool>) -> Self {
        let side = pixels.max_element().div_ceil(LONGEST_SIDE);
        let size = pixels.map(|length| length.div_ceil(side));
        let mut cover = vec![0.0; size.element_product() as usize];
        for (index, _) in (0..).zip(land).filter(|&(_, is_land)| is_land) {
            let square = UVec2::new(index % pixels.x, index / pixels.x) / side;
            cover[(square.y * size.x + square.x) as usize] += 1.0 / (side * side) as f32;
        }
        Self { size: size.as_ivec2(), cover, is_doubtful: false }
    }

    /// The picture keeps its shape, and covers about `area` m².
    pub(super) fn land(&self, area: f32) -> Field {
        let squares = self.size.as_vec2();
        let scale =
            (area / squares.element_product()).sqrt().min((LARGEST_MAP / squares).min_element());
        let top_row = &self.cover[..self.size.x as usize];
        // Air over a cave would be the largest space, and the worms would start on the roof.
        let is_cave = top_row.iter().sum::<f32>() > squares.x / 2.0;
        let margin = if is_cave { Vec2::ZERO } else { MARGIN };
        let top_left = vec2(margin.x, FOOTING + squares.y * scale);
        let size = (top_left + margin + Vec2::X * squares.x * scale).ceil();
        let is_off = |at: Vec2| !is_cave && (at.min_element() < 0.0 || at.x > squares.x);
        Field::shaped(size, SMALLEST_FEATURE, |point| {
            // Four looks at each node smooth the steps of a coarse picture, and the grain of a fine one.
            let looks = [vec2(3.0, 1.0), vec2(-1.0, 3.0), vec2(-3.0, -1.0), vec2(1.0, -3.0)];
            let looks = looks.map(|look| (point + look * Field::CELL / 6.0 - top_left) / scale);
            let looks = looks.map(|at| at * vec2(1.0, -1.0));
            let cover = looks.map(|at| if is_off(at) { 0.0 } else { self.cover_at(at) });
            0.5 - cover.iter().sum::<f32>() / cover.len() as f32
        })
    }

    /// Blended between squares. The edges go on for ever.
    fn cover_at(&self, at: Vec2) -> f32 {
        let (first, within) = ((at - 0.5).floor().as_ivec2(), (at - 0.5).fract_gl());
        let square = |step: IVec2| {
            let square = (first + step).clamp(IVec2::ZERO, self.size - 1);
            self.cover[(square.y * self.size.x + square.x) as usize]
        };
        let row = |y| square(IVec2::new(0, y)).lerp(square(IVec2::new(1, y)), within.x);
        row(0).lerp(row(1), within.y)
    }
}

fn colour_of(pixel: &[u8]) -> Option<[u8; 3]> {
    match *pixel {
        [_, alpha] | [_, _, _, alpha] if alpha < 128 => None,
        [red, green, blue, ..] => Some([red, green, blue]),
        _ => Some([pixel[0]; 3]),
    }
}
