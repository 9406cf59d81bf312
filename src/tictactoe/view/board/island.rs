//! What a board stands on: a plinth on a grassy island.

use bevy::prelude::*;

use super::Board;

use super::kit::{Kit, PANE_THICKNESS, TILE_THICKNESS};
use super::layout::{TRAY_HEIGHT, TRAY_SLOT_WIDTH, tray_depth};
use super::model::Model;
use super::palette::*;

use crate::shell::theme;
use crate::tictactoe::rules::{Side, Variant};

/// The height of the grass.
const GROUND: f32 = -0.55;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_island);
}

fn spawn_island(
    added: On<Add, Board>,
    boards: Query<&Board>,
    kit: Res<Kit>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut commands: Commands,
) -> Result {
    let island = Mesh3d(meshes.add(island(boards.get(added.entity)?.variant())));
    commands.spawn((island, MeshMaterial3d(kit.painted.clone()), ChildOf(added.entity)));
    Ok(())
}

fn island(variant: Variant) -> Mesh {
    let width = variant.geometry().width as f32;
    let radius = if variant == Variant::Numerical { 3.75 } else { 0.72 * width + 0.85 };
    let mut model = Model::default();
    add_land(&mut model, radius);
    add_plants(&mut model, radius);

    let mut slab = |z: f32, size: Vec2, top: f32, colour| {
        // It reaches as far under the grass as above it, which hides its rounded foot.
        let size = Vec3::new(size.x, 2.0 * (top - GROUND), size.y);
        model.rounded_box(Vec3::new(0.0, GROUND, z), size, 0.13, colour);
    };
    slab(0.0, Vec2::splat(width + 0.62), GROUND + 0.16, DARK_WOOD);
    let tiles = if variant.geometry().is_flat() { TILE_THICKNESS } else { PANE_THICKNESS };
    slab(0.0, Vec2::splat(width + 0.36), -0.55 * tiles, WOOD);
    for side in Side::BOTH.into_iter().filter(|_| variant == Variant::Numerical) {
        let size = Vec2::new(5.0 * TRAY_SLOT_WIDTH + 0.1, 0.86);
        slab(tray_depth(side), size + 0.16, GROUND + 0.16, DARK_WOOD);
        slab(tray_depth(side), size, TRAY_HEIGHT, theme::SAND);
    }
    model.finish()
}

fn add_land(model: &mut Model, radius: f32) {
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
    model.lathe(
        Vec3::Y * GROUND,
        &profile.map(|(inward, down, colour)| (radius - inward, -down, colour)),
    );
}

/// They stand clear of the plinth's corners, and the trees keep to the back.
fn add_plants(model: &mut Model, radius: f32) {
    let at = |degrees: f32, inward: f32| {
        let level = Vec2::from_angle(degrees.to_radians()) * (radius - inward);
        Vec3::new(level.x, GROUND, level.y)
    };
    let leafy = |shade: usize| [SHADED_GRASS.darker(0.04), FOLIAGE[shade % 2]];
    let trees = [(186.0, 0.85), (201.0, 0.62), (341.0, 0.66), (356.0, 0.9)];
    for (shade, (degrees, size)) in trees.into_iter().enumerate() {
        let foot = at(degrees, 0.5);
        model.ball(foot, Vec3::new(0.36, 0.012, 0.3) * size, [SHADED_GRASS; 2]);
        model.rounded_box(foot, Vec3::new(0.13, 0.9, 0.13) * size, 0.05 * size, DARK_WOOD);
        for (height, girth) in [(0.56, 0.35), (0.84, 0.27), (1.06, 0.17)] {
            let radii = Vec3::new(1.0, 0.8, 1.0) * girth * size;
            model.ball(foot + Vec3::Y * height * size, radii, leafy(shade));
        }
    }
    let bushes =
        [(15.0, 0.19), (21.0, 0.13), (164.0, 0.2), (171.0, 0.14), (262.0, 0.2), (282.0, 0.15)];
    for (shade, (degrees, size)) in bushes.into_iter().enumerate() {
        model.ball(at(degrees, 0.42) + Vec3::Y * 0.08, Vec3::splat(size), leafy(shade));
    }
    for (degrees, size) in [(7.0, 0.09), (107.0, 0.13), (111.0, 0.08), (272.0, 0.1)] {
        let radii = Vec3::new(1.3, 0.8, 1.0) * size;
        model.ball(at(degrees, 0.38), radii, [STONE.darker(0.2), STONE]);
    }
    let flowers = [28.0, 67.0, 73.0, 82.0, 96.0, 118.0, 152.0, 156.0, 248.0, 294.0];
    for (index, degrees) in flowers.into_iter().enumerate() {
        let middle = at(degrees, 0.3 + 0.12 * (index % 3) as f32) + Vec3::Y * 0.04;
        model.ball(middle + Vec3::Y * 0.015, Vec3::splat(0.032), [theme::GOLD; 2]);
        for petal in 0..5 {
            let outward =
                Quat::from_rotation_y(petal as f32 * std::f32::consts::TAU / 5.0) * Vec3::X;
            model.ball(middle + 0.052 * outward, Vec3::new(0.034, 0.015, 0.034), [CLOUD; 2]);
        }
    }
}
