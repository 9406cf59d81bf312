//! A team's ammunition, which shots use up and crates add to.

use bevy::ecs::prelude::*;

use super::turn::Trigger;
use crate::basics::{SimBuilder, SimSet, Teams, WeaponId};
use crate::bodies::{Event, Events, Supplies};
use crate::rules::Rules;
use crate::weapons::Ammo;

pub(crate) fn plugin(sim: &mut SimBuilder) {
    sim.add_systems(count_rounds.run_if(Events::any).in_set(SimSet::Stock));
}

/// One entry for each weapon of the rules, whether or not a save knew of it.
#[derive(Component, Clone, Debug, PartialEq)]
pub struct Inventory(Vec<(WeaponId, Ammo)>);

impl Inventory {
    pub fn new(rules: &Rules, ammo: impl Fn(WeaponId) -> Ammo) -> Self {
        Self(rules.weapon_ids().map(|weapon| (weapon, ammo(weapon))).collect())
    }

    pub(super) fn issued_by(rules: &Rules) -> Self {
        Self::new(rules, |weapon| rules.weapon(weapon).ammo.map_or(Ammo::Unlimited, Ammo::Rounds))
    }

    pub fn ammo(&self, weapon: WeaponId) -> Ammo {
        self.0[weapon.index()].1
    }

    pub(crate) fn has(&self, weapon: WeaponId) -> bool {
        self.ammo(weapon) != Ammo::Rounds(0)
    }

    /// The weapons that it has any of, in the rules' order.
    pub fn weapons(&self) -> impl Iterator<Item = WeaponId> + Clone {
        self.0.iter().map(|&(weapon, _)| weapon).filter(|&weapon| self.has(weapon))
    }

    /// It has some, and by this round of the match it is unlocked.
    pub(crate) fn can_use(&self, weapon: WeaponId, rules: &Rules, round: u32) -> bool {
        self.has(weapon) && round >= rules.weapon(weapon).delay.into()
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
