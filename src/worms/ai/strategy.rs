//! Where to go at the start of a turn.

use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use worms_sim::{Match, PICK_UP_RANGE, PropKind, Ticks};

use super::mind::Strategy;
use super::retreat::exposure;
use super::situation::least_by;
use super::stock::fighting_distance;
use super::travel::{Stand, Survey};

/// The longest that it walks on a whim.
pub(super) const STROLL: Ticks = Ticks::from_seconds(3.0);
/// Further from a team-mate than this, in metres, is far enough.
const ELBOW_ROOM: f32 = 8.0;
/// In sudden death it wants this many metres between itself and the water.
const FLOOD_MARGIN: f32 = 4.0;
/// It goes this near to a crate, in metres, which allows for a step that falls short.
const CRATE_REACH: f32 = 0.8 * PICK_UP_RANGE;

/// No crate is worth a jetpack.
const CRATE_FARE: f32 = 5.0;
/// What a point of fare is worth in metres: of height in a flood, and of the way to an enemy.
const FARE_IN_METRES: f32 = 0.3;
const FARE_IN_DISTANCE: f32 = 1.0;
/// When closing in, it gives up this many metres to avoid a point of exposure, and to see the enemy.
const CAUTION: f32 = 0.12;
const SIGHT: f32 = 4.0;

/// Something that matters more than a whim or a better shot.
pub(super) fn errand(game: &Match, survey: &Survey) -> Option<(Strategy, Stand)> {
    let safe_height = game.water() + FLOOD_MARGIN;
    if game.rounds_to_sudden_death() == 0 && survey.here().position.y < safe_height {
        let highest = least_by(survey.stands(), |stand| {
            FARE_IN_METRES * stand.fare - stand.position.y.min(safe_height + FLOOD_MARGIN)
        });
        return highest.map(|&stand| (Strategy::Climb, stand));
    }
    let crates =
        survey.situation.props.iter().filter(|prop| matches!(prop.kind, PropKind::Crate(_)));
    let within_reach = crates.filter_map(|supplies| {
        let stand = survey.nearest(supplies.position);
        (stand.position.distance(supplies.position) < CRATE_REACH && stand.fare < CRATE_FARE)
            .then_some(*stand)
    });
    least_by(within_reach, |stand| stand.time.seconds() + stand.fare)
        .map(|stand| (Strategy::FetchCrate, stand))
}

/// The stand that is nearest to fighting distance from an enemy.
pub(super) fn closest_approach(game: &Match, survey: &Survey) -> Stand {
    /// Only so many of the nearest are looked at closely.
    const SHORTLIST: usize = 16;
    let (situation, wanted) = (&survey.situation, fighting_distance(game));
    let enemy_from = |stand: &Stand| {
        situation.nearest_enemy(stand.position).map_or(stand.position, |enemy| enemy.position)
    };
    let shortfall = |stand: &Stand| {
        (enemy_from(stand).distance(stand.position) - wanted).abs() + FARE_IN_DISTANCE * stand.fare
    };
    let mut stands: Vec<_> = survey.stands().map(|stand| (stand, shortfall(stand))).collect();
    stands.sort_by(|a, b| a.1.total_cmp(&b.1));
    let closest = least_by(stands.into_iter().take(SHORTLIST), |&(stand, shortfall)| {
        let is_hidden = game.terrain().first_ground(stand.position, enemy_from(stand)).is_some();
        shortfall
            + SIGHT * f32::from(is_hidden)
            + CAUTION * exposure(game, situation, stand.position)
    });
    *closest.map_or(survey.here(), |(stand, _)| stand)
}

/// Rolls one of the three plain strategies. It gives up `caution` metres of progress to avoid one
/// point of exposure.
pub(super) fn whim(
    game: &Match,
    survey: &Survey,
    caution: f32,
    dice: &mut Pcg32,
) -> (Strategy, Stand) {
    let situation = &survey.situation;
    let whims = [Strategy::Spread, Strategy::Centre, Strategy::Stay];
    let strategy = whims.choose(dice).copied().unwrap_or(Strategy::Stay);
    let shortfall = |stand: &&Stand| {
        let risk = caution * exposure(game, situation, stand.position);
        risk + match strategy {
            Strategy::Spread => {
                let gaps =
                    situation.friends().map(|friend| friend.position.distance(stand.position));
                -gaps.fold(ELBOW_ROOM, f32::min)
            }
            _ => (stand.position.x - game.terrain().size().x / 2.0).abs(),
        }
    };
    let nearby = survey.stands().filter(|stand| stand.time <= STROLL && strategy != Strategy::Stay);
    (strategy, *least_by(nearby, shortfall).unwrap_or(survey.here()))
}
