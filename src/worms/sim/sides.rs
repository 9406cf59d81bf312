//! Which teams fight together.

use super::{MatchSetup, TeamId};

/// For each team, the first team of its side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sides([TeamId; *MatchSetup::TEAMS.end() as usize]);

impl Sides {
    pub(super) fn of(setup: &MatchSetup) -> Self {
        let alliance_of = |team: usize| setup.teams.get(team)?.alliance;
        Self(std::array::from_fn(|team| {
            let is_ally = |&other: &usize| {
                alliance_of(team).is_some() && alliance_of(other) == alliance_of(team)
            };
            TeamId((0..team).find(is_ally).unwrap_or(team) as u8)
        }))
    }

    /// A team is its own ally.
    pub fn are_allies(self, one: TeamId, other: TeamId) -> bool {
        self.0[one.index()] == self.0[other.index()]
    }
}
