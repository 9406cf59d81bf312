//! The rules and weapons of a match, as data. Each match carries its own, and so does its replay.
//!
//! Replays hold these types by their fields' names. So a stored name never changes, and a new field has
//! a default under which an old rules plays as it did.

use std::ops::RangeInclusive;

use bevy::ecs::prelude::*;
use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use crate::basics::{Checked, LONGEST_NAME, WeaponId, is_plain_text, require, within};
use crate::bodies::{Body, Explosive, Form, Health, PropKind};
use crate::weapons::{Blast, Detonation, Weapon};

const MOST_WEAPONS: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    pub name: String,
    /// What a worm starts with. Crates can raise it higher.
    pub health: Health,
    /// In seconds, unless the match's set-up says otherwise.
    #[serde(rename(serialize = "turn_seconds"), alias = "turn_seconds")]
    pub turn_time: u16,
    pub retreat_seconds: f32,
    /// Downward, in m/s².
    pub gravity: f32,
    /// As a sideways acceleration in m/s², either way.
    pub strongest_wind: f32,
    /// The wind stays as it was on the first turn.
    pub steady_wind: bool,
    /// How fast the water rises while the turn clock runs, in m/s.
    pub tide: f32,
    /// Worms turn round, but neither walk nor jump.
    pub rooted: bool,
    /// Otherwise each team starts in a group of its own.
    pub mixed_placement: bool,
    /// Sudden death begins after this many rounds, and some more for each worm in a team.
    pub calm_rounds: u32,
    pub calm_rounds_per_worm: u32,
    /// Without it, sudden death never comes early.
    pub stalemate: Option<Stalemate>,
    /// What every worm loses after each turn of sudden death.
    pub wasting_damage: u8,
    /// What a poisoned worm loses after each turn.
    pub poison_damage: u8,
    /// Each team's first worm cannot die before its first turn.
    pub spares_openers: bool,
    pub back_flips: bool,
    #[serde(rename(serialize = "falls_hurt"), alias = "falls_hurt")]
    pub fall_damage: bool,
    /// Of the map's width. Without a figure there are none.
    pub metres_per_barrel: Option<f32>,
    pub metres_per_mine: Option<f32>,
    /// The least damage that bursts a barrel or a crate.
    pub(super) casing: u16,
    /// Barrels roll and crates topple, and they knock each other and the worms about.
    pub(super) lively_props: bool,
    /// After each turn.
    pub crate_chance: f64,
    pub crates_parachute: bool,
    /// That a crate blows up on whoever opens it.
    pub(crate) trap_chance: f64,
    pub(super) blasts: Blasts,
    /// In the order that "next weapon" goes through them. A team starts with the first in hand.
    #[serde(rename = "weapon")]
    pub(super) weapons: Vec<Weapon>,
}

/// Of what is no weapon. Whatever has none does not explode.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Blasts {
    mine: Option<Blast>,
    barrel: Option<Blast>,
    #[serde(rename = "crate")]
    supply_crate: Option<Blast>,
    worm: Option<Blast>,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            name: "custom".to_owned(),
            health: Health(100),
            turn_time: 30,
            retreat_seconds: 0.0,
            // A little more than Earth's, or worms a metre tall would seem to float.
            gravity: 12.0,
            strongest_wind: 0.0,
            steady_wind: false,
            tide: 0.0,
            rooted: false,
            mixed_placement: false,
            calm_rounds: 8,
            calm_rounds_per_worm: 3,
            stalemate: None,
            wasting_damage: 0,
            poison_damage: 0,
            spares_openers: false,
            back_flips: false,
            fall_damage: false,
            metres_per_barrel: None,
            metres_per_mine: None,
            casing: 8,
            lively_props: false,
            crate_chance: 0.0,
            crates_parachute: false,
            trap_chance: 0.0,
            blasts: Blasts::default(),
            weapons: Vec::new(),
        }
    }
}

impl Rules {
    const HEALTH: RangeInclusive<u16> = 1..=999;
    pub(super) const TURN_TIME: RangeInclusive<u16> = 5..=120;

    /// Reads a file like those in `assets/schemes`. A key that means nothing is a mistake.
    pub fn from_toml(text: &str) -> Result<Self, String> {
        let toml = toml_edit::de::Deserializer::parse(text).map_err(|error| error.to_string())?;
        let mut strays = Vec::new();
        let read = serde_ignored::deserialize(toml, |key| strays.push(key.to_string()));
        let rules: Self = read.map_err(|error| error.to_string())?;
        if let Some(stray) = strays.first() {
            return Err(format!("unknown key `{}`", stray.replace(".?", "")));
        }
        for weapon in &rules.weapons {
            weapon.check().map_err(|what| format!("{} has an impossible {what}", weapon.name))?;
        }
        rules.check().map_err(|what| format!("it has an impossible {what}"))?;
        Ok(rules)
    }

    pub fn weapon(&self, id: WeaponId) -> &Weapon {
        &self.weapons[id.index()]
    }

    pub fn weapon_mut(&mut self, id: WeaponId) -> &mut Weapon {
        &mut self.weapons[id.index()]
    }

    /// By name. Any [`WeaponId`] from before means nothing afterwards.
    pub fn keep_weapons(&mut self, is_kept: impl Fn(&str) -> bool) {
        self.weapons.retain(|weapon| is_kept(&weapon.name));
    }

    pub fn weapon_ids(&self) -> impl Iterator<Item = WeaponId> + Clone + use<> {
        (0..self.weapons.len() as u8).map(WeaponId)
    }

    /// Whether a team starts with anything that can hurt.
    pub fn arms_anyone(&self) -> bool {
        self.weapons.iter().any(|weapon| !weapon.is_tool() && weapon.ammo != Some(0))
    }

    pub fn weapon_named(&self, name: &str) -> Option<WeaponId> {
        self.weapon_ids().find(|&id| self.weapon(id).name == name)
    }

    /// `None` for what does not explode. A weapon's own blasts are among its parts.
    pub fn blast_of(&self, source: Explosive) -> Option<Blast> {
        match source {
            Explosive::Mine => self.blasts.mine,
            Explosive::Barrel => self.blasts.barrel,
            Explosive::Crate => self.blasts.supply_crate,
            Explosive::Worm => self.blasts.worm,
            Explosive::Weapon(_) | Explosive::Fragment(_) => None,
        }
    }

    /// Of what is no weapon, if these rules let it explode.
    pub fn detonation(&self, source: Explosive, centre: Vec2) -> Option<Detonation> {
        Some(Detonation { source, blast: self.blast_of(source)?, centre })
    }

    pub fn sets_off(&self, prop: PropKind, damage: u16) -> bool {
        match prop {
            PropKind::Mine => true,
            PropKind::Barrel | PropKind::Crate(_) => damage >= self.casing,
            PropKind::Tombstone(_) => false,
        }
    }

    pub(crate) fn body_of(&self, prop: PropKind, position: Vec2) -> Body {
        let form = match prop {
            PropKind::Barrel if self.lively_props => Form::Rolling,
            PropKind::Crate(_) if self.lively_props => Form::Toppling,
            _ => Form::Upright,
        };
        Body { form, ..Body::at_rest(position, prop.radius()) }
    }

    /// Mines and barrels that are added to a scheme that had none explode as those of `other` do.
    pub fn arm_props_like(&mut self, other: &Self) {
        let Blasts { mine, barrel, .. } = &mut self.blasts;
        *mine = mine.or(self.metres_per_mine.and(other.blasts.mine));
        *barrel = barrel.or(self.metres_per_barrel.and(other.blasts.barrel));
    }

    /// As the trace gives it.
    pub fn name_of(&self, source: Explosive) -> &str {
        match source {
            Explosive::Weapon(weapon) | Explosive::Fragment(weapon) => &self.weapon(weapon).name,
            Explosive::Mine => "mine",
            Explosive::Barrel => "barrel",
            Explosive::Crate => "crate",
            Explosive::Worm => "worm",
        }
    }

    pub fn check(&self) -> Checked {
        require(is_plain_text(&self.name, LONGEST_NAME), "name")?;
        within(self.health.0, Self::HEALTH, "health")?;
        within(self.turn_time, Self::TURN_TIME, "turn time")?;
        within(self.retreat_seconds, 0.0..=30.0, "retreat time")?;
        within(self.gravity, 2.0..=40.0, "gravity")?;
        within(self.strongest_wind, 0.0..=10.0, "wind")?;
        within(self.tide, 0.0..=2.0, "tide")?;
        within(self.calm_rounds.max(self.calm_rounds_per_worm), 0..=100, "number of rounds")?;
        for spacing in [self.metres_per_barrel, self.metres_per_mine].into_iter().flatten() {
            within(spacing, 2.0..=1000.0, "spacing")?;
        }
        within(self.crate_chance, 0.0..=1.0, "chance of a crate")?;
        within(self.trap_chance, 0.0..=1.0, "chance of a trap")?;
        self.stalemate.iter().try_for_each(Stalemate::check)?;
        let Blasts { mine, barrel, supply_crate, worm } = self.blasts;
        [mine, barrel, supply_crate, worm].iter().flatten().try_for_each(Blast::check)?;
        within(self.weapons.len(), 1..=MOST_WEAPONS, "number of weapons")?;
        let has_own_name = |id| self.weapon_named(&self.weapon(id).name) == Some(id);
        require(self.weapon_ids().all(has_own_name), "pair of weapons with one name")?;
        self.weapons.iter().try_for_each(Weapon::check)
    }
}

/// How many harmless turns before the end the warnings begin.
pub(crate) const WARNING_TURNS: u8 = 2;

/// As a scheme gives it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stalemate {
    /// This many harmless turns running bring on sudden death.
    pub(crate) turns: u8,
    /// Counting from 0. There is no warning before it, so that beginners can miss in peace.
    pub(crate) from_round: u32,
}

impl Stalemate {
    fn check(&self) -> Checked {
        within(self.turns, WARNING_TURNS + 1..=100, "number of turns")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Scheme;

    #[test]
    fn a_mistake_in_a_scheme_is_named() {
        for (right, wrong, complaint) in [
            ("wind = true", "wnid = true", "unknown key `weapon.0.spawns.flying.wnid`"),
            ("shots = 2", "shots = 0", "shotgun has an impossible number of shots"),
            ("range = 1.7", "range = nan", "bat has an impossible range"),
            ("\"dropped\"", "\"flung\"", "unknown variant `flung`"),
            ("name = \"bat\"", "name = \"grenade\"", "pair of weapons with one name"),
        ] {
            let fault =
                Rules::from_toml(&Scheme::Basic.source().replace(right, wrong)).unwrap_err();
            assert!(fault.contains(complaint), "{fault}");
        }
    }
}
