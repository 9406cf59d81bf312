//! Shapes each kind of map out of Perlin noise.

use std::f32::consts::PI;

use bevy::math::{IVec2, Vec2};
use noise::{NoiseFn, Perlin};

use super::contour::{closest_point, visit_outline};
use super::field::{Field, nodes_between};
use super::regions::regions;
use crate::worms::sim::Map;

/// Where the water starts, in metres above the bottom of the map.
pub(crate) const SEA_LEVEL: f32 = 3.0;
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
    let nodes = (Vec2::new(width, HEIGHT) / Field::CELL).as_ivec2() + 1;
    let land = LandNoise { map, width, noise: Perlin::new(seed) };
    let columns: Vec<_> = (0..nodes.x).map(|x| land.column(x as f32 * Field::CELL)).collect();
    let mut rough: Vec<f32> = nodes_between(IVec2::ZERO, nodes - 1)
        .map(|node| land.airiness(Field::position(node), columns[node.x as usize]))
        .collect();
    remove_specks(nodes, &mut rough);
    true_distances(&Field::from_fn(nodes, |node| rough[(node.y * nodes.x + node.x) as usize]))
}

struct LandNoise {
    map: Map,
    width: f32,
    noise: Perlin,
}

/// The smooth heights of one column of the map, before crags are added.
#[derive(Clone, Copy)]
struct Column {
    floor: f32,
    roof: f32,
}

impl LandNoise {
    /// Noise from about -1 to 1 with features `size` metres across; each `layer` is unrelated.
    fn wave(&self, point: Vec2, size: Vec2, layer: u8) -> f32 {
        let at = point / size + Vec2::new(17.31, 23.57) * f32::from(layer);
        self.noise.get([f64::from(at.x), f64::from(at.y)]) as f32
    }

    fn column(&self, x: f32) -> Column {
        let swell = |size: f32, layer| self.wave(Vec2::new(x, x * 0.13), Vec2::splat(size), layer);
        let inland = smoothstep(x.min(self.width - x) / SHORE);
        // 0 at a few places about `pitch` metres apart, and 1 midway between them.
        let rhythm = |pitch: f32, wander: f32| {
            let share = (x + wander * swell(30.0, 8) * inland) / self.width;
            libm::sinf(share * (self.width / pitch).round() * PI).abs()
        };
        let pillar = smoothstep(1.0 - rhythm(PILLAR_PITCH, 7.0) / 0.55) * inland;
        let floor = match self.map {
            Map::Hills => 14.5 + 7.0 * swell(34.0, 1) + 1.5 * swell(15.0, 2),
            Map::Islands => {
                let ashore = smoothstep(rhythm(ISLAND_PITCH, 4.0) * 2.3);
                -5.0 + ashore * (15.5 + 3.5 * swell(21.0, 1))
            }
            Map::Caverns => 9.5 + 4.0 * swell(26.0, 1) + 4.0 * pillar,
        };
        let roof = 32.0 + 2.5 * swell(19.0, 3) + 1.6 * swell(4.5, 4) - 8.0 * pillar;
        Column { floor: -4.0 + (floor + 4.0) * inland, roof: roof - 7.0 * (1.0 - inland) }
    }

    /// Positive in the air and negative in the ground, but only roughly a distance.
    fn airiness(&self, point: Vec2, column: Column) -> f32 {
        let (crag_height, crag_size) = match self.map {
            Map::Hills => (6.2, Vec2::new(12.5, 7.0)),
            Map::Islands => (4.2, Vec2::new(10.0, 5.5)),
            Map::Caverns => (3.8, Vec2::new(11.0, 5.5)),
        };
        let crags = |height: f32| {
            if height.abs() > crag_height + Field::RANGE {
                return height;
            }
            let detail = self.wave(point, Vec2::splat(3.7), 6);
            height + crag_height * self.wave(point, crag_size, 5) + 0.35 * detail
        };
        let floor = crags(point.y - column.floor);
        let land = match self.map {
            Map::Hills => floor,
            Map::Islands => floor.min(self.floating_rock(point, 24.0)),
            Map::Caverns => {
                floor.min(crags(column.roof - point.y)).min(self.floating_rock(point, 20.0))
            }
        };
        // A rim of air closes every outline.
        let margin = point.x.min(self.width - point.x).min(HEIGHT - point.y) - 1.5 * Field::CELL;
        land.max(-margin).max(Field::CELL / 2.0 - point.y)
    }

    /// Slabs that hang in the air around `altitude`.
    fn floating_rock(&self, point: Vec2, altitude: f32) -> f32 {
        let off_level = (point.y - altitude) / 3.5;
        if off_level.abs() > 2.0 {
            return Field::RANGE;
        }
        let offshore = 1.0 - smoothstep(point.x.min(self.width - point.x) / SHORE);
        let lumps = 0.12 * self.wave(point, Vec2::splat(3.7), 6);
        let mass = self.wave(point, Vec2::new(15.0, 20.0), 7) + lumps - 0.2 - offshore;
        4.0 * (0.6 * off_level * off_level - mass)
    }
}

fn smoothstep(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

fn remove_specks(nodes: IVec2, rough: &mut [f32]) {
    let fewest_nodes = (SMALLEST_FEATURE / (Field::CELL * Field::CELL)) as usize;
    for ground in [true, false] {
        let found = regions(nodes, |index| (rough[index] < 0.0) == ground);
        for index in found.into_iter().filter(|region| region.len() < fewest_nodes).flatten() {
            rough[index] = if ground { Field::RANGE } else { -Field::RANGE };
        }
    }
}

/// The same shape, with each node holding its real distance to the outline.
pub(super) fn true_distances(rough: &Field) -> Field {
    let nodes = rough.nodes();
    let mut squared = vec![f32::MAX; rough.samples().len()];
    visit_outline(rough, (IVec2::ZERO, nodes - 2), |segment| {
        let first = Field::cell_at(segment[0] - Field::RANGE).max(IVec2::ZERO);
        let last = (Field::cell_at(segment[0] + Field::RANGE) + 1).min(nodes - 1);
        for y in first.y..=last.y {
            let row =
                &mut squared[(y * nodes.x + first.x) as usize..=(y * nodes.x + last.x) as usize];
            let mut point = Field::position(IVec2::new(first.x, y));
            for least in row {
                *least = least.min(point.distance_squared(closest_point(segment, point)));
                point.x += Field::CELL;
            }
        }
    });
    Field::from_fn(nodes, |node| {
        squared[(node.y * nodes.x + node.x) as usize].sqrt().copysign(rough.at(node))
    })
}
