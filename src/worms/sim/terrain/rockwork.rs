//! The maps of arches, towers and tunnels, each with a wreck on its shore and landmarks on top.

use bevy::math::{IVec2, Vec2, vec2};

use super::SEA_LEVEL;
use super::field::Field;
use super::landmark::{Landmark, LandmarkKind};
use super::outline::closest_point;
use super::perlin::{Waves, smoothstep};

/// All in metres. The rock begins this far from the left, past the wreck.
const COVE: f32 = 12.0;
const WRECK_AT: IVec2 = IVec2::new(9, SEA_LEVEL as i32 + 1);
const SHORE: f32 = 9.0;
/// The rock is a row of bays, each about this wide, with a pier or a tower in its middle.
const BAY: f32 = 23.0;
/// The dry ground between two of those.
const VALLEY: f32 = 7.5;
const TUNNEL_RADIUS: f32 = 1.7;
const STANDING: [LandmarkKind; 3] =
    [LandmarkKind::Windmill, LandmarkKind::Mushroom, LandmarkKind::Lighthouse];

#[derive(Clone, Copy)]
pub(super) enum Formation {
    Arches,
    Towers,
    Tunnels,
}

pub(super) struct Rockwork {
    formation: Formation,
    size: Vec2,
    seed: u32,
    waves: Waves,
    bays: i32,
}

impl Rockwork {
    pub(super) fn new(formation: Formation, size: Vec2, seed: u32) -> Self {
        let bays = ((size.x - COVE) / BAY).round().max(2.0) as i32;
        Self { formation, size, seed, waves: Waves::new(seed), bays }
    }

    pub(super) fn into_field(self, smallest_feature: f32) -> Field {
        let landmarks = self.landmarks();
        let built = Vec::from_iter(landmarks.iter().map(|it| (it.bounds(), it.pieces())));
        let on_rock = landmarks.iter().filter(|it| it.kind != LandmarkKind::Wreck);
        let standing = Vec::from_iter(on_rock.map(|it| it.foot.as_vec2()));
        let airiness = |point: Vec2| {
            let near = built.iter().filter(|(bounds, _)| bounds.contains(point));
            let pieces = near.flat_map(|(_, pieces)| pieces);
            let footings = standing.iter().map(|&foot| footing(point - foot));
            pieces.map(|it| it.distance(point)).chain(footings).fold(self.airiness(point), f32::min)
        };
        Field::shaped(self.size, smallest_feature, airiness).with_landmarks(landmarks)
    }

    /// Every other bay has one, if there is room over it.
    fn landmarks(&self) -> Vec<Landmark> {
        let kinds = STANDING.into_iter().cycle().skip(self.seed as usize % STANDING.len());
        let standing = (1..self.bays).step_by(2).zip(kinds).map(|(bay, kind)| {
            let x = self.middle_of(bay).round();
            let ground = self.top_at(x - 1.5).min(self.top_at(x + 1.5));
            Landmark { kind, foot: vec2(x, ground.round()).as_ivec2() }
        });
        let fits = |it: &Landmark| it.bounds().max.y < self.size.y - 1.0 && it.foot.y > WRECK_AT.y;
        standing
            .filter(fits)
            .chain([Landmark { kind: LandmarkKind::Wreck, foot: WRECK_AT }])
            .collect()
    }

    fn top_at(&self, x: f32) -> f32 {
        let mut heights =
            (0..(self.size.y / Field::CELL) as u32).rev().map(|y| y as f32 * Field::CELL);
        heights.find(|&y| self.airiness(vec2(x, y)) < 0.0).unwrap_or_default()
    }

    fn bay_width(&self) -> f32 {
        (self.size.x - COVE) / self.bays as f32
    }

    fn middle_of(&self, bay: i32) -> f32 {
        COVE + (bay as f32 + 0.5) * self.bay_width()
    }

    /// The bay whose middle is the last one to the left of `x`.
    fn bay_before(&self, x: f32) -> i32 {
        ((x - COVE) / self.bay_width() - 0.5).floor() as i32
    }

    /// From about -1 to 1, and unrelated from one bay to the next.
    fn luck_of(&self, bay: i32) -> f32 {
        (1.6 * self.waves.along(bay as f32 * 37.7 + 4.1, 10.0, 9)).clamp(-1.0, 1.0)
    }

    /// Every other gap between two bays has the sea in it, and a bridge over it.
    fn is_bridged_after(&self, bay: i32) -> bool {
        (0..self.bays - 1).contains(&bay) && (bay + (self.seed % 2) as i32) % 2 == 0
    }

    fn airiness(&self, point: Vec2) -> f32 {
        let crags = 1.3 * self.waves.at(point, vec2(8.0, 5.0), 5)
            + 0.3 * self.waves.at(point, Vec2::splat(3.7), 6);
        crags
            + match self.formation {
                Formation::Arches => self.arches(point),
                Formation::Towers => self.towers(point),
                Formation::Tunnels => self.tunnels(point),
            }
    }

    /// Above ground of this height, which slopes into the sea at both ends.
    fn above(&self, height: f32, point: Vec2) -> f32 {
        let inland = smoothstep((point.x - COVE + 3.0).min(self.size.x - point.x) / SHORE);
        point.y - (-4.0 + (height + 4.0) * inland)
    }

    /// Whole spans over the sea, and between them broken ones over dry valleys.
    fn arches(&self, point: Vec2) -> f32 {
        let deck = 18.5 + 2.5 * self.waves.along(point.x, 30.0, 1);
        let (rock, bay) = (self.above(deck, point), self.bay_before(point.x));
        if !(0..self.bays - 1).contains(&bay) {
            return rock;
        }
        let centre = vec2(self.middle_of(bay) + self.bay_width() / 2.0, SEA_LEVEL + 1.0);
        let radii = vec2(self.bay_width() / 2.0 - 2.8, deck - centre.y - 3.2);
        let opening = oval(point - centre, radii);
        if self.is_bridged_after(bay) {
            return rock.max(-opening);
        }
        let breach = (point.x - centre.x - 2.5 * self.luck_of(bay)).abs() - 3.6;
        rock.max(-opening.min(breach)).min(point.y - VALLEY)
    }

    /// Stacks with overhanging caps.
    fn towers(&self, point: Vec2) -> f32 {
        let bay = self.bay_before(point.x);
        let summit = |bay: i32| vec2(self.middle_of(bay), 17.5 + 4.0 * self.luck_of(bay));
        let tower = |bay: i32| {
            let from_summit = point - summit(bay);
            let stem = (from_summit.x.abs() - 2.4 + 0.12 * from_summit.y).max(from_summit.y);
            stem.min(oval(from_summit, vec2(6.8, 2.3)))
        };
        let between = match self.is_bridged_after(bay) {
            true => point.distance(closest_point([summit(bay), summit(bay + 1)], point)) - 1.25,
            false => self.above(VALLEY + 1.0, point),
        };
        let neighbours = [bay, bay + 1].into_iter().filter(|bay| (0..self.bays).contains(bay));
        neighbours.map(tower).fold(between, f32::min)
    }

    /// A great mound, with galleries that wind along the lines where the noise is nought.
    fn tunnels(&self, point: Vec2) -> f32 {
        let swell = 5.0 * self.waves.along(point.x, 27.0, 1);
        let noise = |offset: Vec2| self.waves.at(point + offset, vec2(24.0, 13.0), 2);
        let here = noise(Vec2::ZERO);
        let slope = vec2(noise(Vec2::X) - here, noise(Vec2::Y) - here).length();
        // They narrow to nothing on their way down to the sea.
        let radius = (TUNNEL_RADIUS + 2.0) * smoothstep((point.y - SEA_LEVEL) / 6.0) - 2.0;
        self.above(19.5 + swell, point).max(radius - here.abs() / slope.max(0.04))
    }
}

/// Roughly the distance to an ellipse about the origin.
fn oval(point: Vec2, radii: Vec2) -> f32 {
    ((point / radii).length() - 1.0) * radii.min_element()
}

/// A boulder under a landmark, so that no tunnel or cliff leaves it in the air. Negative inside.
fn footing(from_foot: Vec2) -> f32 {
    const CENTRE: Vec2 = vec2(0.0, -2.0);
    const RADII: Vec2 = vec2(4.6, 2.2);
    (((from_foot - CENTRE) / RADII).length() - 1.0) * RADII.y
}
