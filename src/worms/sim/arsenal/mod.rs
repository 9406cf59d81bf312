//! The weapons, as `assets/weapons.toml` describes them.

mod section;
mod table;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Ammo, Blast, Scheme, Ticks};

static ARSENAL: LazyLock<Arsenal> = LazyLock::new(|| {
    let text = include_str!("../../../../assets/weapons.toml");
    table::parse(text).unwrap_or_else(|fault| panic!("assets/weapons.toml: {fault}"))
});

/// A weapon's position in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct WeaponId(u8);

impl WeaponId {
    pub(crate) fn spec(self) -> &'static Weapon {
        &ARSENAL.weapons[self.index()]
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn exists(self) -> bool {
        self.index() < ARSENAL.weapons.len()
    }
}

#[derive(Debug)]
pub(crate) struct Weapon {
    /// As the trace gives it: `cluster_bomb`.
    pub(crate) name: String,
    /// As a sentence gives it: `cluster bomb`.
    pub(crate) label: String,
    pub(super) scheme: Scheme,
    pub(crate) look: Look,
    pub(crate) delivery: Delivery,
    /// What a team starts with.
    pub(super) ammo: Ammo,
    /// How many times it fires in one turn, for one round of ammunition.
    pub(crate) shots: u8,
    /// In m/s: of the projectile at full charge, or of whatever a swing connects with.
    pub(crate) speed: f32,
    /// In metres, for a weapon that is shot or swung.
    pub(crate) range: f32,
    pub(crate) feels_wind: bool,
    pub(crate) fuse: Fuse,
    /// The share of its speed into the ground that a projectile with a fuse gets back.
    pub(super) bounce: f32,
    pub(crate) blast: Blast,
    pub(crate) fragments: Option<Fragments>,
}

/// Which model and sounds stand for a weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Look {
    Bazooka,
    Grenade,
    Cluster,
    Shotgun,
    Dynamite,
    Bat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Delivery {
    /// Aimed and charged.
    Launched,
    /// Put down at the worm's feet.
    Dropped,
    /// Aimed, and arrives at once.
    Shot,
    /// Aimed, and knocks away whatever is within range.
    Swung,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fuse {
    Impact,
    /// Set by the player.
    Chosen,
    Fixed(Ticks),
}

/// Bomblets that a projectile throws up when it bursts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fragments {
    pub(crate) count: u8,
    pub(crate) speed: f32,
    pub(crate) blast: Blast,
}

/// Anything that can go off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Explosive {
    Weapon(WeaponId),
    Fragment(WeaponId),
    Mine,
    Barrel,
    Crate,
    /// A worm's last word.
    Worm,
}

impl Explosive {
    pub(crate) fn blast(self) -> Blast {
        match self {
            Self::Weapon(weapon) => weapon.spec().blast,
            Self::Fragment(weapon) => weapon.spec().fragments.map_or(Blast::NONE, |f| f.blast),
            Self::Mine => ARSENAL.mine,
            Self::Barrel => ARSENAL.barrel,
            Self::Crate => ARSENAL.supply_crate,
            Self::Worm => ARSENAL.worm,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Weapon(weapon) | Self::Fragment(weapon) => &weapon.spec().name,
            Self::Mine => "mine",
            Self::Barrel => "barrel",
            Self::Crate => "crate",
            Self::Worm => "worm",
        }
    }
}

#[derive(Debug)]
pub(crate) struct Arsenal {
    weapons: Vec<Weapon>,
    mine: Blast,
    barrel: Blast,
    supply_crate: Blast,
    worm: Blast,
}

impl Arsenal {
    pub(crate) fn all() -> impl Iterator<Item = WeaponId> + Clone {
        (0..ARSENAL.weapons.len() as u8).map(WeaponId)
    }

    /// A scheme's weapons, in the order that "next weapon" goes through them.
    pub(crate) fn of(scheme: Scheme) -> impl Iterator<Item = WeaponId> + Clone {
        Self::all().filter(move |weapon| weapon.spec().scheme == scheme)
    }
}
