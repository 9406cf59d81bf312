//! Shapes each kind of map out of Perlin noise. Those with landmarks are in `rockwork`.

use std::f32::consts::PI;

use bevy::math::Vec2;

use super::field::Field;
use super::maps::Map;
use super::perlin::{Waves, smoothstep};
use super::rockwork::{Formation, Rockwork};

const HEIGHT: f32 = 40.0;
/// Scraps of ground and bubbles of air smaller than this are removed, in m².
const SMALLEST_FEATURE: f32 = 14.0;
/// The land slopes into the sea over this many metres at each end.
const SHORE: f32 = 13.0;
/// About how many metres each island takes up, with its strait.
const ISLAND_PITCH: f32 = 37.0;
/// About how many metres lie between a cavern's great stalactites.
const PILLAR_PITCH: f32 = 32.0;

/// `width` is in metres.
pub(crate) fn landscape(map: Map, width: f32, seed: u32) -> Field {
    let size = Vec2::new(width, HEIGHT);
    let rolling = |kind| {
        let land = RollingLand { kind, width, waves: Waves::new(seed) };
        let across = 0..=(width / Field::CELL) as usize;
        let columns = Vec::from_iter(across.map(|x| land.column(x as f32 * Field::CELL)));
        Field::shaped(size, SMALLEST_FEATURE, |point| {
            land.airiness(point, columns[(point.x / Field::CELL) as usize])
        })
    };
    let rocky = |formation| Rockwork::new(formation, size, seed).into_field(SMALLEST_FEATURE);
    match map {
        Map::Hills => rolling(Kind::Hills),
        Map::Islands => rolling(Kind::Islands),
        Map::Caverns => rolling(Kind::Caverns),
        Map::Arches => rocky(Formation::Arches),
        Map::Towers => rocky(Formation::Towers),
        Map::Tunnels => rocky(Formation::Tunnels),
    }
}

#[derive(Clone, Copy)]
enum Kind {
    Hills,
    Islands,
    Caverns,
}

struct RollingLand {
    kind: Kind,
    width: f32,
    waves: Waves,
}

/// The smooth heights of one column of the map, before crags are added.
#[derive(Clone, Copy)]
struct Column {
    floor: f32,
    roof: f32,
}

impl RollingLand {
    fn column(&self, x: f32) -> Column {
        let swell = |size: f32, layer| self.waves.along(x, size, layer);
        let inland = smoothstep(x.min(self.width - x) / SHORE);
        // 0 at a few places about `pitch` metres apart, and 1 midway between them.
        let rhythm = |pitch: f32, wander: f32| {
            let share = (x + wander * swell(30.0, 8) * inland) / self.width;
            libm::sinf(share * (self.width / pitch).round() * PI).abs()
        };
        let pillar = smoothstep(1.0 - rhythm(PILLAR_PITCH, 7.0) / 0.55) * inland;
        let floor = match self.kind {
            Kind::Hills => 14.5 + 7.0 * swell(34.0, 1) + 1.5 * swell(15.0, 2),
            Kind::Islands => {
                let ashore = smoothstep(rhythm(ISLAND_PITCH, 4.0) * 2.3);
                -5.0 + ashore * (15.5 + 3.5 * swell(21.0, 1))
            }
            Kind::Caverns => 9.5 + 4.0 * swell(26.0, 1) + 4.0 * pillar,
        };
        let roof = 32.0 + 2.5 * swell(19.0, 3) + 1.6 * swell(4.5, 4) - 8.0 * pillar;
        Column { floor: -4.0 + (floor + 4.0) * inland, roof: roof - 7.0 * (1.0 - inland) }
    }

    /// Positive in the air and negative in the ground, but only roughly a distance.
    fn airiness(&self, point: Vec2, column: Column) -> f32 {
        let (crag_height, crag_size) = match self.kind {
            Kind::Hills => (6.2, Vec2::new(12.5, 7.0)),
            Kind::Islands => (4.2, Vec2::new(10.0, 5.5)),
            Kind::Caverns => (3.8, Vec2::new(11.0, 5.5)),
        };
        let crags = |height: f32| {
            if height.abs() > crag_height + Field::RANGE {
                return height;
            }
            let detail = self.waves.at(point, Vec2::splat(3.7), 6);
            height + crag_height * self.waves.at(point, crag_size, 5) + 0.35 * detail
        };
        let floor = crags(point.y - column.floor);
        match self.kind {
            Kind::Hills => floor,
            Kind::Islands => floor.min(self.floating_rock(point, 24.0)),
            Kind::Caverns => {
                floor.min(crags(column.roof - point.y)).min(self.floating_rock(point, 20.0))
            }
        }
    }

    /// Slabs that hang in the air around `altitude`.
    fn floating_rock(&self, point: Vec2, altitude: f32) -> f32 {
        let off_level = (point.y - altitude) / 3.5;
        if off_level.abs() > 2.0 {
            return Field::RANGE;
        }
        let offshore = 1.0 - smoothstep(point.x.min(self.width - point.x) / SHORE);
        let lumps = 0.12 * self.waves.at(point, Vec2::splat(3.7), 6);
        let mass = self.waves.at(point, Vec2::new(15.0, 20.0), 7) + lumps - 0.2 - offshore;
        4.0 * (0.6 * off_level * off_level - mass)
    }
}
