//! Which pixels of a picture a person would take for land.

use std::collections::BTreeMap;

use bevy::math::{URect, UVec2};

type Colour = [u8; 3];

/// Less of a drawing's bounds than this being transparent is a stray pixel or a rounded corner.
const LEAST_CUT_OUT: f32 = 0.02;
/// The most by which a channel of the sky's may differ. Black allows less, since land can be dark.
const SKY_TOLERANCE: u8 = 48;
const BLACK_TOLERANCE: u8 = 16;
/// The most by which a sky shades from one row to the next.
const SHADING: u8 = 10;
/// A colour that has this much more of the top edge than of the bottom is above the land.
const OPEN_TOP: f32 = 0.25;

pub(super) struct Picture {
    pub(super) size: UVec2,
    /// Row by row from the top left. A transparent one has no colour.
    pub(super) pixels: Vec<Option<Colour>>,
}

pub(super) struct Reading {
    pub(super) size: UVec2,
    pub(super) is_land: Vec<bool>,
    /// Land and sky may well be the other way round.
    pub(super) is_doubtful: bool,
}

impl Picture {
    pub(super) fn read(&self) -> Reading {
        let cut_out = || Reading {
            size: self.size,
            is_land: self.pixels.iter().map(Option::is_some).collect(),
            is_doubtful: false,
        };
        let Some(sheet) = self.opaque_bounds().map(|bounds| self.cropped(bounds)) else {
            return cut_out();
        };
        if share(&sheet.pixels, Option::is_none) >= LEAST_CUT_OUT {
            return cut_out();
        }
        let (sky, is_doubtful) = sheet.sky();
        let is_land = sheet.unlike(sky);
        // An opaque block on nothing is a drawing on paper, or else a slab of land.
        let is_slab = sheet.size != self.size
            && (likeness_to_sky(sky) == 0 || !is_land.contains(&true) || !is_land.contains(&false));
        if is_slab { cut_out() } else { Reading { size: sheet.size, is_land, is_doubtful } }
    }

    fn opaque_bounds(&self) -> Option<URect> {
        let opaque = (0..).zip(&self.pixels).filter(|(_, pixel)| pixel.is_some());
        let places =
            opaque.map(|(index, _): (u32, _)| UVec2::new(index % self.size.x, index / self.size.x));
        places.map(|at| URect::from_corners(at, at + 1)).reduce(|all, one| all.union(one))
    }

    fn cropped(&self, URect { min, max }: URect) -> Self {
        let rows = self.rows().take(max.y as usize).skip(min.y as usize);
        let pixels = rows.flat_map(|row| &row[min.x as usize..max.x as usize]).copied().collect();
        Self { size: max - min, pixels }
    }

    fn rows(&self) -> std::slice::Chunks<'_, Option<Colour>> {
        self.pixels.chunks(self.size.x as usize)
    }

    /// Its colour, and whether that is a guess. The top edge is sky, or else a cave's roof.
    fn sky(&self) -> (Colour, bool) {
        let [top, bottom] =
            [self.rows().next(), self.rows().next_back()].map(Option::unwrap_or_default);
        let above = commonest(top.iter().flatten()).unwrap_or_default();
        let is_above = |colour: &Colour| is_same_sky(above, *colour);
        let others = self.pixels.iter().flatten().filter(|colour| !is_above(colour));
        let Some(other) = commonest(others) else {
            return (
                if likeness_to_sky(above) == LIGHT { above } else { above.map(|it| it ^ 0x80) },
                false,
            );
        };
        let [on_top, at_bottom] =
            [top, bottom].map(|row| share(row, |it| it.as_ref().is_some_and(is_above)));
        let [likeness, rival] = [above, other].map(likeness_to_sky);
        if on_top - at_bottom > OPEN_TOP && (likeness > 0 || rival == 0) {
            (above, likeness == 0 || rival > likeness)
        } else if rival > likeness {
            (other, likeness > 0 || on_top - at_bottom > OPEN_TOP)
        } else {
            (above, likeness == rival)
        }
    }

    fn unlike(&self, mut sky: Colour) -> Vec<bool> {
        let mut is_land = Vec::with_capacity(self.pixels.len());
        for row in self.rows() {
            let shades = row.iter().flatten().filter(|&&colour| distance(colour, sky) <= SHADING);
            if likeness_to_sky(sky) == LIGHT {
                sky = commonest(shades).unwrap_or(sky);
            }
            is_land.extend(row.iter().map(|it| it.is_some_and(|colour| !is_same_sky(sky, colour))));
        }
        is_land
    }
}

const LIGHT: u8 = 2;
const NIGHT: u8 = 1;

/// Paper and a blue sky are the likeliest, then a night sky, and any other colour is 0.
fn likeness_to_sky([red, green, blue]: Colour) -> u8 {
    let is_blue = blue > 150 && blue >= green && blue.saturating_sub(red) > 30;
    if is_blue || red.min(green).min(blue) >= 180 {
        LIGHT
    } else if red.max(green) < 40 && blue < 90 {
        NIGHT
    } else {
        0
    }
}

fn is_same_sky(sky: Colour, colour: Colour) -> bool {
    distance(sky, colour)
        <= if likeness_to_sky(sky) == NIGHT { BLACK_TOLERANCE } else { SKY_TOLERANCE }
}

fn distance(one: Colour, other: Colour) -> u8 {
    (0..3).map(|channel| one[channel].abs_diff(other[channel])).max().unwrap_or_default()
}

/// Colours that differ only by grain count together. Of many, it looks at an even sample.
fn commonest<'a>(colours: impl Iterator<Item = &'a Colour> + Clone) -> Option<Colour> {
    const SAMPLE: usize = 20_000;
    let mut counts = BTreeMap::new();
    for &colour in colours.clone().step_by(1 + colours.count() / SAMPLE) {
        counts.entry(colour.map(|channel| channel / 8)).or_insert((0_u32, colour)).0 += 1;
    }
    counts.into_values().max().map(|(_, colour)| colour)
}

fn share<T>(all: &[T], holds: impl Fn(&T) -> bool) -> f32 {
    all.iter().filter(|each| holds(each)).count() as f32 / all.len() as f32
}
