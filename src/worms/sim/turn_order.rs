//! Whose turn it is, and when the match is over.

use bevy::ecs::prelude::*;

use super::event::Events;
use super::team::Teams;
use super::{Endgame, Event, Rules, TeamId, Worm, WormId};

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
    pub(super) fn awaits_opening(&self, worm: WormId) -> bool {
        self.round == 0 && worm.place() == 0 && worm.team() > self.active.team()
    }
}

/// A team goes through its living worms in order of id.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rotation {
    pub last_to_play: Option<WormId>,
}

/// The outcome, if no two sides have worms left.
pub(super) fn outcome_among(
    living: impl Iterator<Item = WormId>,
    rules: &Rules,
) -> Option<Outcome> {
    let teams: Vec<_> = living.map(WormId::team).collect();
    let Some(&first) = teams.iter().min() else { return Some(Outcome::Draw) };
    let is_unopposed = teams.iter().all(|&team| rules.sides.are_allies(team, first));
    (is_unopposed && rules.has_two_sides).then_some(Outcome::Won(first))
}

/// Returns whether there is another turn.
pub(super) fn pass_turn(
    (rules, endgame): (Res<Rules>, Res<Endgame>),
    teams: Res<Teams>,
    worms: Query<&Worm>,
    mut rotations: Query<&mut Rotation>,
    mut order: ResMut<TurnOrder>,
    mut events: ResMut<Events>,
) -> bool {
    let living = || worms.iter().map(|worm| worm.id);
    order.turn += 1;
    order.outcome = outcome_among(living(), &rules);
    if let Some(outcome) = order.outcome {
        events.announce(Event::End { winner: outcome.winner() });
        return false;
    }
    let playing = order.active.team();
    let contenders = || living().map(WormId::team).filter(|team| !rules.bystanders.contains(team));
    let team = next_after(Some(playing), contenders).unwrap_or(playing);
    if let Ok(mut rotation) = rotations.get_mut(teams.entity(team)) {
        let squad = || living().filter(|worm| worm.team() == team);
        let next = next_after(rotation.last_to_play, squad);
        order.active = next.unwrap_or(order.active);
        rotation.last_to_play = next;
    }
    if team <= playing {
        order.round += 1;
        if order.round == rules.sudden_death_round && !endgame.has_come_early {
            events.announce(Event::SuddenDeath);
        }
    }
    true
}

/// The least that is greater than `last`, or else round again to the least of all.
pub(super) fn next_after<T: Ord + Copy, I: Iterator<Item = T>>(
    last: Option<T>,
    all: impl Fn() -> I,
) -> Option<T> {
    all().filter(|&each| Some(each) > last).min().or_else(|| all().min())
}
