//! Places on the map that are worth getting to, whether or not there is a way.

use bevy::math::Vec2;
use worms_sim::{Match, PropKind, Worm};

use crate::situation::Situation;

/// Metres to either side of an enemy.
const RANGES: [f32; 3] = [1.2, 7.0, 14.0];
/// Metres along the way to an enemy that is further than that.
const STAGES: [f32; 3] = [9.0, 22.0, 40.0];
/// In metres: a site is this far above the water and below the top of the map.
const MARGIN: f32 = 2.0;
/// High ground is looked for in this many columns, across the whole map.
const COLUMNS: u8 = 24;
const HEIGHTS_TRIED: usize = 6;

fn ledges_at(game: &Match, x: f32) -> Vec<Vec2> {
    game.terrain().ledges(x, Worm::RADIUS, game.water() + MARGIN, game.terrain().size().y - MARGIN)
}

pub(crate) fn sites_round(game: &Match, enemy: Vec2) -> impl Iterator<Item = Vec2> {
    let columns = RANGES.into_iter().flat_map(move |range| [enemy.x - range, enemy.x + range]);
    columns.flat_map(|x| ledges_at(game, x))
}

/// Highest first.
pub(crate) fn high_ground(game: &Match) -> Vec<Vec2> {
    let width = game.terrain().size().x / f32::from(COLUMNS);
    let columns = (0..COLUMNS).map(|column| (f32::from(column) + 0.5) * width);
    let mut tops: Vec<_> = columns.filter_map(|x| ledges_at(game, x).first().copied()).collect();
    tops.sort_by(|a, b| b.y.total_cmp(&a.y));
    tops
}

/// Crates, places by the nearest enemies and on the way there, and high ground in a flood.
pub(super) fn goals(game: &Match, situation: &Situation) -> Vec<Vec2> {
    let me = situation.me.position;
    let crates = situation.props.iter().filter(|prop| matches!(prop.kind, PropKind::Crate(_)));
    let mut goals: Vec<_> = crates.map(|prop| prop.position).collect();
    if game.rounds_to_sudden_death() == 0 {
        let mut higher = high_ground(game);
        higher.retain(|top| top.y > me.y + MARGIN);
        higher.sort_by(|a, b| a.distance(me).total_cmp(&b.distance(me)));
        goals.extend(higher.into_iter().take(HEIGHTS_TRIED));
    }
    let enemies = situation.enemies_by_distance(me);
    goals.extend(enemies.iter().take(2).flat_map(|&enemy| sites_round(game, enemy)));
    if let Some(offset) = enemies.first().map(|enemy| enemy.x - me.x) {
        let stages = STAGES.into_iter().filter(|&stage| stage < offset.abs());
        goals.extend(stages.flat_map(|stage| ledges_at(game, me.x + stage.copysign(offset))));
    }
    goals
}
