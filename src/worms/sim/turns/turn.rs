//! The phases of a turn, its clock, and what has been fired in it.

use bevy::ecs::prelude::*;

use super::order::{Outcome, TurnOrder};
use crate::basics::{Controls, Roster, SimBuilder, SimSet, TickControls, Ticks, WormId};
use crate::bodies::{Body, Event, Events, Wind, Worm};
use crate::rules::MatchRules;
use crate::weapons::{Charge, Weapon};

/// Long enough for a camera to find the worm. Any button cuts it short.
const READY_TIME: Ticks = Ticks::from_seconds(1.0);
/// The cap on each wait for the world to come to rest.
const LONGEST_SETTLING: Ticks = Ticks::from_seconds(15.0);

pub(crate) fn plugin(sim: &mut SimBuilder) {
    let is_ready = |turn: Res<Turn>| matches!(turn.phase, Phase::Ready { .. });
    sim.add_systems(open_turn.run_if(is_ready).in_set(SimSet::OpenTurn));
    sim.add_systems((run_clock, count_down_waits).chain().in_set(SimSet::Clock));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The turn has been announced, and its clock has yet to start.
    Ready {
        ticks_left: Ticks,
    },
    /// The worm may move, aim and fire.
    Acting {
        ticks_left: Ticks,
    },
    /// It has fired, and may still move.
    Retreat {
        ticks_left: Ticks,
    },
    /// Nobody has control: things fall, the dead are buried, crates drop.
    Settling {
        ticks_left: Ticks,
    },
    /// In sudden death, the water is rising.
    Flooding {
        ticks_left: Ticks,
    },
    Over(Outcome),
}

impl Phase {
    pub(crate) const SETTLING: Self = Self::Settling { ticks_left: LONGEST_SETTLING };

    /// Whether the buttons do anything.
    pub fn takes_controls(self) -> bool {
        matches!(self, Self::Ready { .. } | Self::Acting { .. } | Self::Retreat { .. })
    }
}

/// It lasts only for one turn, and so is in no snapshot.
#[derive(Resource, Clone)]
pub(crate) struct Turn {
    phase: Phase,
    entity: Entity,
    culprit: Option<WormId>,
}

impl Turn {
    pub(crate) fn new(entity: Entity, outcome: Option<Outcome>) -> Self {
        let phase = outcome.map_or(Phase::Ready { ticks_left: READY_TIME }, Phase::Over);
        Self { phase, entity, culprit: None }
    }

    /// For a copy in another `World`.
    pub(crate) fn map_entities(&mut self, twin_of: impl Fn(Entity) -> Entity) {
        self.entity = twin_of(self.entity);
    }

    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }

    pub(crate) fn is_acting(&self) -> bool {
        matches!(self.phase, Phase::Acting { .. })
    }

    /// The worm whose turn it is. It may have been despawned.
    pub(crate) fn entity(&self) -> Entity {
        self.entity
    }

    /// Who gets the credit for whatever happens now.
    pub(crate) fn culprit(&self) -> Option<WormId> {
        self.culprit
    }

    pub(crate) fn blame(&mut self, culprit: Option<WormId>) {
        self.culprit = culprit;
    }

    /// After the turn's last shot.
    pub(crate) fn retreat(&mut self, rules: &MatchRules) {
        self.phase = match rules.retreat_time {
            Ticks(0) => Phase::SETTLING,
            ticks_left => Phase::Retreat { ticks_left },
        };
    }

    /// Between turns, for whatever has just been set moving.
    pub(crate) fn wait_in(&mut self, phase: Phase) {
        self.phase = phase;
    }
}

fn open_turn(
    input: Res<TickControls>,
    rules: Res<MatchRules>,
    (order, wind): (Res<TurnOrder>, Res<Wind>),
    mut turn: ResMut<Turn>,
    mut events: ResMut<Events>,
    (roster, worms): (Res<Roster<Worm>>, Query<(&Worm, &Body)>),
) {
    let Phase::Ready { ticks_left } = &mut turn.phase else { return };
    if *ticks_left == READY_TIME {
        if order.turn == 0 {
            for (&Worm { id, health, .. }, body) in worms.iter_many(roster.iter()) {
                events.announce(Event::Spawn { worm: id, position: body.position, health });
            }
        }
        let (worm, wind, gravity) = (order.active, wind.0, rules.gravity);
        events.announce(Event::Turn { worm, wind, gravity });
    }
    if ticks_left.count_down() || input.any_pressed() {
        turn.phase = Phase::Acting { ticks_left: rules.turn_time };
    }
}

fn run_clock(
    input: Res<TickControls>,
    order: Res<TurnOrder>,
    mut turn: ResMut<Turn>,
    mut events: ResMut<Events>,
) {
    let worm = order.active;
    let is_acting = turn.is_acting();
    let (Phase::Acting { ticks_left } | Phase::Retreat { ticks_left }) = &mut turn.phase else {
        return;
    };
    let time_is_up = ticks_left.count_down();
    let skipped = input.pressed(Controls::SKIP);
    let hurts_it =
        |event: &Event| matches!(*event, Event::Damage { worm: hurt, .. } if hurt == worm);
    let is_hurt = events.so_far().iter().any(hurts_it);
    if is_acting && !is_hurt && (time_is_up || skipped) {
        events.announce(if skipped { Event::Skipped { worm } } else { Event::TimeUp { worm } });
    }
    if is_hurt || time_is_up || skipped {
        turn.phase = Phase::SETTLING;
    }
}

fn count_down_waits(mut turn: ResMut<Turn>) {
    if let Phase::Flooding { ticks_left } = &mut turn.phase
        && ticks_left.count_down()
    {
        turn.phase = Phase::SETTLING;
    }
    if let Phase::Settling { ticks_left } = &mut turn.phase {
        ticks_left.count_down();
    }
}

#[derive(Resource, Clone, Default)]
pub(crate) struct Trigger {
    pub(crate) charge: Option<Charge>,
    shots_fired: u8,
    uses: u32,
}

impl Trigger {
    /// While fire is held. A worm that loses control loses its charge.
    pub(crate) fn charge(&self, turn: &Turn) -> Option<Charge> {
        self.charge.filter(|_| turn.is_acting())
    }

    pub(crate) fn uses(&self) -> u32 {
        self.uses
    }

    pub(crate) fn shots_fired(&self) -> u8 {
        self.shots_fired
    }

    pub(crate) fn count_use(&mut self, weapon: &Weapon) {
        self.uses += 1;
        self.shots_fired += u8::from(weapon.ends_turn);
    }
}
