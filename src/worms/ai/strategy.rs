//! Where to go at the start of a turn.

use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use super::mind::Strategy;
use super::retreat::exposure;
use super::situation::least_by;
use super::survey::{Stand, Survey};
use crate::worms::sim::{Match, PICK_UP_RANGE, PropKind, Ticks};

/// The longest that it walks on a whim.
pub(super) const STROLL: Ticks = Ticks::from_seconds(3.0);
/// Further from a team-mate than this, in metres, is far enough.
const ELBOW_ROOM: f32 = 8.0;
/// In sudden death it wants this many metres between itself and the water.
const FLOOD_MARGIN: f32 = 4.0;
/// It goes this near to a crate, in metres, which allows for a step that falls short.
const CRATE_REACH: f32 = 0.8 * PICK_UP_RANGE;

/// Something that matters more than a whim or a better shot.
pub(super) fn errand(game: &Match, survey: &Survey) -> Option<(Strategy, Stand)> {
    let safe_height = game.water() + FLOOD_MARGIN;
    if game.rounds_to_sudden_death() == 0 && survey.here().position.y < safe_height {
        let highest =
            least_by(survey.stands(), |stand| -stand.position.y.min(safe_height + FLOOD_MARGIN));
        return highest.map(|&stand| (Strategy::Climb, stand));
    }
    let crates =
        survey.situation.props.iter().filter(|prop| matches!(prop.kind, PropKind::Crate(_)));
    let within_reach = crates.filter_map(|supplies| {
        let stand = survey.nearest(supplies.position);
        (stand.position.distance(supplies.position) < CRATE_REACH).then_some(*stand)
    });
    within_reach.min_by_key(|stand| stand.time).map(|stand| (Strategy::FetchCrate, stand))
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
