//! The rounded parts that meshes are made of. Each is a stack of rings with a skin over it.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;

use super::mesh::{MeshBuilder, Paint};

/// Facets in a quarter of a turn, on a box's edge or a wire's end.
const QUARTER_STEPS: usize = 4;
/// The sides of a box are this much darker than its top, so that its edges show in any light.
const SIDE_SHADE: f32 = 0.22;

impl MeshBuilder {
    pub fn ball(&mut self, centre: Vec3, radius: f32, paint: impl Into<Paint>) {
        self.egg(centre, Vec3::splat(radius), paint)
    }

    pub fn egg(&mut self, centre: Vec3, radii: Vec3, paint: impl Into<Paint>) {
        let paint = paint.into();
        self.superellipsoid(centre, radii, 1.0, |_| paint)
    }

    /// An egg that goes from the colour of its underside to that of its top.
    pub fn shaded_egg(&mut self, centre: Vec3, radii: Vec3, [under, top]: [Color; 2]) {
        self.superellipsoid(centre, radii, 1.0, |height| under.mix(&top, height).into())
    }

    /// A ball whose paint goes from its rim to its middle, as it is seen from +z.
    pub fn glowing_ball(&mut self, centre: Vec3, radius: f32, [rim, middle]: [Paint; 2]) {
        let outer = self.place;
        self.place = outer
            * Transform::from_translation(centre).with_rotation(Quat::from_rotation_x(FRAC_PI_2));
        self.superellipsoid(Vec3::ZERO, Vec3::splat(radius), 1.0, |height| {
            Paint(rim.0.lerp(middle.0, (height * 2.0 - 1.0).max(0.0)))
        });
        self.place = outer;
    }

    /// A box that is soft all over.
    pub fn block(&mut self, centre: Vec3, half: Vec3, paint: impl Into<Paint>) {
        let paint = paint.into();
        self.superellipsoid(centre, half, 0.22, |_| paint)
    }

    /// A `roundness` of 1 is an ellipsoid, and toward 0 it is a box. `paint` goes by height, 0 to 1.
    fn superellipsoid(
        &mut self,
        centre: Vec3,
        radii: Vec3,
        roundness: f32,
        paint: impl Fn(f32) -> Paint,
    ) {
        let (sides, bands) = (self.sides, self.sides.div_ceil(4) * 2);
        self.skin(bands + 1, sides, |ring, side| {
            let height = ring as f32 / bands as f32;
            let outward = direction(height * PI - FRAC_PI_2, around(side, sides));
            // Rounding error would give each pole a hole, once raised to a small power.
            let size =
                Vec3::select(outward.abs().cmplt(Vec3::splat(1e-4)), Vec3::ZERO, outward.abs());
            let bent = |power| size.powf(power).copysign(outward);
            (centre + bent(roundness) * radii, bent(2.0 - roundness) / radii, paint(height))
        })
    }

    /// A box with flat faces: a ball cut into eighths, which are pulled apart to its corners.
    pub fn rounded_box(&mut self, centre: Vec3, size: Vec3, radius: f32, colour: Color) {
        let above = size / 2.0 - radius;
        let below = above.with_y(-above.y);
        let mut rings = vec![(FRAC_PI_2, above * Vec3::Y)];
        rings.extend(steps(FRAC_PI_2, 0.0, QUARTER_STEPS).map(|latitude| (latitude, above)));
        rings.extend(steps(0.0, -FRAC_PI_2, QUARTER_STEPS).map(|latitude| (latitude, below)));
        rings.push((-FRAC_PI_2, below * Vec3::Y));
        self.skin(rings.len(), 4 * (QUARTER_STEPS + 1), |ring, side| {
            let (latitude, reach) = rings[ring];
            let quarter = (side / (QUARTER_STEPS + 1)) as f32 * FRAC_PI_2;
            let corner = direction(0.0, quarter + FRAC_PI_2 / 2.0).signum() * reach;
            let within = around(side % (QUARTER_STEPS + 1), 4 * QUARTER_STEPS);
            let normal = direction(latitude, quarter + within);
            let colour = colour.mix(&Color::BLACK, SIDE_SHADE * (1.0 - normal.y));
            (centre + corner + normal * radius, normal, colour.into())
        })
    }

    /// Turns a profile of (radius, height, colour), given from the top down, about the upright axis.
    pub fn lathe(&mut self, centre: Vec3, profile: &[(f32, f32, Color)]) {
        let outline: Vec<_> = profile.iter().map(|&(radius, y, _)| Vec2::new(radius, y)).collect();
        let sides = self.sides;
        self.skin(profile.len(), sides, |ring, side| {
            let (radius, height, colour) = profile[ring];
            let (slope, outward) =
                (tangent(&outline, ring).perp(), direction(0.0, around(side, sides)));
            let normal = (outward * slope.x).with_y(slope.y);
            (centre + (outward * radius).with_y(height), normal, colour.into())
        })
    }

    /// A skin over a spine of points, each with a radius. A radius of 0 closes an end.
    /// The spine lies in a plane of constant z.
    pub fn tube(&mut self, spine: &[(Vec3, f32)], paint: impl Into<Paint>) {
        let (sides, paint, last) = (self.sides, paint.into(), spine.len() - 1);
        let whole = spine[last].0 - spine[0].0;
        self.skin(spine.len(), sides, |ring, side| {
            let (before, after) = (spine[ring.saturating_sub(1)], spine[last.min(ring + 1)]);
            let step = after.0 - before.0;
            let along = step.normalize_or(whole.normalize());
            let (z, x) = around(side, sides).sin_cos();
            let outward = along.cross(Vec3::Z) * x + Vec3::Z * z;
            let normal = outward * step.length() - along * (after.1 - before.1);
            (spine[ring].0 + outward * spine[ring].1, normal, paint)
        })
    }

    /// A closed cylinder.
    pub fn rod(&mut self, from: Vec3, to: Vec3, radius: f32, paint: impl Into<Paint>) {
        let bevel = (to - from).clamp_length_max(radius) * 0.25;
        let ends = [(from, 0.0), (from, radius * 0.8), (from + bevel, radius)];
        let far_ends = [(to - bevel, radius), (to, radius * 0.8), (to, 0.0)];
        self.tube(&[ends, far_ends].concat(), paint)
    }

    pub fn spike(&mut self, base: Vec3, tip: Vec3, radius: f32, paint: impl Into<Paint>) {
        self.tube(&[(base, radius), (tip, 0.0)], paint)
    }

    /// An even thickness along a smooth, level path of (x, z). It is a loop, or else has round ends.
    pub fn wire(&mut self, path: &[Vec2], radius: f32, colour: Color) {
        let level = |point: Vec2| Vec3::new(point.x, 0.0, point.y);
        let (sides, last) = (self.sides, path.len() - 1);
        let cap = if is_loop(path) { 0.0 } else { FRAC_PI_2 };
        let mut rings: Vec<_> = steps(-cap, 0.0, QUARTER_STEPS).map(|tilt| (0, tilt)).collect();
        rings.extend((1..last).map(|index| (index, 0.0)));
        rings.extend(steps(0.0, cap, QUARTER_STEPS).map(|tilt| (last, tilt)));
        self.skin(rings.len(), sides, |ring, side| {
            let (index, tilt) = rings[ring];
            let ahead = level(tangent(path, index));
            let across = Quat::from_axis_angle(ahead, around(side, sides)) * Vec3::Y;
            let normal = across * tilt.cos() + ahead * tilt.sin();
            (level(path[index]) + normal * radius, normal, colour.into())
        })
    }
}

/// In radians.
fn around(side: usize, sides: usize) -> f32 {
    side as f32 / sides as f32 * TAU
}

/// `count + 1` evenly spaced values, both ends included.
pub fn steps(from: f32, to: f32, count: usize) -> impl Iterator<Item = f32> {
    (0..=count).map(move |step| from.lerp(to, step as f32 / count as f32))
}

fn direction(latitude: f32, longitude: f32) -> Vec3 {
    let level = Vec2::from_angle(longitude) * latitude.cos();
    Vec3::new(level.x, latitude.sin(), level.y)
}

fn is_loop(path: &[Vec2]) -> bool {
    path[0].abs_diff_eq(path[path.len() - 1], 1e-4)
}

fn tangent(path: &[Vec2], index: usize) -> Vec2 {
    let last = path.len() - 1;
    let (before, after) = match is_loop(path) && (index == 0 || index == last) {
        true => (last - 1, 1),
        false => (index.saturating_sub(1), last.min(index + 1)),
    };
    (path[after] - path[before]).normalize()
}
