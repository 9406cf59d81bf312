//! Lays out a new match: the land, the teams in groups or mixed, and the mines and barrels.

use std::sync::Arc;

use bevy::math::Vec2;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::snapshot::Snapshot;
use crate::basics::{Dice, TeamId, WormId};
use crate::bodies::{Aim, Facing, MINE_TRIGGER_RANGE, Placed, PropKind, Worm};
use crate::rules::{MatchSetup, Rules};
use crate::terrain::{Field, Map, SEA_LEVEL, Terrain, landscape};

/// In metres. Widths are rounded up to whole chunks.
const BASE_WIDTH: f32 = 56.0;
const WIDTH_PER_WORM: f32 = 2.5;
const WIDTH_STEP: f32 = 8.0;
/// Nothing starts closer to the water than this, in metres.
const DRY_MARGIN: f32 = 2.0;
/// Nothing starts higher in a cavern, in metres: no shot could reach a niche in the roof.
const CAVERN_GALLERY: f32 = 25.5;
/// The gaps between worms, in metres: the widest that leaves room for all of them is used.
const WORM_SPACINGS: [f32; 6] = [6.0, 4.5, 3.5, 2.5, 1.8, CLOSEST_SPACING];
const CLOSEST_SPACING: f32 = 1.3;
const PROP_SPACING: f32 = MINE_TRIGGER_RANGE + 1.2;

pub(crate) fn deploy(setup: &MatchSetup) -> (Terrain, Snapshot) {
    let mut dice = Pcg32::seed_from_u64(setup.seed);
    let Site { terrain, ledges, mut stands } = find_site(setup, &mut dice);
    stands.sort_by(|a, b| a.x.total_cmp(&b.x));
    let mut teams: Vec<_> = setup.team_ids().collect();
    teams.shuffle(&mut dice);
    if teams.len() == 2 {
        // In a duel the first shot is a real advantage, paid for with the side nearer the sea.
        let mean_x = stands.iter().map(|stand| stand.x).sum::<f32>() / stands.len() as f32;
        let left_is_nearer_the_sea = mean_x < terrain.size().x / 2.0;
        teams = if left_is_nearer_the_sea {
            vec![TeamId(0), TeamId(1)]
        } else {
            vec![TeamId(1), TeamId(0)]
        };
    }
    if setup.rules.mixed_placement {
        stands = mixed(stands, teams.len(), &mut dice);
    }

    let mut worms = Vec::new();
    for (team, group) in teams.into_iter().zip(stands.chunks_mut(setup.worms_per_team.into())) {
        group.shuffle(&mut dice);
        worms.extend((0..).zip(group).map(|(place, &mut stand)| {
            let inland = Facing::toward(terrain.size().x / 2.0 - stand.x);
            Placed::at_rest(
                Worm::new(WormId::new(team, place), setup.rules.health, inland, Aim::AT_EASE),
                stand,
            )
        }));
    }
    worms.sort_by_key(|worm| worm.id);

    let mut opening = Snapshot::first(setup, worms, Dice(dice));
    scatter_props(&setup.rules, &terrain, &ledges, stands, &mut opening);
    (terrain, opening)
}

/// Reorders stands that run from left to right, so that each team's group has one in every stretch
/// of the map.
fn mixed(mut stands: Vec<Vec2>, teams: usize, dice: &mut Pcg32) -> Vec<Vec2> {
    stands.chunks_mut(teams).for_each(|stretch| stretch.shuffle(dice));
    (0..teams).flat_map(|team| stands.iter().skip(team).step_by(teams)).copied().collect()
}

struct Site {
    terrain: Terrain,
    /// Everywhere that a worm could start, shuffled.
    ledges: Vec<Vec2>,
    /// One for each worm.
    stands: Vec<Vec2>,
}

/// In metres.
pub fn usual_width(worms: usize) -> f32 {
    ((BASE_WIDTH + WIDTH_PER_WORM * worms as f32) / WIDTH_STEP).ceil() * WIDTH_STEP
}

/// With any seed. At twice the closest spacing, no stand that is chosen rules out two of these.
pub fn has_room_for(worms: usize, land: &Arc<Field>) -> bool {
    let (mut stands, ledges) = (Vec::new(), dry_ledges(&Terrain::new(land.clone()), land.size().y));
    add_spaced(&mut stands, &ledges, 2.0 * CLOSEST_SPACING, worms);
    stands.len() == worms
}

fn dry_ledges(terrain: &Terrain, ceiling: f32) -> Vec<Vec2> {
    terrain.open_ledges(Worm::RADIUS, SEA_LEVEL + DRY_MARGIN, ceiling)
}

/// Tries land until some has room for every worm, which the first nearly always has.
fn find_site(setup: &MatchSetup, dice: &mut Pcg32) -> Site {
    let worms = setup.worm_count();
    let mut width = usual_width(worms);
    let mut own_land = setup.own_map.as_ref().map(|own| own.land.clone());
    loop {
        let is_cavern = own_land.is_none() && setup.map == Map::Caverns;
        let made = || Arc::new(landscape(setup.map, width, dice.random()));
        let terrain = Terrain::new(own_land.take().unwrap_or_else(made));
        let mut ledges =
            dry_ledges(&terrain, if is_cavern { CAVERN_GALLERY } else { terrain.size().y });
        ledges.shuffle(dice);
        for spacing in WORM_SPACINGS {
            let mut stands = Vec::new();
            add_spaced(&mut stands, &ledges, spacing, worms);
            if stands.len() == worms {
                return Site { terrain, ledges, stands };
            }
        }
        width += WIDTH_STEP;
    }
}

/// Adds ledges that are at least `spacing` from all that is `taken`, until there are `total`.
fn add_spaced(taken: &mut Vec<Vec2>, ledges: &[Vec2], spacing: f32, total: usize) {
    for &ledge in ledges {
        if taken.len() < total && taken.iter().all(|other| other.distance(ledge) >= spacing) {
            taken.push(ledge);
        }
    }
}

fn scatter_props(
    rules: &Rules,
    terrain: &Terrain,
    ledges: &[Vec2],
    mut taken: Vec<Vec2>,
    opening: &mut Snapshot,
) {
    for (kind, width_each) in
        [(PropKind::Barrel, rules.metres_per_barrel), (PropKind::Mine, rules.metres_per_mine)]
    {
        let Some(width_each) = width_each else { continue };
        let before = taken.len();
        add_spaced(
            &mut taken,
            ledges,
            PROP_SPACING,
            before + (terrain.size().x / width_each) as usize,
        );
        for &ledge in &taken[before..] {
            if let Some((position, _)) = terrain.drop_ball(ledge, kind.radius(), SEA_LEVEL) {
                opening.add_prop(kind, position);
            }
        }
    }
}
