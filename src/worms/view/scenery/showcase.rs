//! A small island in a sunlit sea, for showing something off outside a match.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use shell::diorama::scenery::{Flora, Plant, bush, daisy, flower, palm, stone, tuft};
use shell::diorama::{MeshBuilder, SKY, clay, scenery, tint, untinted};
use shell::theme::rgb;
use worms_sim::Theme;

use super::islet::open_sea;
use super::palette::Palette;

/// The islet is modelled to the scale of a worm, and drawn this much larger: the sea's ripples are
/// sized for a far camera.
pub const SHOWCASE_SCALE: f32 = 5.0;
/// The height of its grass, before that scaling.
pub const SHOWCASE_GRASS: f32 = 0.42;
const BEACH: Color = rgb(0xFAE19A);
/// In the world's metres.
const SKY_DEPTH: f32 = -34.0;
const FAR: f32 = 400.0;
/// The x, y and size of each.
const CLOUDS: [(f32, f32, f32); 5] =
    [(-31.0, 7.5, 1.0), (-17.0, 10.0, 0.8), (-2.0, 13.0, 0.6), (11.0, 8.5, 0.8), (27.0, 14.0, 1.2)];
/// The x, half width and height of each far hill, and how far it has faded into the horizon.
const HILLS: [(f32, f32, f32, f32); 5] = [
    (-38.0, 13.0, 3.4, 0.3),
    (-16.0, 9.0, 2.4, 0.3),
    (-6.0, 12.0, 3.6, 0.6),
    (16.0, 9.0, 2.8, 0.35),
    (28.0, 14.0, 4.4, 0.6),
];

/// Returns the islet. It, the sea and the sky are each spawned with `lifetime`.
pub fn spawn_showcase(world: &mut World, lifetime: impl Bundle + Clone) -> Entity {
    let palette = Palette::of(Theme::Meadow);
    let mut meshes = world.resource_mut::<Assets<Mesh>>();
    let [land, sky, cloud] =
        [land(&palette), sky(&palette), scenery::cloud()].map(|mesh| meshes.add(mesh));
    open_sea(world.spawn(lifetime.clone()));
    let mut sky = world.spawn((lifetime.clone(), Mesh3d(sky), MeshMaterial3d(SKY)));
    for (x, y, size) in CLOUDS {
        let place =
            Transform::from_xyz(x, y, SKY_DEPTH + 3.0).with_scale(vec3(1.15, 0.9, 0.6) * size);
        sky.with_child((
            clay(&cloud, tint(palette.cloud, scenery::CLOUD_GLOW)),
            place,
            NotShadowCaster,
        ));
    }
    let size = Transform::from_scale(Vec3::splat(SHOWCASE_SCALE));
    world.spawn((lifetime, clay(&land, untinted()), size)).id()
}

fn land(palette: &Palette) -> Mesh {
    let &Palette { turf, foliage, blossom, strata: [deep, soil, _], .. } = palette;
    let profile = [
        // The middle is in the shade of what stands there.
        (0.0, SHOWCASE_GRASS, turf.darker(0.12)),
        (0.7, SHOWCASE_GRASS, turf.darker(0.1)),
        (1.3, SHOWCASE_GRASS, turf),
        (1.42, SHOWCASE_GRASS - 0.02, turf),
        (1.48, SHOWCASE_GRASS - 0.08, turf),
        (1.45, SHOWCASE_GRASS - 0.15, foliage),
        (1.39, SHOWCASE_GRASS - 0.16, deep),
        (1.41, 0.1, soil),
        (1.42, 0.09, BEACH),
        (1.62, 0.03, BEACH),
        (1.63, 0.02, Color::WHITE),
        (1.72, -0.005, Color::WHITE),
    ];
    let mut builder = MeshBuilder::new(56);
    builder.lathe(Vec3::ZERO, &profile);
    builder.sides = 16;
    // Each with its bearing in degrees, where 90 is the front, its distance and its size.
    let plants: [(Plant, f32, f32, f32); 11] = [
        (palm, 218.0, 1.25, 0.56),
        (bush, 285.0, 1.2, 0.55),
        (stone, 12.0, 1.25, 0.55),
        (stone, 135.0, 1.22, 0.4),
        (flower, 175.0, 1.25, 0.7),
        (flower, 28.0, 1.15, 0.6),
        (daisy, 62.0, 1.05, 0.42),
        (daisy, 105.0, 1.2, 0.36),
        (tuft, 45.0, 1.28, 0.5),
        (tuft, 82.0, 1.3, 0.4),
        (tuft, 155.0, 1.3, 0.5),
    ];
    for (plant, degrees, distance, size) in plants {
        let level = Vec2::from_angle(degrees.to_radians()) * distance;
        builder.place = Transform::from_xyz(level.x, SHOWCASE_GRASS, level.y)
            .with_rotation(Quat::from_rotation_y(-degrees.to_radians()))
            .with_scale(Vec3::splat(size));
        plant(&mut builder, &Flora { turf, foliage, blossom });
    }
    builder.finish()
}

fn sky(palette: &Palette) -> Mesh {
    let &Palette { horizon, zenith, hills, .. } = palette;
    let mut builder = MeshBuilder::new(48);
    for (x, half_width, height, haze) in HILLS {
        let centre = vec3(x, 0.0, SKY_DEPTH + 1.0 - haze);
        builder.egg(centre, vec3(half_width, height, 0.1), hills.mix(&horizon, haze));
    }
    let bands = [(0.0, horizon), (7.0, horizon.mix(&zenith, 0.55)), (20.0, zenith), (FAR, zenith)];
    scenery::sky(&mut builder, (-FAR, FAR), SKY_DEPTH, &bands);
    builder.finish()
}
