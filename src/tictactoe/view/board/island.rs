//! What a board stands on: a plinth on a grassy island.

use bevy::prelude::*;
use shell::diorama::scenery::{Flora, Plant, bush, daisy, fir, stone};
use shell::diorama::{CLAY, MeshBuilder};
use shell::theme;
use tictactoe_game::rules::{Side, Variant};

use super::Board;
use super::layout::{TRAY_HEIGHT, TRAY_SLOT_WIDTH, tray_depth, width_of};
use super::palette::*;
use super::parts::{PANE_THICKNESS, TILE_THICKNESS};

/// The height of the grass.
const GROUND: f32 = -0.55;
/// Widths of a tile, for each metre of a plant of size 1.
const PLANT_SCALE: f32 = 0.34;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_island);
}

fn spawn_island(
    added: On<Add, Board>,
    boards: Query<&Board>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) -> Result {
    let island = Mesh3d(meshes.add(island(boards.get(added.entity)?.variant())));
    commands.spawn((island, MeshMaterial3d(CLAY), ChildOf(added.entity)));
    Ok(())
}

fn island(variant: Variant) -> Mesh {
    let width = width_of(variant);
    let radius = if variant == Variant::Numerical { 3.75 } else { 0.72 * width + 0.85 };
    let mut builder = MeshBuilder::new(56);
    add_land(&mut builder, radius);

    let mut slab = |z: f32, size: Vec2, top: f32, colour| {
        // It reaches as far under the grass as above it, which hides its rounded foot.
        let size = Vec3::new(size.x, 2.0 * (top - GROUND), size.y);
        builder.rounded_box(Vec3::new(0.0, GROUND, z), size, 0.13, colour);
    };
    slab(0.0, Vec2::splat(width + 0.62), GROUND + 0.16, DARK_WOOD);
    let tiles = if variant.geometry().is_flat() { TILE_THICKNESS } else { PANE_THICKNESS };
    // In `ultimate` it is dark, to part the small boards that lie on it.
    let (depth, wood) = if variant == Variant::Ultimate { (1.0, DARK_WOOD) } else { (0.55, WOOD) };
    slab(0.0, Vec2::splat(width + 0.36), -depth * tiles, wood);
    for side in Side::BOTH.into_iter().filter(|_| variant == Variant::Numerical) {
        let size = Vec2::new(5.0 * TRAY_SLOT_WIDTH + 0.1, 0.86);
        slab(tray_depth(side), size + 0.16, GROUND + 0.16, DARK_WOOD);
        slab(tray_depth(side), size, TRAY_HEIGHT, theme::SAND);
    }
    add_plants(&mut builder, radius, if variant == Variant::Ultimate { 1.9 } else { 1.0 });
    builder.finish()
}

fn add_land(builder: &mut MeshBuilder, radius: f32) {
    let [soil, sand, clay] = SOIL;
    // (Inward from the rim, down from the grass, colour.) The dark middle is the plinth's shade.
    let profile = [
        (radius, 0.0, SHADED_GRASS),
        (0.5 * radius, 0.0, SHADED_GRASS),
        (0.2 * radius, 0.0, GRASS),
        (0.25, 0.0, GRASS),
        (0.08, 0.04, GRASS),
        (0.0, 0.14, GRASS),
        (0.02, 0.26, SHADED_GRASS),
        (0.12, 0.31, SHADED_GRASS),
        (0.13, 0.32, clay),
        (0.14, 0.6, soil),
        (0.15, 0.62, sand),
        (0.24, 0.85, sand),
        (0.25, 0.87, soil),
        (0.5, 1.25, soil),
        (0.52, 1.27, clay),
        (1.3, 1.8, clay),
        (radius, 2.3, clay),
    ];
    builder.lathe(
        Vec3::Y * GROUND,
        &profile.map(|(inward, down, colour)| (radius - inward, -down, colour)),
    );
}

/// They stand clear of the plinth's corners, and the trees keep to the back.
fn add_plants(builder: &mut MeshBuilder, radius: f32, scale: f32) {
    builder.sides = 16;
    let mut grow = |plant: Plant, index: usize, (degrees, inward): (f32, f32), size: f32| {
        let level = Vec2::from_angle(degrees.to_radians()) * (radius - inward * scale);
        builder.place = Transform::from_xyz(level.x, GROUND, level.y)
            .with_scale(Vec3::splat(size * scale * PLANT_SCALE));
        plant(builder, &Flora { turf: GRASS, foliage: FOLIAGE[index % 2], blossom: CLOUD });
    };
    let firs = [(186.0, 1.0), (201.0, 0.73), (341.0, 0.78), (356.0, 1.06)];
    let bushes = [(16.0, 1.4), (165.0, 1.4), (262.0, 1.4), (282.0, 1.1)];
    let stones = [(7.0, 1.3), (107.0, 1.9), (111.0, 1.2), (272.0, 1.5)];
    for (plant, inward, places) in
        [(fir as Plant, 0.5, firs), (bush, 0.45, bushes), (stone, 0.38, stones)]
    {
        for (index, (degrees, size)) in places.into_iter().enumerate() {
            grow(plant, index, (degrees, inward), size);
        }
    }
    let daisies = [28.0, 67.0, 73.0, 82.0, 96.0, 118.0, 152.0, 156.0, 248.0, 294.0];
    for (index, degrees) in daisies.into_iter().enumerate() {
        grow(daisy, index, (degrees, 0.3 + 0.12 * (index % 3) as f32), 1.15);
    }
}
