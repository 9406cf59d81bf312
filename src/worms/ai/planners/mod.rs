//! Two ways to decide: by formula alone, and by trying shots. The states work with either.

mod formula;
mod searching;

use super::search::Search;
use super::survey::Survey;
use super::thinker::Thinker;
use super::walker::Walker;
use crate::worms::sim::{Level, Match, Shot, Ticks};

/// With this much on the clock it stops thinking, or waiting for a victim to land.
pub(super) const NO_TIME_TO_THINK: Ticks = Ticks::from_seconds(3.5);

pub(super) trait Planner {
    /// For which to survey at the start of a turn.
    fn longest_walk(&self) -> Ticks;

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
            Level::Rookie => &formula::ByFormula,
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
    Searching(Box<Search>, fn(&Search, &mut Thinker) -> Decision),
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
                if !search.advance(game, thinker) && game.clock() > Some(NO_TIME_TO_THINK) {
                    return None;
                }
                thinker.mind.show_search(game, search);
                Some(conclude(search, thinker))
            }
        }
    }
}
