//! A small island in a theme's colours, and a sea to put it in.

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};
use shell::diorama::scenery::{Flora, flower, stone};
use shell::diorama::{MeshBuilder, Paint, WATER, WaterMaterial};
use shell::theme;
use shell::theme::rgb;
use worms_sim::Theme;

use super::dressing::Dressing;
use super::palette::Palette;

/// The height of its turf, in metres.
pub const ISLET_TOP: f32 = 1.3;
const BEACH: Color = rgb(0xF7E3AE);
const SHALLOWS: Color = rgb(0x7FDBDB);
const SEA_REACH: f32 = 400.0;

pub fn islet(theme: Theme, seed: u64) -> Mesh {
    let Palette { turf, foliage, blossom, strata: [deep, middle, high], .. } = Palette::of(theme);
    let mut dice = rand_pcg::Pcg32::seed_from_u64(seed);
    let mut builder = MeshBuilder::new(28);
    let profile = [
        (0.0, ISLET_TOP, turf),
        (2.3, ISLET_TOP, turf),
        (2.6, ISLET_TOP - 0.12, turf),
        (2.65, ISLET_TOP - 0.35, turf.darker(0.1)),
        (2.5, ISLET_TOP - 0.4, high),
        (2.55, 0.6, middle),
        (2.7, 0.3, deep),
        (2.75, 0.28, BEACH),
        (3.3, 0.08, BEACH),
        (3.35, 0.06, theme::CREAM),
        (3.5, 0.05, SHALLOWS),
        (3.9, 0.03, SHALLOWS),
    ];
    builder.lathe(Vec3::ZERO, &profile);
    // A lower lobe at each side keeps it from being round.
    for side in [-1.0, 1.0] {
        let size = dice.random_range(0.45..0.7);
        builder.place = Transform::from_xyz(side * 2.0, 0.0, dice.random_range(-1.6..1.2))
            .with_scale(vec3(size, size + 0.1, size));
        builder.lathe(Vec3::ZERO, &profile);
    }
    let Dressing { tall: [tall, _], low: [low, _], .. } = Dressing::of(theme);
    builder.sides = 10;
    // The tall ones keep to the back.
    for (plant, degrees) in
        [(tall, 205.0), (tall, 310.0), (low, 250.0), (low, 150.0), (stone, 50.0), (flower, 110.0)]
    {
        let level =
            Vec2::from_angle(f32::to_radians(degrees + dice.random_range(-15.0..15.0))) * 1.9;
        builder.place = Transform::from_xyz(level.x, ISLET_TOP, level.y)
            .with_scale(Vec3::splat(dice.random_range(0.8..1.15)));
        plant(&mut builder, &Flora { turf, foliage, blossom });
    }
    builder.finish()
}

/// A command that makes an entity a sea with no shore.
pub fn open_sea(mut entity: EntityWorldMut) {
    let Palette { far_water, near_water, .. } = Palette::of(Theme::Lagoon);
    if let Some(mut water) = entity.resource_mut::<Assets<WaterMaterial>>().get_mut(&WATER) {
        *water =
            WaterMaterial { far: far_water.mix(&near_water, 0.55).into(), near: near_water.into() };
    }
    let mut builder = MeshBuilder::flat();
    let corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)];
    builder.polygon(corners.map(|(x, z)| (vec3(x, 0.0, z) * SEA_REACH, Vec3::Y, Paint::TINT)));
    let sheet = entity.resource_mut::<Assets<Mesh>>().add(builder.finish());
    entity.insert((Mesh3d(sheet), MeshMaterial3d(WATER)));
}
