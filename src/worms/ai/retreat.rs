//! Where to be when the shot goes off, and when the enemy answers.

use bevy::math::Vec2;

use super::situation::{Situation, least_by};
use super::survey::{Stand, Survey};
use crate::worms::sim::{
    Detonation, Effect, Facing, Forecast, Match, PropKind, Shot, Step, Ticks, Usage, Worm, step,
};

/// Time that is lost to thinking and turning round before a retreat gets going.
const HESITATION: Ticks = Ticks(15);
/// How much further than a blast reaches it wants to be, in metres, and how far fragments spread.
const BLAST_MARGIN: f32 = 1.5;
const FRAGMENT_MARGIN: f32 = 5.0;

/// Exposure is counted in points of health that a place is likely to cost.
const WATER: Danger = Danger { cost: 25.0, range: 4.0 };
const EXPLOSIVE: Danger = Danger { cost: 20.0, range: 4.5 };
const FRIEND: Danger = Danger { cost: 20.0, range: 5.5 };
const ENEMY: Danger = Danger { cost: 6.0, range: 5.0 };
/// In full, for each side that has water and no ground at this range.
const BRINK: Danger = Danger { cost: 14.0, range: 3.5 };
/// In full, for each line to the sky that is not blocked within this range.
const OPEN_SKY: Danger = Danger { cost: 3.0, range: 6.0 };
/// For each second of the way.
const WALKING_COST: f32 = 0.7;

#[derive(Clone, Copy)]
struct Danger {
    /// At point blank.
    cost: f32,
    /// The metres at which it has faded to nothing.
    range: f32,
}

impl Danger {
    fn at(self, gap: f32) -> f32 {
        self.cost * (1.0 - gap / self.range).max(0.0)
    }
}

/// How dangerous a place is to be left in until the next turn.
pub(super) fn exposure(game: &Match, situation: &Situation, place: Vec2) -> f32 {
    let near = |danger: Danger, other: Vec2| danger.at(other.distance(place));
    let explosives = situation.props.iter().filter(|prop| !matches!(prop.kind, PropKind::Crate(_)));
    let plain = WATER.at(place.y - game.water())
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
    if game.weapon(shot.weapon).usage != Usage::Dropped {
        return None;
    }
    let walk = |facing| {
        let next = |&from: &Vec2| match step(game.terrain(), from, facing) {
            Step::To(to) if situation.is_safe_step(game, from, to) => Some(to),
            _ => None,
        };
        let ticks = (horizon(game) - HESITATION - HESITATION).0 as usize;
        (
            facing,
            std::iter::successors(Some(shot.from), next).take(ticks).last().unwrap_or(shot.from),
        )
    };
    least_by(Facing::BOTH.map(walk), |(_, end)| -end.distance(burst))
}

/// An explosion that is on its way.
#[derive(Clone, Copy)]
struct Threat {
    centre: Vec2,
    after: Ticks,
    danger: Danger,
}

/// The shots in the air, and what they will set off.
fn threats(game: &Match, situation: &Situation) -> Vec<Threat> {
    let mut threats = Vec::new();
    for Forecast { after, effects, .. } in game.forecasts() {
        let threat = |Detonation { blast, centre, .. }, margin| Threat {
            centre,
            after,
            danger: Danger { cost: blast.damage, range: blast.reach + margin },
        };
        let scatters = effects.iter().any(|effect| matches!(effect, Effect::Launch(_)));
        let margin = if scatters { FRAGMENT_MARGIN } else { BLAST_MARGIN };
        let blasts = effects.iter().filter_map(Effect::detonation);
        threats.extend(blasts.clone().map(|blast| threat(blast, margin)));
        threats.extend(
            situation
                .props_set_off_by(blasts, game.rules())
                .map(|blast| threat(blast, BLAST_MARGIN)),
        );
    }
    threats
}

/// The stand that is safest from the shot now in the air, and then from the enemy.
pub(super) fn shelter(game: &Match, survey: &Survey) -> Stand {
    let situation = &survey.situation;
    let threats = threats(game, situation);
    let danger = |stand: &&Stand| {
        let legs = survey.legs_to(stand);
        let own_fire = threats.iter().map(|threat| {
            // If it bursts before the worm arrives, anywhere on the way may be where the worm is.
            let passed =
                legs.iter().map(|leg| leg.to).filter(|_| threat.after < stand.time + HESITATION);
            let gaps = passed.chain([stand.position]).map(|place| place.distance(threat.centre));
            threat.danger.at(gaps.fold(f32::MAX, f32::min))
        });
        situation.skill.loyalty * own_fire.sum::<f32>()
            + exposure(game, situation, stand.position)
            + WALKING_COST * stand.time.seconds()
    };
    *least_by(survey.stands(), danger).unwrap_or(survey.here())
}
