//! Two ways to decide: by formula alone, and by trying shots. The states work with either.

mod formula;
mod searching;

use worms_sim::{Level, Match, Shot, Ticks};

use super::deadlines::no_time_to_think;
use super::search::Search;
use super::thinker::Thinker;
use super::travel::{Survey, Walker};

pub(super) trait Planner {
    /// For which to survey at the start of a turn.
    fn longest_walk(&self) -> Ticks;

    /// Whether that survey also goes by rope, parachute and jetpack.
    fn opens_with_rides(&self, game: &Match, thinker: &Thinker) -> bool;

    fn choose_position(&self, game: &Match, survey: Survey, thinker: &mut Thinker) -> Deliberation;

    /// From where the worm stands.
    fn choose_shot(&self, game: &Match, thinker: &mut Thinker) -> Deliberation;

    fn might_do_better_up_close(&self, game: &Match, thinker: &Thinker) -> bool;

    fn find_firing_position(
        &self,
        game: &Match,
        survey: Survey,
        thinker: &mut Thinker,
    ) -> Deliberation;

    /// `None` if it stays where it fired from.
    fn survey_retreat(&self, game: &Match, thinker: &Thinker) -> Option<Survey>;
}

impl Thinker {
    pub(super) fn planner(&self) -> &'static dyn Planner {
        match self.mind.level {
            Level::Rookie if self.can_lob => &formula::ByFormula,
            _ => &searching::BySearch,
        }
    }
}

#[derive(Clone)]
pub(super) struct Decision {
    pub(super) walker: Walker,
    pub(super) shot: Option<Shot>,
    /// The shot is good enough to stop looking.
    pub(super) is_good: bool,
}

/// A decision that may take many ticks.
pub(super) enum Deliberation {
    Decided(Box<Decision>),
    /// With what to make of the search, once it is over.
    Searching(Box<Search>, fn(&Match, &Search, &mut Thinker) -> Decision),
}

impl Decision {
    fn walk(walker: Walker) -> Self {
        Self { walker, shot: None, is_good: false }
    }
}

impl From<Decision> for Deliberation {
    fn from(decision: Decision) -> Self {
        Self::Decided(Box::new(decision))
    }
}

impl Deliberation {
    /// Does one tick's work.
    pub(super) fn advance(&mut self, game: &Match, thinker: &mut Thinker) -> Option<Decision> {
        match self {
            Self::Decided(decision) => Some(Decision::clone(decision)),
            Self::Searching(search, conclude) => {
                let deadline = if thinker.has_given_up { Ticks(0) } else { no_time_to_think(game) };
                if !search.advance(game, thinker) && game.clock() > Some(deadline) {
                    return None;
                }
                thinker.mind.show_search(game, search);
                Some(conclude(game, search, thinker))
            }
        }
    }
}
