//! What grows on top of the slab, behind the line of play. It goes when its ground does.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};

use super::palette::Palette;
use super::slab::{BACK, LandHistory};
use crate::shell::diorama::MeshBuilder;
use crate::shell::diorama::scenery::*;
use crate::worms::sim::{Contour, Map, Match};

/// Nothing grows on ground whose normal points up less than this.
const GENTLE_SLOPE: f32 = 0.72;
const HEADROOM: f32 = 1.6;

pub(super) fn grow(game: &Match, contour: &Contour, history: &LandHistory) -> MeshBuilder {
    let (map, terrain) = (game.setup().map, game.terrain());
    let Palette { turf, foliage, blossom, .. } = Palette::of(map);
    let flora = Flora { turf, foliage, blossom };
    let mut builder = MeshBuilder::new(8);
    for &[spot, _] in &contour.outline {
        let surface = history.surface_at(spot);
        if surface.outward.y < GENTLE_SLOPE || surface.from_crater < 0.5 || spot.y < game.water() {
            continue;
        }
        // Seeded by the place, so that rebuilding a chunk moves nothing.
        let seed = u64::from(spot.x.to_bits()) << 32 | u64::from(spot.y.to_bits());
        let mut dice = rand_pcg::Pcg32::seed_from_u64(seed);
        let open_above = terrain.original().distance(spot + Vec2::Y * 2.0 * HEADROOM) > HEADROOM;
        let (plant, nearest): (Plant, f32) = match (dice.random_range(0..100), map) {
            (0..2, Map::Hills) if open_above => (tree, -1.9),
            (0..2, Map::Islands) if open_above => (palm, -1.9),
            (0..3, Map::Caverns) => (toadstool, -1.6),
            (3..6, Map::Caverns) => (crystals, -1.2),
            (3..5, _) => (bush, -1.4),
            (6..8, _) => (stone, -0.9),
            (8..13, _) => (flower, -0.7),
            (13..26, _) => (tuft, -0.6),
            _ => continue,
        };
        builder.place =
            Transform::from_translation(spot.extend(dice.random_range(BACK + 0.3..nearest)))
                .with_rotation(Quat::from_rotation_y(dice.random_range(0.0..TAU)))
                .with_scale(Vec3::splat(dice.random_range(0.75..1.2)));
        plant(&mut builder, &flora);
    }
    builder
}
