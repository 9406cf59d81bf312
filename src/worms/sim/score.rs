//! Keeps the statistics, by listening to the events.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::event::Events;
use super::ledger::Ledger;

use super::{Event, SimSet, TeamId, WeaponId, Worm, WormId};

pub(super) fn plugin(schedule: &mut Schedule) {
    let anything_happened = |events: Res<Events>| !events.so_far().is_empty();
    let listen = (keep_score, announce_fallen_teams).chain().run_if(anything_happened);
    schedule.add_systems(listen.in_set(SimSet::Score));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TeamStats {
    pub(crate) turns: u32,
    /// Turns in which the team fired.
    pub(crate) shots: u32,
    /// Turns in which its shot hurt or drowned an enemy.
    pub(crate) hits: u32,
    /// To enemies.
    pub(crate) damage_dealt: u32,
    /// To its own worms, the shooter included.
    pub(crate) friendly_damage: u32,
    /// Of enemies.
    pub(crate) kills: u32,
}

impl TeamStats {
    pub(super) fn counts(&self) -> [u32; 6] {
        [self.turns, self.shots, self.hits, self.damage_dealt, self.friendly_damage, self.kills]
    }
}

/// The shot that did the most damage to enemies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BestShot {
    pub(crate) turn: u32,
    pub(crate) worm: WormId,
    pub(crate) weapon: WeaponId,
    pub(crate) damage: u32,
    pub(crate) kills: u16,
}

/// What this turn's shot has done so far.
#[derive(Resource, Default)]
pub(super) struct Tally {
    weapon: Option<WeaponId>,
    damage: u32,
    friendly_damage: u32,
    kills: u16,
}

fn keep_score(events: Res<Events>, mut tally: ResMut<Tally>, mut ledger: ResMut<Ledger>) {
    for event in events.so_far() {
        match *event {
            Event::Turn { worm, .. } => ledger.team_mut(worm.team()).stats.turns += 1,
            Event::Shot { weapon, .. } => tally.weapon = Some(weapon),
            Event::Damage { worm, amount, by: Some(by), .. } if by.team() == worm.team() => {
                tally.friendly_damage += u32::from(amount);
            }
            Event::Damage { amount, by: Some(_), .. } => tally.damage += u32::from(amount),
            Event::Death { worm, by: Some(by), .. } if by.team() != worm.team() => tally.kills += 1,
            _ => {}
        }
    }
}

/// Enters the turn's shot in the statistics, once nothing more can come of it.
pub(super) fn close_shot(world: &mut World) {
    let Tally { weapon, damage, friendly_damage, kills } = *world.resource();
    let Some(weapon) = weapon else { return };
    let mut ledger = world.resource_mut::<Ledger>();
    let (worm, turn) = (ledger.active, ledger.turn);
    let stats = &mut ledger.active_team_mut().stats;
    stats.shots += 1;
    stats.hits += u32::from(damage > 0);
    stats.damage_dealt += damage;
    stats.friendly_damage += friendly_damage;
    stats.kills += u32::from(kills);
    if damage > ledger.best_shot.map_or(0, |best| best.damage) {
        ledger.best_shot = Some(BestShot { turn, worm, weapon, damage, kills });
    }
    let scored = Event::ShotScored { worm, weapon, damage, friendly_damage, kills };
    world.resource_mut::<Events>().announce(scored);
}

fn announce_fallen_teams(mut events: ResMut<Events>, worms: Query<&Worm>) {
    let bereaved = events.so_far().iter().filter_map(|event| match event {
        Event::Death { worm, .. } => Some(worm.team()),
        _ => None,
    });
    let mut fallen: Vec<TeamId> =
        bereaved.filter(|&team| worms.iter().all(|worm| worm.team() != team)).collect();
    fallen.sort();
    fallen.dedup();
    for team in fallen {
        events.announce(Event::TeamOut { team });
    }
}
