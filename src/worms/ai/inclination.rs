//! How a temperament and a grudge bend the AI's choices: where it goes, and which hits it relishes.

use bevy::math::Vec2;
use worms_sim::{Match, Placed, Shot, Temperament, Worm};

use super::mind::Strategy;
use super::retreat::exposure;
use super::situation::{Situation, least_by};
use super::travel::{Stand, Survey};

/// How much more a hit is worth on the team that it has a grudge against, and in its own style.
const SPITE: f32 = 0.5;
const RELISH: f32 = 0.9;
/// All in metres.
const SNIPING_RANGE: f32 = 30.0;
const ARMS_REACH: f32 = 1.2;
const BRAWLING_RANGE: f32 = 5.0;
const LONGEST_LEAP: f32 = 14.0;
const FAR_ENOUGH: f32 = 25.0;
/// How many metres of what it wants it gives up to avoid a point of exposure.
const CAUTION: f32 = 0.25;
/// Only so many of the best places are looked at closely.
const SHORTLIST: usize = 12;

/// By what to multiply the worth of hurting `victim` with this shot.
pub(super) fn relish(
    game: &Match,
    situation: &Situation,
    shot: &Shot,
    victim: &Placed<Worm>,
) -> f32 {
    let Some(temperament) = situation.temperament else { return 1.0 };
    let (traits, range) = (game.weapon(shot.weapon).traits(), shot.from.distance(victim.position));
    let style = match temperament {
        Temperament::Sniper if traits.instant_range.is_some_and(|it| it > SNIPING_RANGE) => 1.0,
        Temperament::Sniper => (range / SNIPING_RANGE).min(1.0),
        Temperament::Brawler => 2.0 * f32::from(range < BRAWLING_RANGE) + f32::from(traits.shoves),
        Temperament::Digger => traits.drills.into(),
        Temperament::Acrobat | Temperament::Coward => 0.0,
    };
    1.0 + RELISH * style + SPITE * f32::from(situation.grudge == Some(victim.team()))
}

/// Where it likes to fire from. `None` if it has no liking, or cannot indulge it.
pub(super) fn favourite_stand(game: &Match, survey: &Survey) -> Option<(Strategy, Stand)> {
    let (situation, here) = (&survey.situation, survey.here().position);
    let gap =
        |place: Vec2| situation.nearest_enemy(place).map_or(0.0, |it| it.position.distance(place));
    let best = |shortfall: &dyn Fn(&Stand) -> Option<f32>| {
        let mut stands =
            Vec::from_iter(survey.stands().filter_map(|it| Some((*it, shortfall(it)?))));
        stands.sort_by(|a, b| a.1.total_cmp(&b.1));
        let cost = |&(stand, shortfall): &(Stand, f32)| {
            shortfall + CAUTION * exposure(game, situation, stand.position)
        };
        least_by(stands.into_iter().take(SHORTLIST), cost).map(|(stand, _)| stand)
    };
    Some(match situation.temperament? {
        Temperament::Sniper => {
            let perch =
                |it: &Stand| it.fare - it.position.y - gap(it.position).min(FAR_ENOUGH) / 2.0;
            (Strategy::Perch, best(&|stand| Some(perch(stand)))?)
        }
        Temperament::Brawler => (
            Strategy::CloseIn,
            best(&|it| Some(it.fare + 3.0 * (gap(it.position) - ARMS_REACH).abs()))?,
        ),
        Temperament::Acrobat => {
            // It lands with room to shoot, and leaves the brawling to others.
            let leap = |stand: &Stand| {
                stand.position.distance(here).min(LONGEST_LEAP)
                    + gap(stand.position).min(2.0 * BRAWLING_RANGE)
            };
            (Strategy::ShowOff, best(&|it| (it.fare > 0.0).then(|| it.fare - leap(it)))?)
        }
        Temperament::Coward => {
            (Strategy::KeepAway, best(&|it| Some(it.fare - gap(it.position).min(FAR_ENOUGH)))?)
        }
        Temperament::Digger => return None,
    })
}

/// What going to ground is worth to it, in points of damage, if it is the kind to.
pub(super) fn urge_to_hide(situation: &Situation) -> Option<f32> {
    /// A coward with no more health than this has had a fright.
    const SCRATCHED: u16 = 85;
    match situation.temperament? {
        Temperament::Digger => Some(48.0),
        Temperament::Coward if situation.me.health.0 <= SCRATCHED => Some(52.0),
        _ => None,
    }
}
