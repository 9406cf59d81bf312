//! All that a projectile can meet: the land, the water, the wind, and worms and props.

use bevy::ecs::prelude::*;
use bevy::ecs::system::SystemParam;
use bevy::math::Vec2;

use super::body::Body;
use super::elements::{Gravity, Water, Wind};
use super::prop::Prop;
use super::worm::Worm;
use crate::basics::{Sides, SimBuilder, SimSet, WormId};
use crate::terrain::Terrain;

/// No worm or prop has a larger radius, in metres.
const LARGEST_OBSTACLE: f32 = 0.5;
/// A straight path is tested at this interval and with this radius, in metres.
const BULLET_STEP: f32 = 0.08;
const COLUMNS: usize = 128;
/// In metres. An obstacle also counts in the column on either side of its own.
const COLUMN_WIDTH: f32 = 2.0;

pub(crate) fn plugin(sim: &mut SimBuilder) {
    sim.add_turn_state::<Obstacles>();
    sim.add_systems(find_obstacles.in_set(SimSet::FindObstacles));
}

/// A worm, barrel or crate that is in the way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Obstacle {
    pub(crate) position: Vec2,
    pub(crate) radius: f32,
    pub(crate) worm: Option<WormId>,
}

impl Obstacle {
    pub(crate) fn of(body: &Body, worm: Option<&Worm>, prop: Option<&Prop>) -> Option<Self> {
        let obstacle =
            Self { position: body.position, radius: body.radius, worm: worm.map(|worm| worm.id) };
        prop.is_none_or(|prop| prop.kind.blocks_shots()).then_some(obstacle)
    }
}

/// As a resource: those of this tick, while there is a projectile to meet them.
#[derive(Resource, Clone)]
pub struct Obstacles {
    /// Highest first, and so in an order that owes nothing to a query's.
    sorted: Vec<Obstacle>,
    /// The height of the highest in each column, since most of a flight is above them all. On a
    /// wide map the columns go round and round.
    skyline: [f32; COLUMNS],
}

impl Default for Obstacles {
    fn default() -> Self {
        Self { sorted: Vec::new(), skyline: [f32::MIN; COLUMNS] }
    }
}

impl FromIterator<Obstacle> for Obstacles {
    fn from_iter<I: IntoIterator<Item = Obstacle>>(all: I) -> Self {
        let mut obstacles = Self { sorted: Vec::from_iter(all), ..Self::default() };
        obstacles.sorted.sort_by(|a, b| {
            let by_place =
                b.position.y.total_cmp(&a.position.y).then(a.position.x.total_cmp(&b.position.x));
            by_place.then(a.worm.cmp(&b.worm))
        });
        for obstacle in obstacles.sorted.iter().rev() {
            for beside in [-COLUMN_WIDTH, 0.0, COLUMN_WIDTH] {
                obstacles.skyline[column_at(obstacle.position.x + beside)] = obstacle.position.y;
            }
        }
        obstacles
    }
}

#[inline]
fn column_at(x: f32) -> usize {
    usize::from((x / COLUMN_WIDTH) as u16) % COLUMNS
}

#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub(crate) terrain: &'a Terrain,
    pub(crate) obstacles: &'a Obstacles,
    pub gravity: f32,
    pub wind: f32,
    pub(crate) water: f32,
    pub(crate) sides: Sides,
}

#[derive(Clone, Copy, Debug)]
pub struct LineOfFire {
    pub end: Vec2,
    /// Otherwise it is spent in the air or the water.
    pub hits: bool,
    pub(crate) obstacle: Option<Obstacle>,
}

impl<'a> Surroundings<'a> {
    /// The obstacles that may be within `reach` of a point.
    #[inline]
    pub(crate) fn obstacles_near(
        &self,
        point: Vec2,
        reach: f32,
    ) -> impl Iterator<Item = &'a Obstacle> + use<'a> {
        let reach = reach + LARGEST_OBSTACLE;
        let Obstacles { sorted, skyline } = self.obstacles;
        let is_above_them = reach < COLUMN_WIDTH && skyline[column_at(point.x)] - point.y < -reach;
        let high_enough = if is_above_them { &[] } else { &sorted[..] }
            .iter()
            .take_while(move |obstacle| obstacle.position.y - point.y >= -reach);
        high_enough.filter(move |obstacle| {
            let offset = obstacle.position - point;
            offset.x.abs() <= reach && offset.y <= reach
        })
    }

    /// Follows a straight line from the centre of `shooter`.
    pub fn line_of_fire(
        &self,
        shooter: WormId,
        (from, direction): (Vec2, Vec2),
        range: f32,
    ) -> LineOfFire {
        let entry = |obstacle: &Obstacle| {
            let offset = obstacle.position - from;
            let (along, aside) = (offset.dot(direction), offset.perp_dot(direction));
            let half_chord_squared = obstacle.radius * obstacle.radius - aside * aside;
            let is_met = obstacle.worm != Some(shooter) && along > 0.0 && half_chord_squared >= 0.0;
            is_met.then(|| ((along - half_chord_squared.sqrt()).max(0.0), *obstacle))
        };
        let first =
            self.obstacles.sorted.iter().filter_map(entry).min_by(|a, b| a.0.total_cmp(&b.0));
        let first = first.filter(|&(distance, _)| distance <= range);
        let limit = first.map_or(range, |(distance, _)| distance);
        let mut travelled = 0.0;
        while travelled < limit {
            let end = from + direction * travelled;
            let hits = self.terrain.nearest(end, BULLET_STEP).is_some();
            if hits || end.y < self.water {
                return LineOfFire { end, hits, obstacle: None };
            }
            travelled += BULLET_STEP;
        }
        let obstacle = first.map(|(_, obstacle)| obstacle);
        LineOfFire { end: from + direction * limit, hits: obstacle.is_some(), obstacle }
    }
}

fn find_obstacles(
    (moved, mut gone): (Query<(), Changed<Body>>, RemovedComponents<Body>),
    bodies: Query<(&Body, Option<&Worm>, Option<&Prop>)>,
    mut obstacles: ResMut<Obstacles>,
) {
    if gone.read().count() == 0 && moved.is_empty() {
        return;
    }
    *obstacles =
        bodies.iter().filter_map(|(body, worm, prop)| Obstacle::of(body, worm, prop)).collect();
}

/// [`Surroundings`], for a system.
#[derive(SystemParam)]
pub(crate) struct Scene<'w> {
    gravity: Res<'w, Gravity>,
    sides: Res<'w, Sides>,
    terrain: Res<'w, Terrain>,
    obstacles: Res<'w, Obstacles>,
    wind: Res<'w, Wind>,
    water: Res<'w, Water>,
}

impl Scene<'_> {
    pub(crate) fn surroundings(&self) -> Surroundings<'_> {
        Surroundings {
            terrain: &self.terrain,
            obstacles: &self.obstacles,
            gravity: self.gravity.0,
            wind: self.wind.0,
            water: self.water.0,
            sides: *self.sides,
        }
    }
}
