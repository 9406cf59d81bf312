//! What each theme has besides its colours: its rock, plants, buried things, skyline and weather.

use bevy::prelude::*;
use shell::diorama::scenery::*;
use shell::theme::rgb;
use worms_sim::Theme;

use super::buried::{self, Relic};
use super::hardy_plants::{cactus, dead_tree, snowman, snowy_fir, vent};

pub(super) struct Dressing {
    /// In metres: the thickness of a layer of rock, and the height of its folds.
    pub(super) stratum: f32,
    pub(super) fold: f32,
    pub(super) tall: [Plant; 2],
    pub(super) low: [Plant; 2],
    pub(super) tiny: [Plant; 2],
    pub(super) buried: [Relic; 3],
    /// A far ridge's height against its usual one, from noise of each size in metres.
    pub(super) skyline: fn(&dyn Fn(f32) -> f32) -> f32,
    pub(super) weather: Weather,
}

/// What is in the air, and shows the wind.
pub(super) struct Weather {
    pub(super) colours: [Color; 2],
    /// Its length and width, in metres.
    pub(super) size: Vec2,
    /// In m/s. What is negative rises.
    pub(super) falling_speed: f32,
    pub(super) count: usize,
}

impl Dressing {
    pub(super) fn of(theme: Theme) -> Self {
        match theme {
            Theme::Meadow => MEADOW,
            Theme::Lagoon => LAGOON,
            Theme::Grotto => GROTTO,
            Theme::Canyon => CANYON,
            Theme::Glacier => GLACIER,
            Theme::Volcano => VOLCANO,
        }
    }
}

const fn weather(colours: [u32; 2], size: Vec2, falling_speed: f32, count: usize) -> Weather {
    Weather { colours: [rgb(colours[0]), rgb(colours[1])], size, falling_speed, count }
}

const MEADOW: Dressing = Dressing {
    stratum: 1.7,
    fold: 0.9,
    tall: [tree, fir],
    low: [bush, stone],
    tiny: [tuft, flower],
    buried: [buried::bone, buried::pot, buried::ammonite],
    skyline: |noise| 1.0 + 0.8 * noise(31.0) + 0.2 * noise(11.0),
    weather: weather([0x8FCF4A, 0xF2B03D], vec2(0.3, 0.14), 0.8, 22),
};

const LAGOON: Dressing = Dressing {
    stratum: 1.2,
    fold: 0.5,
    tall: [palm, palm],
    low: [bush, stone],
    tiny: [tuft, flower],
    buried: [buried::chest, buried::starfish, buried::fish],
    skyline: |noise| 0.5 + noise(27.0) + 0.18 * noise(6.0),
    weather: weather([0xFF8F9E, 0xFFF2F0], vec2(0.22, 0.13), 0.5, 24),
};

const GROTTO: Dressing = Dressing {
    stratum: 2.2,
    fold: 1.8,
    tall: [toadstool, toadstool],
    low: [crystals, stone],
    tiny: [tuft, flower],
    buried: [buried::gems, buried::ammonite, buried::skull],
    skyline: |noise| 1.9 - 2.6 * noise(10.0).abs() + noise(27.0),
    weather: weather([0xB8FFD0, 0xFFF09E], vec2(0.12, 0.12), -0.25, 34),
};

const CANYON: Dressing = Dressing {
    stratum: 0.95,
    fold: 0.25,
    tall: [cactus, cactus],
    low: [stone, bush],
    tiny: [tuft, stone],
    buried: [buried::skull, buried::ribs, buried::pot],
    skyline: |noise| 0.45 + (9.0 * noise(19.0)).clamp(0.0, 1.1) + 0.3 * noise(9.0),
    weather: weather([0xFFF0C9, 0xE8B36B], vec2(0.42, 0.05), 0.15, 34),
};

const GLACIER: Dressing = Dressing {
    stratum: 2.6,
    fold: 2.6,
    tall: [snowy_fir, snowy_fir],
    low: [crystals, snowman],
    tiny: [stone, tuft],
    buried: [buried::fish, buried::ribs, buried::gems],
    skyline: |noise| 2.0 - 2.8 * noise(21.0).abs() + 0.15 * noise(4.0),
    weather: weather([0xFFFFFF, 0xEAF6FF], vec2(0.14, 0.14), 1.3, 70),
};

const VOLCANO: Dressing = Dressing {
    stratum: 1.9,
    fold: 2.2,
    tall: [dead_tree, vent],
    low: [crystals, stone],
    tiny: [tuft, flower],
    buried: [buried::gems, buried::skull, buried::bone],
    skyline: |noise| (2.6 - 5.0 * noise(33.0).abs()).clamp(0.5, 2.1) + 0.12 * noise(5.0),
    weather: weather([0xFFC23D, 0xFF6A2E], vec2(0.16, 0.08), -1.1, 40),
};
