//! Whose turn it is, and when the match is over.

use bevy::ecs::prelude::*;

use crate::basics::{TeamId, WormId};
use crate::rules::MatchRules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// By the first team that has a worm left, and by its allies.
    Won(TeamId),
    /// Nobody survived.
    Draw,
}

impl Outcome {
    pub fn winner(self) -> Option<TeamId> {
        match self {
            Self::Won(team) => Some(team),
            Self::Draw => None,
        }
    }
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnOrder {
    /// Turns finished so far.
    pub turn: u32,
    pub round: u32,
    pub active: WormId,
    pub outcome: Option<Outcome>,
}

impl TurnOrder {
    /// Whether a worm is the first of a team that has yet to play.
    pub(crate) fn awaits_opening(&self, worm: WormId) -> bool {
        self.round == 0 && worm.place() == 0 && worm.team() > self.active.team()
    }
}

/// A team goes through its living worms in order of id.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rotation {
    pub last_to_play: Option<WormId>,
}

/// The outcome, if no two sides have worms left.
pub(crate) fn outcome_among(
    living: impl Iterator<Item = WormId>,
    rules: &MatchRules,
) -> Option<Outcome> {
    let teams: Vec<_> = living.map(WormId::team).collect();
    let Some(&first) = teams.iter().min() else { return Some(Outcome::Draw) };
    let is_unopposed = teams.iter().all(|&team| rules.sides.are_allies(team, first));
    (is_unopposed && rules.has_two_sides).then_some(Outcome::Won(first))
}

/// The least that is greater than `last`, or else round again to the least of all.
pub(crate) fn next_after<T: Ord + Copy, I: Iterator<Item = T>>(
    last: Option<T>,
    all: impl Fn() -> I,
) -> Option<T> {
    all().filter(|&each| Some(each) > last).min().or_else(|| all().min())
}
