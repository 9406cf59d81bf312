//! The weapon in a team's hand and its fuse, which the team keeps from turn to turn.

use std::ops::RangeInclusive;

use bevy::ecs::prelude::*;

use super::inventory::Inventory;
use super::order::TurnOrder;
use super::turn::{Trigger, Turn};
use crate::basics::{Controls, SimBuilder, SimSet, Teams, TickControls, WeaponId};
use crate::bodies::{Event, Events};
use crate::rules::{MatchRules, Rules};
use crate::weapons::Tilt;

/// The fuses that a player can choose.
pub const FUSE_SECONDS: RangeInclusive<u8> = 1..=5;
const USUAL_FUSE_SECONDS: u8 = 3;

pub(crate) fn plugin(sim: &mut SimBuilder) {
    let is_asked_for = |input: Res<TickControls>| {
        input.weapon().is_some()
            || input.pressed(Controls::NEXT_WEAPON)
            || input.pressed(Controls::FUSE)
    };
    sim.add_systems(select.run_if(is_asked_for).in_set(SimSet::Select));
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    pub weapon: WeaponId,
    pub fuse_seconds: u8,
}

impl Selection {
    pub(crate) fn first_in(inventory: &Inventory, rules: &Rules, round: u32) -> Self {
        let mut usable = inventory.weapons().filter(|&id| inventory.can_use(id, rules, round));
        Self { weapon: usable.next().unwrap_or_default(), fuse_seconds: USUAL_FUSE_SECONDS }
    }
}

fn select(
    input: Res<TickControls>,
    (turn, trigger): (Res<Turn>, Res<Trigger>),
    (rules, order, teams): (Res<MatchRules>, Res<TurnOrder>, Res<Teams>),
    mut tilt: ResMut<Tilt>,
    mut events: ResMut<Events>,
    mut selections: Query<(&mut Selection, &Inventory)>,
) {
    let Ok((mut selection, inventory)) = selections.get_mut(teams.entity(order.active.team()))
    else {
        return;
    };
    if !turn.is_acting() || trigger.charge(&turn).is_some() {
        return;
    }
    let can_use = |&weapon: &WeaponId| inventory.can_use(weapon, &rules, order.round);
    let next = || {
        let mut usable = inventory.weapons().filter(can_use);
        let later = usable.clone().find(|&weapon| weapon > selection.weapon);
        later.or_else(|| usable.next()).filter(|_| input.pressed(Controls::NEXT_WEAPON))
    };
    let is_change = |weapon: &WeaponId| *weapon != selection.weapon && can_use(weapon);
    if let Some(weapon) = input.weapon().or_else(next).filter(is_change)
        && trigger.shots_fired() == 0
    {
        selection.weapon = weapon;
        events.announce(Event::WeaponSelected { weapon });
    }
    if !input.pressed(Controls::FUSE) {
        return;
    }
    if rules.weapon(selection.weapon).tool_traits().beam_length.is_some() {
        tilt.turn();
    } else {
        selection.fuse_seconds = selection.fuse_seconds % FUSE_SECONDS.end() + 1;
        events.announce(Event::FuseSet { seconds: selection.fuse_seconds });
    }
}

/// A team whose turn comes with an empty weapon in hand takes up the first that it has.
pub(crate) fn put_down_empty_weapon(
    (rules, order): (Res<MatchRules>, Res<TurnOrder>),
    teams: Res<Teams>,
    mut selections: Query<(&mut Selection, &Inventory)>,
) {
    if let Ok((mut selection, inventory)) = selections.get_mut(teams.entity(order.active.team()))
        && !inventory.can_use(selection.weapon, &rules, order.round)
    {
        selection.weapon = Selection::first_in(inventory, &rules, order.round).weapon;
    }
}
