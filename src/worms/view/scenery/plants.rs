//! What grows on top of the slab, behind the line of play, and what lies buried in its face. Each
//! goes when its ground does.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use shell::diorama::MeshBuilder;
use shell::diorama::scenery::Flora;
use worms_sim::{Chunk, Contour, Match};

use super::dressing::Dressing;
use super::palette::Palette;
use super::slab::{BACK, FACE, LandHistory};

/// Nothing grows on ground whose normal points up less than this.
const GENTLE_SLOPE: f32 = 0.72;
/// All in metres.
const HEADROOM: f32 = 1.6;
/// A chunk has room for a relic in each square of this side.
const PLOT: f32 = 4.0;
const RELIC_COVER: f32 = 1.3;
const RELIC_CHANCE: f64 = 0.45;

/// Seeded by the place, so that rebuilding a chunk moves nothing.
fn dice_at(spot: Vec2, game: &Match) -> Pcg32 {
    let place = u64::from(spot.x.to_bits()) << 32 | u64::from(spot.y.to_bits());
    Pcg32::seed_from_u64(place ^ game.setup().seed)
}

/// Anything there would shine out of the dark in which a roof ends.
fn is_in_roof(spot: Vec2, game: &Match) -> bool {
    spot.y > game.terrain().size().y * 0.6 && game.terrain().original().is_roofed()
}

pub(super) fn grow(
    builder: &mut MeshBuilder,
    game: &Match,
    contour: &Contour,
    history: &LandHistory,
) {
    let theme = game.setup().theme();
    let (Palette { turf, foliage, blossom, .. }, dressing) =
        (Palette::of(theme), Dressing::of(theme));
    for &[spot, _] in &contour.outline {
        let surface = history.surface_at(spot);
        let is_bare = surface.from_crater < 0.5 || spot.y < game.water() || is_in_roof(spot, game);
        if surface.outward.y < GENTLE_SLOPE || is_bare {
            continue;
        }
        let mut dice = dice_at(spot, game);
        let is_open =
            game.terrain().original().distance(spot + Vec2::Y * 2.0 * HEADROOM) > HEADROOM;
        let (kinds, nearest, size) = match dice.random_range(0..100) {
            0..3 if is_open => (dressing.tall, -2.3, 1.25),
            3..7 => (dressing.low, -1.3, 1.0),
            7..24 => (dressing.tiny, -0.7, 1.0),
            _ => continue,
        };
        builder.place =
            Transform::from_translation(spot.extend(dice.random_range(BACK + 0.3..nearest)))
                .with_rotation(Quat::from_rotation_y(dice.random_range(-0.7..0.7)))
                .with_scale(Vec3::splat(size * dice.random_range(0.75..1.2)));
        // The first of each pair is the commoner.
        kinds[usize::from(dice.random_bool(0.3))](builder, &Flora { turf, foliage, blossom });
    }
}

pub(super) fn bury(builder: &mut MeshBuilder, game: &Match, chunk: Chunk) {
    let (theme, terrain) = (game.setup().theme(), game.terrain());
    let (palette, relics) = (Palette::of(theme), Dressing::of(theme).buried);
    for plot in [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 1.0)] {
        let corner = chunk.bounds().min + plot * PLOT;
        let mut dice = dice_at(corner, game);
        let spot = corner + Vec2::from([(); 2].map(|()| dice.random_range(1.0..PLOT - 1.0)));
        let is_built_on =
            terrain.original().landmarks().iter().any(|it| it.bounds().contains(spot));
        let is_covered = terrain.distance(spot) < -RELIC_COVER;
        if dice.random_bool(RELIC_CHANCE) && is_covered && !is_built_on && !is_in_roof(spot, game) {
            builder.place = Transform::from_translation(spot.extend(FACE))
                .with_rotation(Quat::from_rotation_z(dice.random_range(-0.1..0.1) * TAU))
                .with_scale(vec3(1.0, 1.0, 0.7) * dice.random_range(0.7..1.0));
            relics[dice.random_range(0..relics.len())](builder, &palette);
        }
    }
}
