//! How dangerous a place is, and how far the worm can get from its own shot.

use bevy::math::Vec2;
use worms_sim::{Facing, Match, PropKind, Shot, Ticks, Usage, Worm};

use super::situation::{Situation, least_by};

/// Time that is lost to thinking and turning round before a retreat gets going.
pub(super) const HESITATION: Ticks = Ticks(15);

/// Exposure is counted in points of health that a place is likely to cost.
const WATER: Danger = Danger { cost: 25.0, range: 4.0 };
const EXPLOSIVE: Danger = Danger { cost: 20.0, range: 4.5 };
const FRIEND: Danger = Danger { cost: 20.0, range: 5.5 };
const ENEMY: Danger = Danger { cost: 6.0, range: 5.0 };
/// In full, for being in fire or gas.
const HAZARD_COST: f32 = 25.0;
/// In full, for each side that has water and no ground at this range.
const BRINK: Danger = Danger { cost: 14.0, range: 3.5 };
/// In full, for each line to the sky that is not blocked within this range.
const OPEN_SKY: Danger = Danger { cost: 3.0, range: 6.0 };

#[derive(Clone, Copy)]
pub(super) struct Danger {
    /// At point blank.
    pub(super) cost: f32,
    /// The metres at which it has faded to nothing.
    pub(super) range: f32,
}

impl Danger {
    pub(super) fn at(self, gap: f32) -> f32 {
        self.cost * (1.0 - gap / self.range).max(0.0)
    }
}

/// How dangerous a place is to be left in until the next turn.
pub(super) fn exposure(game: &Match, situation: &Situation, place: Vec2) -> f32 {
    let near = |danger: Danger, other: Vec2| danger.at(other.distance(place));
    let explosives = situation.props.iter().filter(|prop| !matches!(prop.kind, PropKind::Crate(_)));
    let is_in_hazard = game.hazards().iter().any(|hazard| hazard.reaches(place));
    let plain = WATER.at(place.y - game.water())
        + HAZARD_COST * f32::from(is_in_hazard)
        + explosives.map(|prop| near(EXPLOSIVE, prop.position)).sum::<f32>()
        + situation.friends().map(|friend| near(FRIEND, friend.position)).sum::<f32>();
    if !situation.skill.sees_consequences {
        return plain;
    }
    let is_brink = |side: &f32| {
        let beside = place + Vec2::new(side * BRINK.range, 1.0);
        let terrain = game.terrain();
        terrain.distance(beside) > 0.0
            && terrain.drop_ball(beside, Worm::RADIUS, game.water()).is_none()
    };
    let is_open = |slant: &f32| {
        let ray = (place, Vec2::new(*slant, 1.0).normalize());
        !situation.around(game).line_of_fire(situation.me.id, ray, OPEN_SKY.range).hits
    };
    plain
        + situation.enemies().map(|enemy| near(ENEMY, enemy.position)).sum::<f32>()
        + BRINK.cost * [-1.0, 1.0].into_iter().filter(is_brink).count() as f32
        + OPEN_SKY.cost * [-1.0, 0.0, 1.0].into_iter().filter(is_open).count() as f32
}

/// How long a retreat can walk for.
pub(super) fn horizon(game: &Match) -> Ticks {
    game.rules().retreat_time - HESITATION
}

/// For a weapon that is put down: the way to walk from its `burst`, and how far that gets in the
/// time there is to retreat.
pub(super) fn getaway(
    game: &Match,
    situation: &Situation,
    shot: &Shot,
    burst: Vec2,
) -> Option<(Facing, Vec2)> {
    let weapon = game.weapon(shot.weapon);
    if weapon.usage != Usage::Dropped || weapon.traits().instant_range.is_some() {
        return None;
    }
    let time = horizon(game) - HESITATION - HESITATION;
    let walk = |facing| (facing, situation.end_of_run(game, (shot.from, facing), time));
    least_by(Facing::BOTH.map(walk), |(_, end)| -end.distance(burst))
}
