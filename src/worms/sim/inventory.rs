//! A team's ammunition, which shots use up and crates add to.

use bevy::ecs::prelude::*;

use super::event::Events;
use super::schedule::{SimBuilder, SimSet};
use super::team::Teams;
use super::trigger::Trigger;
use super::{Ammo, Event, Ruleset, Supplies, WeaponId};

pub(super) fn plugin(sim: &mut SimBuilder) {
    sim.add_systems(count_rounds.run_if(Events::any).in_set(SimSet::Stock));
}

/// One entry for each weapon of the ruleset, whether or not a save knew of it.
#[derive(Component, Clone, Debug, PartialEq)]
pub struct Inventory(Vec<(WeaponId, Ammo)>);

impl Inventory {
    pub fn new(ruleset: &Ruleset, ammo: impl Fn(WeaponId) -> Ammo) -> Self {
        Self(ruleset.weapon_ids().map(|weapon| (weapon, ammo(weapon))).collect())
    }

    pub(super) fn issued_by(ruleset: &Ruleset) -> Self {
        Self::new(ruleset, |weapon| {
            ruleset.weapon(weapon).ammo.map_or(Ammo::Unlimited, Ammo::Rounds)
        })
    }

    pub fn ammo(&self, weapon: WeaponId) -> Ammo {
        self.0[weapon.index()].1
    }

    pub fn has(&self, weapon: WeaponId) -> bool {
        self.ammo(weapon) != Ammo::Rounds(0)
    }

    /// The weapons that it has any of, in the ruleset's order.
    pub fn weapons(&self) -> impl Iterator<Item = WeaponId> + Clone {
        self.0.iter().map(|&(weapon, _)| weapon).filter(|&weapon| self.has(weapon))
    }

    /// It has some, and by this round of the match it is unlocked.
    pub(super) fn can_use(&self, weapon: WeaponId, ruleset: &Ruleset, round: u32) -> bool {
        self.has(weapon) && round >= ruleset.weapon(weapon).delay.into()
    }

    fn change(&mut self, weapon: WeaponId, by: i8) {
        if let Ammo::Rounds(rounds) = &mut self.0[weapon.index()].1 {
            *rounds = rounds.saturating_add_signed(by);
        }
    }
}

fn count_rounds(
    events: Res<Events>,
    trigger: Res<Trigger>,
    teams: Res<Teams>,
    mut inventories: Query<&mut Inventory>,
) {
    for event in events.so_far() {
        let (worm, weapon, by) = match *event {
            // One round pays for all of a turn's shots.
            Event::Shot { worm, weapon, .. } if trigger.shots_fired() <= 1 => (worm, weapon, -1),
            Event::ToolUsed { worm, tool, is_again: false, .. } => (worm, tool, -1),
            Event::CrateCollected { worm, supplies: Supplies::Weapon(weapon), .. } => {
                (worm, weapon, 1)
            }
            _ => continue,
        };
        if let Ok(mut inventory) = inventories.get_mut(teams.entity(worm.team())) {
            inventory.change(weapon, by);
        }
    }
}
