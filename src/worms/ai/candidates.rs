//! The shots that are worth trying with one weapon, from one place, at one point. They follow
//! from how the weapon is used, and from its traits.

use std::ops::{Range, RangeInclusive};

use bevy::math::Vec2;
use rand::RngExt;
use rand_pcg::Pcg32;
use worms_sim::{
    Aim, Charge, FUSE_SECONDS, Facing, Match, Shot, Surroundings, Target, Usage, Weapon,
};

use super::ballistics::{arcs, least_speed, timed};
use super::situation::Situation;

/// Launch speeds to try, as multiples of the least that reaches. Full charge is tried as well.
const SPARE_SPEEDS: [f32; 4] = [1.0, 1.08, 1.25, 1.6];
/// Elevations at which to swing a bat, in degrees.
const SWINGS: [f32; 4] = [15.0, 35.0, 50.0, 72.0];
/// For what finds its own way: elevations in degrees from the target's side, and charges.
const LAUNCHES: [(f32, Charge); 6] = [
    (10.0, Charge(50)),
    (40.0, Charge::FULL),
    (65.0, Charge(70)),
    (88.0, Charge::FULL),
    (88.0, Charge(45)),
    (135.0, Charge(55)),
];
/// Metres to the side of a target at which to point, since that may catch its neighbours too.
const POINTING_OFFSETS: [f32; 3] = [0.0, -2.0, 2.0];
/// A weapon that is put down is tried on targets within this many metres.
pub(super) const ARMS_LENGTH: f32 = 3.0;
const GAMBLES: usize = 10;
/// What a gamble rolls among: elevations in radians, and fuses in seconds.
const GAMBLED_AIMS: Range<f32> = -0.6..1.45;
const GAMBLED_FUSES: RangeInclusive<u8> = 2..=4;

/// `blank` gives the weapon and the place.
pub(super) fn aimed_at(
    game: &Match,
    situation: &Situation,
    blank: Shot,
    target: Vec2,
) -> Vec<Shot> {
    let (spec, offset) = (game.weapon(blank.weapon), target - blank.from);
    let traits = spec.traits();
    let blank = pointed_at(game, blank, target);
    let Surroundings { wind, gravity, .. } = situation.around(game);
    let pull = Vec2::new(if traits.feels_wind { wind } else { 0.0 }, -gravity);
    let facing = Facing::toward(offset.x);
    let launches = |speed: f32| {
        let charge = Charge::for_speed(spec, speed);
        let found = arcs(offset, charge.speed(spec), pull);
        found.map(|arcs| [arcs.low, arcs.high].map(|arc| Shot { charge, ..blank.along(arc) }))
    };
    match (spec.usage, traits.instant_range) {
        // It only has to get clear of the land.
        (Usage::Charged, None) if traits.seeks_target => LAUNCHES
            .map(|(degrees, charge)| {
                let (sin, cos) = libm::sincosf(degrees.to_radians());
                Shot { charge, ..blank.along(Vec2::new(cos * facing.sign(), sin)) }
            })
            .to_vec(),
        // Timed to burst as it arrives, before it can bounce away.
        (Usage::Charged, None) if traits.has_chosen_fuse => FUSE_SECONDS
            .filter_map(|fuse_seconds| {
                let velocity = timed(offset, fuse_seconds.into(), pull);
                let [low, high] =
                    launches(velocity.length()).filter(|_| velocity.length() <= spec.speed)?;
                let error = |shot: Shot| shot.velocity(game.rules()).distance(velocity);
                let is_low = error(low) < error(high);
                Some(Shot { fuse_seconds, ..if is_low { low } else { high } })
            })
            .collect(),
        (Usage::Charged, None) => {
            let least = least_speed(offset, pull);
            let speeds = SPARE_SPEEDS.into_iter().map(|spare| least * spare);
            let speeds = speeds.filter(|&speed| speed < spec.speed).chain([spec.speed]);
            let shots: Vec<_> = speeds.filter_map(launches).flatten().collect();
            if shots.is_empty() { vec![blank.along(Vec2::new(facing.sign(), 1.0))] } else { shots }
        }
        (Usage::Aimed, None) => arcs(offset, spec.speed, pull)
            .map_or_else(Vec::new, |arcs| vec![blank.along(arcs.low), blank.along(arcs.high)]),
        (Usage::Dropped, _) if offset.length() < range_when_dropped(spec) => {
            vec![Shot { facing, ..blank }]
        }
        (Usage::Dropped, _) => Vec::new(),
        (Usage::Pointed, _) => {
            POINTING_OFFSETS.map(|aside| pointed_at(game, blank, target + Vec2::X * aside)).to_vec()
        }
        (_, Some(range)) if traits.shoves && offset.length() >= range => Vec::new(),
        (_, Some(_)) if traits.shoves => SWINGS
            .map(|degrees| Shot { facing, aim: Aim::nearest(degrees.to_radians()), ..blank })
            .to_vec(),
        (_, Some(_)) => vec![blank.along(offset)],
    }
}

fn range_when_dropped(weapon: &Weapon) -> f32 {
    /// Few walk for longer.
    const SECONDS: f32 = 7.0;
    let traits = weapon.traits();
    traits
        .instant_range
        .or(traits.walking_speed.map(|speed| speed * SECONDS))
        .unwrap_or(ARMS_LENGTH)
}

fn pointed_at(game: &Match, blank: Shot, target: Vec2) -> Shot {
    let weapon = game.weapon(blank.weapon);
    let place = if weapon.usage == Usage::Pointed { target + Vec2::Y } else { target };
    Shot { target: weapon.needs_target().then(|| Target::nearest(place).position()), ..blank }
}

/// Random throws, for when no direct arc gets through: some bounce round corners or open a way.
pub(super) fn gambles(game: &Match, blank: Shot, target: Vec2, dice: &mut Pcg32) -> Vec<Shot> {
    let blank = pointed_at(game, blank, target);
    let gamble = |_| Shot {
        facing: Facing::toward(target.x - blank.from.x),
        aim: Aim::nearest(dice.random_range(GAMBLED_AIMS)),
        charge: Charge(dice.random_range(Charge::FULL.0 / 4..=Charge::FULL.0)),
        fuse_seconds: dice.random_range(GAMBLED_FUSES),
        ..blank
    };
    (0..GAMBLES).map(gamble).collect()
}
