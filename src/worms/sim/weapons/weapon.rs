//! A weapon is how it is used, what it costs, and what it spawns.

use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use super::behaviours::{Parts, Traits};
use super::tools::{Tool, ToolTraits};
use crate::basics::{Checked, LONGEST_NAME, is_plain_text, require, within};
use crate::bodies::{Aim, Facing};

/// In characters.
const LONGEST_SUMMARY: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ammo {
    Unlimited,
    Rounds(u8),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Weapon {
    /// As the trace gives it: `cluster_bomb`.
    pub name: String,
    /// Which model and sounds stand for it.
    pub look: String,
    /// One line for the picker.
    pub summary: String,
    #[serde(rename = "use")]
    pub usage: Usage,
    /// Of what it spawns, in m/s, at full charge.
    pub speed: f32,
    /// The rounds that a team starts with, if they can run out.
    pub ammo: Option<u8>,
    /// The rounds of the match that pass before it can be used.
    pub delay: u8,
    /// How often crates hold it, against other weapons, if it can run out.
    pub(crate) in_crates: u8,
    /// How many times it fires in one turn, for one round of ammunition.
    pub shots: u8,
    /// Otherwise the worm may go on, and use any weapon.
    pub ends_turn: bool,
    pub(crate) spawns: Parts,
    /// A tool spawns nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tool: Option<Tool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Usage {
    /// Aimed, and fired when the button is let go.
    Charged,
    /// Aimed, and fired when the button is pressed.
    Aimed,
    /// Put down in front of the worm.
    Dropped,
    /// What it spawns appears at the target, on its way down.
    Pointed,
}

impl Default for Weapon {
    fn default() -> Self {
        let (name, look, summary, spawns) = Default::default();
        Self {
            name,
            look,
            summary,
            usage: Usage::Charged,
            speed: 1.0,
            ammo: None,
            delay: 0,
            in_crates: 1,
            tool: None,
            shots: 1,
            ends_turn: true,
            spawns,
        }
    }
}

impl Weapon {
    pub(crate) const COMMONEST: u8 = 9;

    /// As a sentence gives it: `cluster bomb`.
    pub fn label(&self) -> String {
        self.name.replace('_', " ")
    }

    pub fn traits(&self) -> Traits {
        self.spawns.traits()
    }

    /// None is set for what is no tool.
    pub fn tool_traits(&self) -> ToolTraits {
        self.tool.map(Tool::traits).unwrap_or_default()
    }

    pub fn is_tool(&self) -> bool {
        self.tool.is_some()
    }

    /// From a rope, a parachute or a jetpack.
    pub fn can_be_let_fall(&self) -> bool {
        let traits = self.traits();
        traits.has_chosen_fuse || (self.usage == Usage::Dropped && traits.fuse.is_some())
    }

    pub fn is_aimed(&self) -> bool {
        matches!(self.usage, Usage::Charged | Usage::Aimed)
    }

    pub fn needs_target(&self) -> bool {
        self.usage == Usage::Pointed || self.traits().seeks_target
    }

    pub(crate) fn muzzle_velocity(&self, facing: Facing, aim: Aim, charge: Charge) -> Vec2 {
        match self.usage {
            Usage::Charged => aim.direction(facing) * charge.speed(self),
            Usage::Aimed => aim.direction(facing) * self.speed,
            Usage::Dropped => Vec2::X * facing.sign() * self.speed,
            Usage::Pointed => Vec2::NEG_Y * self.speed,
        }
    }

    pub(crate) fn check(&self) -> Checked {
        let is_name = |name: &str| is_plain_text(name, LONGEST_NAME);
        require(!self.name.is_empty() && is_name(&self.name) && is_name(&self.look), "name")?;
        require(is_plain_text(&self.summary, LONGEST_SUMMARY), "summary")?;
        within(self.speed, 0.1..=60.0, "speed")?;
        within(self.shots, 1..=9, "number of shots")?;
        within(self.in_crates, 0..=Self::COMMONEST, "share of crates")?;
        self.tool.map_or(Ok(()), Tool::check)?;
        self.spawns.check()
    }
}

/// The share of its full speed that a shot has with no charge at all.
const WEAKEST_SHOT: f32 = 0.1;

/// For how many ticks fire has been held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Charge(pub u8);

impl Charge {
    /// A full charge fires by itself.
    pub const FULL: Self = Self(90);

    /// From 0 to 1.
    pub fn fraction(self) -> f32 {
        f32::from(self.0) / f32::from(Self::FULL.0)
    }

    /// The least charge that launches `weapon` at `speed` m/s, or the nearest there is.
    pub fn for_speed(weapon: &Weapon, speed: f32) -> Self {
        let fraction = (speed / weapon.speed - WEAKEST_SHOT) / (1.0 - WEAKEST_SHOT);
        Self(((fraction * f32::from(Self::FULL.0)).ceil() as u8).clamp(1, Self::FULL.0))
    }

    /// In m/s.
    pub fn speed(self, weapon: &Weapon) -> f32 {
        weapon.speed * (WEAKEST_SHOT + (1.0 - WEAKEST_SHOT) * self.fraction())
    }
}
