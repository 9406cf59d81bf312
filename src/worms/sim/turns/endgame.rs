//! When sudden death comes: after so many rounds, or early if nobody is getting hurt.

use std::collections::BTreeSet;

use bevy::ecs::prelude::*;

use super::order::TurnOrder;
use crate::basics::{SimBuilder, SimSet, TeamId, WormId};
use crate::bodies::{Event, Events, Worm};
use crate::rules::{MatchRules, Stalemate, WARNING_TURNS};

pub(crate) fn plugin(sim: &mut SimBuilder) {
    sim.add_turn_state::<AnyoneHurt>();
    sim.add_systems(notice_harm.run_if(Events::any).in_set(SimSet::Score));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Endgame {
    /// Counted only where the rules know of stalemates.
    pub harmless_turns: u8,
    pub has_come_early: bool,
}

impl Endgame {
    /// 0 in sudden death.
    pub(crate) fn rounds_left(&self, rules: &MatchRules, round: u32) -> u32 {
        if self.has_come_early { 0 } else { rules.sudden_death_round.saturating_sub(round) }
    }

    /// How many more harmless turns would bring on sudden death, once that is near.
    fn turns_of_grace(&self, rules: &MatchRules, round: u32) -> Option<u8> {
        let left = rules.stalemate?.turns.saturating_sub(self.harmless_turns);
        (left <= WARNING_TURNS && self.rounds_left(rules, round) > 0).then_some(left)
    }

    /// The same, unless the rounds will have run out by then, whoever gets hurt. `is_to_play` picks
    /// the teams whose turn in this round is not over.
    pub(crate) fn warning(
        &self,
        rules: &MatchRules,
        round: u32,
        living: impl Iterator<Item = WormId>,
        is_to_play: impl Fn(TeamId) -> bool,
    ) -> Option<u8> {
        let grace = self.turns_of_grace(rules, round)?;
        let teams: BTreeSet<_> =
            living.map(WormId::team).filter(|team| !rules.bystanders.contains(team)).collect();
        let in_this_round = teams.iter().filter(|&&team| is_to_play(team)).count();
        let in_later_rounds = teams.len() * (self.rounds_left(rules, round) as usize - 1);
        (usize::from(grace) < in_this_round + in_later_rounds).then_some(grace)
    }
}

/// In this turn.
#[derive(Resource, Clone, Default)]
pub(crate) struct AnyoneHurt(bool);

fn notice_harm(events: Res<Events>, mut hurt: ResMut<AnyoneHurt>) {
    hurt.0 |= events.so_far().iter().any(|event| matches!(event, Event::Damage { .. }));
}

/// Tells whether a stalemate is near. Recorded matches pause for that, with or without a warning.
pub(crate) fn reckon_turn(
    (rules, order, hurt): (Res<MatchRules>, Res<TurnOrder>, Res<AnyoneHurt>),
    worms: Query<&Worm>,
    mut endgame: ResMut<Endgame>,
    mut events: ResMut<Events>,
) -> bool {
    let Some(Stalemate { turns, from_round }) = rules.stalemate else { return false };
    if endgame.rounds_left(&rules, order.round) == 0 {
        return false;
    }
    let most = if order.round < from_round { turns - WARNING_TURNS - 1 } else { turns };
    let running = if hurt.0 { 0 } else { endgame.harmless_turns.saturating_add(1) };
    endgame.harmless_turns = running.min(most);
    let grace = endgame.turns_of_grace(&rules, order.round);
    let (living, is_to_play) =
        (worms.iter().map(|worm| worm.id), |team| team > order.active.team());
    if grace == Some(0) {
        endgame.has_come_early = true;
        events.announce(Event::SuddenDeath);
    } else if let Some(turns_left) = endgame.warning(&rules, order.round, living, is_to_play) {
        events.announce(Event::Stalemate { turns_left });
    }
    grace.is_some()
}
