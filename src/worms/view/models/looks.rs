//! How each weapon and tool looks and sounds. The rules give only the name of its look.

use bevy::prelude::*;
use shell::audio::Sound;
use shell::diorama::MeshBuilder;
use worms_sim::Weapon;

use super::parts::SKIN;
use super::{Model, bombs, gadgets, guns, mine, shots, tools};
use crate::sounds::WormSound;

/// What is thrown is drawn larger than it was held, to be easy to follow.
const THROWN_SIZE: f32 = 1.25;
/// Of a fragment that has no model of its own, against the shot that it came from.
const FRAGMENT_SIZE: f32 = 0.55;

/// The first stands in for any look that this release does not have.
pub(super) const LOOKS: &[Look] = &[
    Look::thrown("grenade", bombs::grenade, WormSound::THROW),
    Look::gun("bazooka", guns::bazooka, WormSound::ROCKET).firing(nose_first(shots::rocket)),
    Look::thrown("cluster", bombs::cluster, WormSound::CLUSTER)
        .scattering(ShotLook::new(shots::bomblet, Attitude::Tumbling)),
    Look::gun("mortar", guns::mortar, WormSound::MORTAR).firing(nose_first(shots::mortar_shell)),
    Look::gun("homing_missile", guns::homing_launcher, WormSound::HOMING_MISSILE)
        .firing(nose_first(shots::homing_missile)),
    Look::gun("burrowing_rocket", guns::burrowing_launcher, WormSound::BURROWING_ROCKET)
        .firing(ShotLook::new(shots::burrowing_rocket, Attitude::Boring)),
    Look::gun("shotgun", guns::shotgun, WormSound::SHOTGUN),
    Look::gun("long_rifle", guns::long_rifle, WormSound::LONG_RIFLE),
    Look::thrown("petrol_bomb", bombs::petrol_bomb, WormSound::PETROL_BOMB)
        .scattering(ShotLook::new(shots::flame, Attitude::Flickering).glowing(0.9)),
    Look::thrown("poison_gas", bombs::poison_gas, WormSound::GAS_CANISTER),
    Look::carried("dynamite", bombs::dynamite, WormSound::FUSE),
    Look::carried("mine", mine, WormSound::MINE_LAID)
        .firing(ShotLook::new(mine, Attitude::Upright)),
    Look::carried("beetle", bombs::beetle_in_hand, WormSound::BEETLE)
        .firing(ShotLook::new(bombs::beetle, Attitude::Walking)),
    Look { grip: Grip::Swung, ..Look::thrown("bat", gadgets::bat, WormSound::BAT) },
    Look::carried("uppercut", gadgets::boxing_glove, WormSound::UPPERCUT),
    Look::carried("air_strike", gadgets::radio, WormSound::AIR_STRIKE)
        .raining(nose_first(shots::finned_bomb).sized(1.4))
        .pictured_as(shots::stick_of_bombs),
    Look::thrown("three_in_a_row", bombs::toy_board, WormSound::THREE_IN_A_ROW)
        .scattering(ShotLook::new(shots::cross, Attitude::Marking).sized(1.9).glowing(0.5)),
    Look::carried("comet", gadgets::star_wand, WormSound::COMET)
        .raining(nose_first(shots::comet).sized(1.6).glowing(0.7))
        .pictured_as(shots::falling_comet),
    Look::gun("rope", tools::grapple_gun, WormSound::ROPE),
    Look::carried("parachute", tools::parachute_pack, WormSound::RIP_CORD)
        .pictured_as(tools::parachute_in_use),
    Look::carried("jetpack", tools::jetpack, WormSound::JETPACK).pictured_as(tools::firing_jetpack),
    Look::carried("teleport", tools::teleporter, WormSound::TELEPORT),
    Look::carried("girder", tools::girder, WormSound::GIRDER),
    Look::gun("blowtorch", tools::blowtorch, WormSound::BLOWTORCH),
    Look::carried("drill", tools::drill, WormSound::DRILL),
];

#[derive(Clone, Copy)]
pub struct Look {
    pub(crate) name: &'static str,
    /// As it is used.
    pub(crate) sound: Sound,
    pub(crate) grip: Grip,
    model: Model,
    /// What its icon shows.
    pub(super) picture: Model,
    pub(crate) shot: ShotLook,
    pub(crate) fragment: ShotLook,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Grip {
    /// It points along the aim, smokes, and stays in hand for its recoil.
    Gun,
    Thrown,
    /// It is held upright in front, whatever the aim.
    Dropped,
    Swung,
}

/// How a projectile is drawn.
#[derive(Clone, Copy)]
pub(crate) struct ShotLook {
    pub(super) model: Model,
    pub(crate) attitude: Attitude,
    pub(crate) size: f32,
    /// At 1 it ignores light and shade.
    pub(crate) glow: f32,
}

/// How a projectile carries itself.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Attitude {
    NoseFirst,
    /// Nose first, and spinning about its length.
    Boring,
    Tumbling,
    /// On its feet, and facing the way that it goes.
    Walking,
    Flickering,
    Upright,
    /// It grows where it is put, like a mark on a page.
    Marking,
}

impl Look {
    pub fn of(weapon: &Weapon) -> &'static Self {
        LOOKS.iter().find(|look| look.name == weapon.look).unwrap_or(&LOOKS[0])
    }

    /// The model, and the hand that holds it if that would show.
    pub(super) fn build_held(&self, builder: &mut MeshBuilder) {
        const HAND_RADIUS: f32 = 0.095;
        (self.model)(builder);
        match self.grip {
            Grip::Gun => builder.ball(vec3(0.11, -0.17, 0.0), HAND_RADIUS, SKIN),
            Grip::Swung => builder.ball(vec3(0.1, 0.0, 0.0), HAND_RADIUS, SKIN),
            Grip::Thrown | Grip::Dropped => {}
        }
    }

    const fn thrown(name: &'static str, model: Model, sound: Sound) -> Self {
        let shot = ShotLook::new(model, Attitude::Tumbling).sized(THROWN_SIZE);
        Self { name, sound, grip: Grip::Thrown, model, picture: model, shot, fragment: shot }
            .firing(shot)
    }

    const fn carried(name: &'static str, model: Model, sound: Sound) -> Self {
        Self { grip: Grip::Dropped, ..Self::thrown(name, model, sound) }
    }

    const fn gun(name: &'static str, model: Model, sound: Sound) -> Self {
        Self { grip: Grip::Gun, ..Self::thrown(name, model, sound) }.firing(nose_first(shots::slug))
    }

    const fn firing(self, shot: ShotLook) -> Self {
        Self { shot, fragment: shot.sized(shot.size * FRAGMENT_SIZE), ..self }
    }

    const fn scattering(self, fragment: ShotLook) -> Self {
        Self { fragment, ..self }
    }

    /// What falls from the sky is a fragment to the sim, but is drawn full size.
    const fn raining(self, shot: ShotLook) -> Self {
        self.firing(shot).scattering(shot)
    }

    const fn pictured_as(self, picture: Model) -> Self {
        Self { picture, ..self }
    }
}

impl ShotLook {
    const fn new(model: Model, attitude: Attitude) -> Self {
        Self { model, attitude, size: 1.0, glow: 0.2 }
    }

    const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    const fn glowing(self, glow: f32) -> Self {
        Self { glow, ..self }
    }
}

const fn nose_first(model: Model) -> ShotLook {
    ShotLook::new(model, Attitude::NoseFirst)
}

#[cfg(test)]
mod tests {
    use worms_sim::Scheme;

    use super::*;
    use crate::models::mesh_of;

    #[test]
    fn no_built_in_weapon_needs_a_stand_in_or_shares_its_look() {
        for rules in Scheme::ALL.map(Scheme::rules) {
            let mut seen = std::collections::HashSet::new();
            for weapon in rules.weapon_ids().map(|id| rules.weapon(id)) {
                assert_eq!(Look::of(weapon).name, weapon.look);
                assert!(seen.insert(&weapon.look), "{} borrows its look", weapon.name);
            }
        }
    }

    fn assert_all_differ<T: PartialEq>(what: &str, of: impl Fn(&Look) -> T) {
        let made = Vec::from_iter(LOOKS.iter().map(|look| (look.name, of(look))));
        for (index, (name, one)) in made.iter().enumerate() {
            for (earlier, other) in &made[..index] {
                assert!(one != other, "{name} has the {what} of {earlier}");
            }
        }
    }

    #[test]
    fn no_two_looks_share_a_shape_or_a_sound() {
        let shape = |model| mesh_of(8, model).attribute(Mesh::ATTRIBUTE_POSITION).cloned();
        assert_all_differ("model", |look| shape(look.model));
        assert_all_differ("icon", |look| shape(look.picture));
        assert_all_differ("sound", |look| look.sound.synthesise());
    }
}
