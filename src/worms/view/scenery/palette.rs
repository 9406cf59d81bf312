//! The colours of each theme.

use bevy::prelude::*;
use shell::theme::rgb;
use worms_sim::Theme;

pub struct Palette {
    /// These two tint the light: where the sun falls, and everywhere.
    pub(super) sun: Color,
    pub(super) shade: Color,
    pub zenith: Color,
    pub horizon: Color,
    pub(super) cloud: Color,
    pub(super) hills: Color,
    pub turf: Color,
    pub(super) foliage: Color,
    pub(super) blossom: Color,
    pub strata: [Color; 3],
    pub(super) foam: Color,
    pub(super) far_water: Color,
    pub near_water: Color,
}

impl Palette {
    pub fn of(theme: Theme) -> Self {
        match theme {
            Theme::Meadow => MEADOW,
            Theme::Lagoon => LAGOON,
            Theme::Grotto => GROTTO,
            Theme::Canyon => CANYON,
            Theme::Glacier => GLACIER,
            Theme::Volcano => VOLCANO,
        }
    }

    /// What the roof of a cave fades into.
    pub(super) fn gloom(&self) -> Color {
        self.strata[0].mix(&rgb(0x120C22), 0.86)
    }
}

const MEADOW: Palette = Palette {
    sun: rgb(0xFFFFFF),
    shade: rgb(0xFFFFFF),
    zenith: rgb(0x58A9E8),
    horizon: rgb(0xE3F1EA),
    cloud: rgb(0xFFFFFF),
    hills: rgb(0x6FB39A),
    turf: rgb(0x7DC93F),
    foliage: rgb(0x4CA653),
    blossom: rgb(0xFFF1B8),
    strata: [rgb(0xA9683E), rgb(0xBD7C49), rgb(0xD49C61)],
    foam: rgb(0xF3FCFF),
    far_water: rgb(0x8FD0DE),
    near_water: rgb(0x1F7FBF),
};

const LAGOON: Palette = Palette {
    sun: rgb(0xFFF0DC),
    shade: rgb(0xFFF6FA),
    zenith: rgb(0x6C93DB),
    horizon: rgb(0xFFD3A1),
    cloud: rgb(0xFFEADB),
    hills: rgb(0xC48D9E),
    turf: rgb(0xFAE19A),
    foliage: rgb(0x36AD6E),
    blossom: rgb(0xFF7F7A),
    strata: [rgb(0xC9704E), rgb(0xDB8B5E), rgb(0xEDB380)],
    foam: rgb(0xF3FCFF),
    far_water: rgb(0xA9DDCB),
    near_water: rgb(0x0F9DAD),
};

const GROTTO: Palette = Palette {
    sun: rgb(0xDCE6FF),
    shade: rgb(0xF6F0FF),
    zenith: rgb(0x1E1838),
    horizon: rgb(0x63386A),
    cloud: rgb(0x54406E),
    hills: rgb(0x1F1A3C),
    turf: rgb(0x58D1AE),
    foliage: rgb(0xF2A25C),
    blossom: rgb(0x9EE8FF),
    strata: [rgb(0x8B7DB0), rgb(0x9D90C2), rgb(0xB7ABD4)],
    foam: rgb(0xC9D8FF),
    far_water: rgb(0x4A5A96),
    near_water: rgb(0x16326E),
};

const CANYON: Palette = Palette {
    sun: rgb(0xFFF8E6),
    shade: rgb(0xFFF8F2),
    zenith: rgb(0x2FA3C7),
    horizon: rgb(0xFBEBC4),
    cloud: rgb(0xFFFAF0),
    hills: rgb(0xD9875C),
    turf: rgb(0xF4C669),
    foliage: rgb(0x5E9E4F),
    blossom: rgb(0xF25C8A),
    strata: [rgb(0xB5482F), rgb(0xDA7543), rgb(0xF2BE8A)],
    foam: rgb(0xFFFBEA),
    far_water: rgb(0xA6D6C0),
    near_water: rgb(0x2A8F86),
};

const GLACIER: Palette = Palette {
    sun: rgb(0xFFFAF5),
    shade: rgb(0xF2F8FF),
    zenith: rgb(0x3558A8),
    horizon: rgb(0xF5CFDA),
    cloud: rgb(0xFBEFF5),
    hills: rgb(0x7F94CC),
    turf: rgb(0xFFFFFF),
    foliage: rgb(0x2F7D6E),
    blossom: rgb(0xBFF3FF),
    strata: [rgb(0x4F9BCF), rgb(0x6DB8DF), rgb(0xA5DDF0)],
    foam: rgb(0xFFFFFF),
    far_water: rgb(0x9FB2DA),
    near_water: rgb(0x1D4A8C),
};

const VOLCANO: Palette = Palette {
    sun: rgb(0xFFD9B8),
    shade: rgb(0xFFEFEA),
    zenith: rgb(0x2A1730),
    horizon: rgb(0xD9603A),
    cloud: rgb(0x5E3540),
    hills: rgb(0x2E1822),
    turf: rgb(0xB3A6A3),
    foliage: rgb(0x4A3038),
    blossom: rgb(0xFFB22E),
    strata: [rgb(0x4D4250), rgb(0x655563), rgb(0xC9572E)],
    foam: rgb(0xFFE066),
    far_water: rgb(0xF58A2E),
    near_water: rgb(0xC22E12),
};
