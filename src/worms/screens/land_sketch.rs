//! A map as a few flat pixels in its theme's colours: for the minimap, and the list of replays.

use bevy::prelude::*;
use shell::pictures::image_of;
use worms_sim::Theme;
use worms_view::scenery::Palette;

/// Rows from `first_wet_row` down are sea. Pixels count from the top left.
pub(super) fn sketch_land(
    size: UVec2,
    theme: Theme,
    first_wet_row: u32,
    is_ground: impl Fn(UVec2) -> bool,
) -> Image {
    let palette = Palette::of(theme);
    let bytes = |colour: Color| colour.to_srgba().to_u8_array();
    let sky = |row: u32| bytes(palette.zenith.mix(&palette.horizon, row as f32 / size.y as f32));
    let skies = Vec::from_iter((0..size.y).map(sky));
    let [sea, turf, soil] = [palette.near_water, palette.turf, palette.strata[0]].map(bytes);
    image_of(size, |at| match is_ground(at) {
        _ if at.y >= first_wet_row => sea,
        true if at.y > 0 && !is_ground(at - UVec2::Y) => turf,
        true => soil,
        false => skies[at.y as usize],
    })
}
