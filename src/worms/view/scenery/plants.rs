//! What grows on top of the slab, behind the line of play. It goes when its ground does.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};

use super::palette::Palette;
use super::slab::{BACK, Survey};
use crate::shell::theme::{self, rgb};
use crate::worms::sim::{Contour, Map, Match};
use crate::worms::view::kit::Kit;

const BARK: Color = rgb(0x8A5A3A);
const STONE: Color = rgb(0xB9B2AC);
/// Nothing grows on ground whose normal points up less than this.
const GENTLE_SLOPE: f32 = 0.72;
const HEADROOM: f32 = 1.6;

pub(super) fn grow(game: &Match, contour: &Contour, survey: &Survey) -> Kit {
    let (map, terrain) = (game.settings().map, game.terrain());
    let palette = Palette::of(map);
    let mut kit = Kit::new(8);
    for &[spot, _] in &contour.outline {
        let sounding = survey.sound(spot);
        if sounding.outward.y < GENTLE_SLOPE || sounding.from_crater < 0.5 || spot.y < game.water()
        {
            continue;
        }
        // Seeded by the place, so that rebuilding a chunk moves nothing.
        let seed = u64::from(spot.x.to_bits()) << 32 | u64::from(spot.y.to_bits());
        let mut dice = rand_pcg::Pcg32::seed_from_u64(seed);
        let open_above = terrain.original().distance(spot + Vec2::Y * 2.0 * HEADROOM) > HEADROOM;
        let (plant, nearest): (fn(&mut Kit, &Palette), f32) = match (dice.random_range(0..100), map)
        {
            (0..2, Map::Hills) if open_above => (tree, -1.9),
            (0..2, Map::Islands) if open_above => (palm, -1.9),
            (0..3, Map::Caverns) => (toadstool, -1.6),
            (3..6, Map::Caverns) => (crystals, -1.2),
            (3..5, _) => (bush, -1.4),
            (6..8, _) => (stones, -0.9),
            (8..13, _) => (flower, -0.7),
            (13..26, _) => (tuft, -0.6),
            _ => continue,
        };
        kit.place =
            Transform::from_translation(spot.extend(dice.random_range(BACK + 0.3..nearest)))
                .with_rotation(Quat::from_rotation_y(dice.random_range(0.0..TAU)))
                .with_scale(Vec3::splat(dice.random_range(0.75..1.2)));
        plant(&mut kit, &palette);
    }
    kit
}

fn tree(kit: &mut Kit, palette: &Palette) {
    kit.tube(
        &[(vec3(0.0, -0.2, 0.0), 0.2), (vec3(0.05, 0.6, 0.0), 0.13), (Vec3::Y * 1.6, 0.1)],
        BARK,
    );
    kit.ball(vec3(0.0, 2.2, 0.0), 0.85, palette.foliage.lighter(0.04));
    kit.ball(vec3(0.55, 1.7, 0.2), 0.58, palette.foliage);
    kit.ball(vec3(-0.55, 1.75, -0.15), 0.62, palette.foliage);
}

fn palm(kit: &mut Kit, palette: &Palette) {
    let crown = vec3(0.45, 2.5, 0.0);
    kit.tube(&[(Vec3::Y * -0.2, 0.18), (vec3(0.08, 1.2, 0.0), 0.12), (crown, 0.09)], BARK);
    let trunk = kit.place;
    for frond in 0..6u8 {
        let turn =
            Quat::from_rotation_y(f32::from(frond) / 6.0 * TAU) * Quat::from_rotation_z(-0.35);
        kit.place = trunk * Transform::from_translation(crown).with_rotation(turn);
        kit.egg(vec3(0.6, 0.1, 0.0), vec3(0.7, 0.09, 0.24), palette.foliage);
    }
}

fn toadstool(kit: &mut Kit, palette: &Palette) {
    kit.tube(&[(Vec3::Y * -0.2, 0.2), (vec3(0.05, 0.85, 0.0), 0.11)], theme::CREAM);
    kit.egg(vec3(0.05, 0.9, 0.0), vec3(0.6, 0.3, 0.6), palette.foliage);
}

fn crystals(kit: &mut Kit, palette: &Palette) {
    for tip in [vec3(0.05, 0.95, 0.0), vec3(0.45, 0.55, 0.0), vec3(-0.35, 0.45, 0.0)] {
        kit.tube(&[(Vec3::Y * -0.1, 0.07), (tip * 0.7, 0.14), (tip, 0.0)], palette.blossom);
    }
}

fn bush(kit: &mut Kit, palette: &Palette) {
    kit.ball(vec3(0.0, 0.15, 0.0), 0.42, palette.foliage);
    kit.ball(vec3(0.42, 0.05, 0.1), 0.3, palette.foliage);
}

fn stones(kit: &mut Kit, _: &Palette) {
    kit.egg(Vec3::ZERO, vec3(0.26, 0.17, 0.2), STONE);
}

fn flower(kit: &mut Kit, palette: &Palette) {
    let head = vec3(0.04, 0.34, 0.0);
    kit.spike(Vec3::ZERO, head, 0.03, palette.foliage);
    kit.ball(head, 0.085, palette.blossom);
}

fn tuft(kit: &mut Kit, palette: &Palette) {
    for tip in [vec3(0.0, 0.32, 0.0), vec3(0.15, 0.24, 0.0), vec3(-0.14, 0.22, 0.0)] {
        kit.spike(Vec3::Y * -0.05, tip, 0.055, palette.turf.mix(&palette.foliage, 0.4));
    }
}
