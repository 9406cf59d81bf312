//! The piece of work that the AI has in hand. Each takes many ticks.

use rand_pcg::Pcg32;

use super::gunner::Gunner;
use super::search::Search;
use super::situation::Shot;
use super::survey::Survey;
use super::walker::{Progress, Walker};
use crate::worms::sim::{Controls, Match, Phase, Placed, Ticks, Worm};

/// With this much on the clock it stops walking, and takes the best shot it has.
pub(super) const LAST_CALL: Ticks = Ticks::from_seconds(5.0);
/// With this much on the clock it stops thinking, or waiting for a victim to land.
const NO_TIME_TO_THINK: Ticks = Ticks::from_seconds(3.5);

pub(super) enum Task {
    Survey(Survey),
    /// For where to stand.
    Compare(Search),
    /// For the shot to take from here.
    Solve(Search),
    Walk(Walker),
    /// It has a shot in mind, or has yet to look for one.
    Consider(Option<Shot>),
    Aim(Gunner),
    Fire(Gunner),
    /// Between a gun's shots.
    AwaitCalm,
    /// There is nothing more to do this turn, but hold these buttons.
    Finish(Controls),
}

pub(super) enum Status {
    Busy(Controls),
    Done,
    /// A walk that went wrong.
    Failed,
}

impl Task {
    /// Does one tick's work. A task that is done stays done.
    pub(super) fn advance(&mut self, game: &Match, me: &Placed<Worm>, dice: &mut Pcg32) -> Status {
        let thinking = |is_done| if is_done { Status::Done } else { Status::Busy(Controls::NONE) };
        let pressing = |buttons: Option<Controls>| buttons.map_or(Status::Done, Status::Busy);
        let is_hurried = game.clock() <= Some(NO_TIME_TO_THINK);
        match self {
            Self::Survey(survey) => thinking(survey.advance(game)),
            Self::Compare(search) | Self::Solve(search) => {
                thinking(search.advance(game, dice) || is_hurried)
            }
            // A press would start the clock before a spectator has found the worm.
            Self::Walk(_) if matches!(game.phase(), Phase::Ready { .. }) => thinking(false),
            Self::Walk(walker) => {
                let is_late = game.shots_fired() == 0 && game.clock() <= Some(LAST_CALL);
                match walker.steer(game, me) {
                    Progress::Going(buttons) if is_late && buttons != Controls::NONE => {
                        Status::Done
                    }
                    Progress::Going(buttons) => Status::Busy(buttons),
                    Progress::Arrived => Status::Done,
                    Progress::Lost => Status::Failed,
                }
            }
            Self::Consider(_) => Status::Done,
            Self::Aim(gunner) => pressing(gunner.aim(game, me)),
            Self::Fire(gunner) => pressing(gunner.fire(game)),
            Self::AwaitCalm => {
                let is_calm = game.worms().all(|worm| worm.motion.is_grounded());
                thinking(is_calm || (is_hurried && me.motion.is_grounded()))
            }
            Self::Finish(buttons) => Status::Busy(*buttons),
        }
    }
}
