//! Places where something can be put down or made fast.

use bevy::math::Vec2;

use super::regions::regions;
use super::{FIELD_ERROR, Field, Terrain};

/// The least upward part of the ground's normal that counts as level: about 40°.
const LEVEL_GROUND: f32 = 0.77;
/// How finely a ball is lowered onto the ground, in metres.
const TOUCH: f32 = 0.002;
const COLUMN_SPACING: f32 = 0.5;
const FINEST_PROBE: f32 = 0.04;

impl Terrain {
    /// Lowers a ball from a point in the air until it touches. `None` if it passes `floor` first.
    pub fn drop_ball(&self, from: Vec2, radius: f32, floor: f32) -> Option<(Vec2, Vec2)> {
        let mut centre = from;
        while centre.y > floor {
            match self.nearest(centre, radius + Field::CELL) {
                Some(ground) if ground.distance < radius + TOUCH => {
                    return Some((centre, ground.normal));
                }
                Some(ground) => centre.y -= ground.distance - radius,
                None => centre.y -= Field::CELL,
            }
        }
        None
    }

    /// The way out of the ground, from a point at or just under its surface.
    pub(crate) fn outward(&self, point: Vec2) -> Vec2 {
        let slope = |axis: Vec2| {
            self.distance(point + axis * Field::CELL) - self.distance(point - axis * Field::CELL)
        };
        Vec2::new(slope(Vec2::X), slope(Vec2::Y)).normalize_or_zero()
    }

    /// Where a straight line first enters the ground.
    pub fn first_ground(&self, from: Vec2, to: Vec2) -> Option<Vec2> {
        let (length, direction) = (from.distance(to), (to - from).normalize_or_zero());
        let mut travelled = 0.0;
        while travelled < length {
            let point = from + direction * travelled;
            let room = self.distance(point);
            if room < 0.0 {
                return Some(point);
            }
            travelled += (room - FIELD_ERROR).max(FINEST_PROBE);
        }
        None
    }

    /// The centres at which a ball rests on level ground above `x`, from `ceiling` down to `floor`.
    pub fn ledges(&self, x: f32, radius: f32, floor: f32, ceiling: f32) -> Vec<Vec2> {
        let mut ledges = Vec::new();
        let mut probe = Vec2::new(x, ceiling);
        while probe.y > floor {
            if self.distance(probe) > radius + Field::CELL {
                let Some((centre, normal)) = self.drop_ball(probe, radius, floor) else { break };
                if normal.y > LEVEL_GROUND {
                    ledges.push(centre);
                }
                probe = centre;
            }
            probe.y -= Field::CELL;
        }
        ledges
    }

    /// The lowest ledge above `floor` in the nearest column to `x` that has any.
    pub(crate) fn nearest_ledge(&self, x: f32, radius: f32, floor: f32) -> Option<Vec2> {
        let size = self.size();
        let gaps = (0..=(size.x / COLUMN_SPACING) as u32).map(|step| step as f32 * COLUMN_SPACING);
        let x = x.clamp(0.0, size.x);
        let mut columns = gaps.flat_map(|gap| [x - gap, x + gap]);
        columns.find_map(|x| self.ledges(x, radius, floor, size.y - 4.0 * radius).pop())
    }

    /// The ledges of the whole map, left to right, but for those sealed off from the open air.
    pub fn open_ledges(&self, radius: f32, floor: f32, ceiling: f32) -> Vec<Vec2> {
        let samples = self.field.samples();
        let has_room = |index: usize| super::field::metres(samples[index]) > radius;
        let open_air = regions(self.field.nodes(), has_room).into_iter().max_by_key(Vec::len);
        let mut is_open = vec![false; samples.len()];
        for index in open_air.into_iter().flatten() {
            is_open[index] = true;
        }
        let columns = (self.size().x / COLUMN_SPACING) as u32;
        (0..columns)
            .flat_map(|column| self.ledges(column as f32 * COLUMN_SPACING, radius, floor, ceiling))
            .filter(|&centre| {
                let head = Field::cell_at(centre + Vec2::Y * 2.0 * Field::CELL);
                self.field.index(head).is_some_and(|index| is_open[index])
            })
            .collect()
    }
}
