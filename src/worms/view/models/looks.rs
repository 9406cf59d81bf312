//! How a weapon looks and sounds. A ruleset gives only the name of its look.

use super::weapons;
use crate::shell::audio::Sound;
use crate::shell::diorama::MeshBuilder;
use crate::worms::sim::Weapon;
use crate::worms::view::sounds::WormSound;

pub(in crate::worms::view) struct Look {
    pub(in crate::worms::view) name: &'static str,
    pub(in crate::worms::view) model: fn(&mut MeshBuilder),
    /// As it is used.
    pub(in crate::worms::view) sound: Sound,
    pub(in crate::worms::view) grip: Grip,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::worms::view) enum Grip {
    /// It points along the aim, smokes, and stays in hand for its recoil.
    Gun,
    Thrown,
    Dropped,
    Swung,
}

/// The first stands in for any look that this release does not have.
pub(super) const LOOKS: &[Look] = &[
    Look { name: "grenade", model: weapons::grenade, sound: WormSound::THROW, grip: Grip::Thrown },
    Look { name: "bazooka", model: weapons::bazooka, sound: WormSound::ROCKET, grip: Grip::Gun },
    Look {
        name: "cluster",
        model: weapons::cluster,
        sound: WormSound::CLUSTER,
        grip: Grip::Thrown,
    },
    Look { name: "shotgun", model: weapons::shotgun, sound: WormSound::SHOTGUN, grip: Grip::Gun },
    Look {
        name: "dynamite",
        model: weapons::dynamite,
        sound: WormSound::FUSE,
        grip: Grip::Dropped,
    },
    Look { name: "bat", model: weapons::bat, sound: WormSound::BAT, grip: Grip::Swung },
];

impl Look {
    pub(in crate::worms::view) fn of(weapon: &Weapon) -> &'static Self {
        LOOKS.iter().find(|look| look.name == weapon.look).unwrap_or(&LOOKS[0])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::worms::sim::Scheme;

    #[test]
    fn no_built_in_weapon_needs_a_stand_in() {
        for ruleset in Scheme::ALL.map(Scheme::ruleset) {
            for weapon in ruleset.weapon_ids().map(|id| ruleset.weapon(id)) {
                assert_eq!(Look::of(weapon).name, weapon.look);
            }
        }
    }
}
