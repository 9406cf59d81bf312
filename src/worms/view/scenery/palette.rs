//! The colours of each map.

use bevy::prelude::*;

use crate::shell::theme::rgb;
use crate::worms::sim::Map;

pub(in crate::worms::view) struct Palette {
    pub(super) zenith: Color,
    pub(super) horizon: Color,
    pub(super) cloud: Color,
    pub(super) hills: Color,
    pub(super) turf: Color,
    pub(super) foliage: Color,
    pub(super) blossom: Color,
    pub(in crate::worms::view) strata: [Color; 3],
    pub(super) far_water: Color,
    pub(in crate::worms::view) near_water: Color,
}

impl Palette {
    pub(in crate::worms::view) fn of(map: Map) -> Self {
        match map {
            Map::Hills => Self {
                zenith: rgb(0x58A9E8),
                horizon: rgb(0xE3F1EA),
                cloud: rgb(0xFFFFFF),
                hills: rgb(0x6FB39A),
                turf: rgb(0x7DC93F),
                foliage: rgb(0x4CA653),
                blossom: rgb(0xFFF1B8),
                strata: [rgb(0xA9683E), rgb(0xBD7C49), rgb(0xD49C61)],
                far_water: rgb(0x8FD0DE),
                near_water: rgb(0x1F7FBF),
            },
            Map::Islands => Self {
                zenith: rgb(0x6C93DB),
                horizon: rgb(0xFFD3A1),
                cloud: rgb(0xFFEADB),
                hills: rgb(0xC48D9E),
                turf: rgb(0xFAE19A),
                foliage: rgb(0x36AD6E),
                blossom: rgb(0xFF7F7A),
                strata: [rgb(0xC9704E), rgb(0xDB8B5E), rgb(0xEDB380)],
                far_water: rgb(0xA9DDCB),
                near_water: rgb(0x0F9DAD),
            },
            Map::Caverns => Self {
                zenith: rgb(0x1E1838),
                horizon: rgb(0x63386A),
                cloud: rgb(0x54406E),
                hills: rgb(0x1F1A3C),
                turf: rgb(0x58D1AE),
                foliage: rgb(0xF2A25C),
                blossom: rgb(0x9EE8FF),
                strata: [rgb(0x8B7DB0), rgb(0x9D90C2), rgb(0xB7ABD4)],
                far_water: rgb(0x4A5A96),
                near_water: rgb(0x16326E),
            },
        }
    }
}
