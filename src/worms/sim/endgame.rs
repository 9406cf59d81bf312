//! When sudden death comes: after so many rounds, or early if nobody is getting hurt.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::event::Events;
use super::limits::{Checked, within};
use super::schedule::{SimBuilder, SimSet};
use super::{Event, Rules, TurnOrder};

/// How many harmless turns before the end the warnings begin.
const WARNING_TURNS: u8 = 2;

pub(super) fn plugin(sim: &mut SimBuilder) {
    sim.add_turn_state::<AnyoneHurt>();
    sim.add_systems(notice_harm.run_if(Events::any).in_set(SimSet::Score));
}

/// As a scheme gives it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stalemate {
    /// This many harmless turns running bring on sudden death.
    turns: u8,
    /// Counting from 0. There is no warning before it, so that beginners can miss in peace.
    from_round: u32,
}

impl Stalemate {
    pub(super) fn check(&self) -> Checked {
        within(self.turns, WARNING_TURNS + 1..=100, "number of turns")
    }
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Endgame {
    /// Counted only where the rules know of stalemates.
    pub harmless_turns: u8,
    pub has_come_early: bool,
}

impl Endgame {
    /// 0 in sudden death.
    pub(super) fn rounds_left(&self, rules: &Rules, round: u32) -> u32 {
        if self.has_come_early { 0 } else { rules.sudden_death_round.saturating_sub(round) }
    }

    /// How many more harmless turns would bring on sudden death, once there has been a warning.
    pub(super) fn turns_of_grace(&self, rules: &Rules, round: u32) -> Option<u8> {
        let left = rules.stalemate?.turns.saturating_sub(self.harmless_turns);
        (left <= WARNING_TURNS && self.rounds_left(rules, round) > 0).then_some(left)
    }
}

/// In this turn.
#[derive(Resource, Clone, Default)]
pub(super) struct AnyoneHurt(bool);

fn notice_harm(events: Res<Events>, mut hurt: ResMut<AnyoneHurt>) {
    hurt.0 |= events.so_far().iter().any(|event| matches!(event, Event::Damage { .. }));
}

pub(super) fn reckon_turn(
    (rules, order, hurt): (Res<Rules>, Res<TurnOrder>, Res<AnyoneHurt>),
    mut endgame: ResMut<Endgame>,
    mut events: ResMut<Events>,
) {
    let Some(Stalemate { turns, from_round }) = rules.stalemate else { return };
    if endgame.rounds_left(&rules, order.round) == 0 {
        return;
    }
    let most = if order.round < from_round { turns - WARNING_TURNS - 1 } else { turns };
    let running = if hurt.0 { 0 } else { endgame.harmless_turns.saturating_add(1) };
    endgame.harmless_turns = running.min(most);
    match endgame.turns_of_grace(&rules, order.round) {
        Some(0) => {
            endgame.has_come_early = true;
            events.announce(Event::SuddenDeath);
        }
        Some(turns_left) => events.announce(Event::Stalemate { turns_left }),
        None => {}
    }
}
