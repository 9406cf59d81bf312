//! Format 2, as CBOR holds it: every field by its name.
//!
//! A reader passes over a field that it does not know, and gives one that is missing its default.
//! So a stored name never changes, and a new one needs no new version. It is left out while it has its
//! default, so that no state's hash changes.

mod land;
mod setup;
mod state;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use worms_sim::{HazardSpec, Rules};

/// It has one of these. One that has none is of a kind that a later release added.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Record {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) setup: Option<Setup>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) land: Option<Land>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) opening: Option<State>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) turn: Option<Turn>,
    /// The next turn, as far as it had come. Any later record takes its place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) begun: Option<Vec<Run>>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Setup {
    pub(super) origin: Origin,
    pub(super) seed: u64,
    /// Without one, it is `basic`.
    #[serde(rename = "ruleset")]
    pub(super) rules: Option<Rules>,
    pub(super) map: String,
    /// The name of the picture that the land was made from, if it was.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) picture: Option<String>,
    /// Without one, it is the map's usual one.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) theme: Option<String>,
    #[serde(rename = "turn_seconds")]
    pub(super) turn_time: Option<u16>,
    pub(super) worms_per_team: u8,
    pub(super) teams: Vec<TeamSetup>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) is_quick_match: bool,
    /// In a best of three, the teams that have won so far.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) earlier_winners: Option<Vec<u8>>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Origin {
    #[default]
    Played,
    Spectated,
    TakenOver {
        turn: u32,
    },
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct TeamSetup {
    pub(super) name: String,
    pub(super) worm_names: Vec<String>,
    pub(super) player: String,
    pub(super) hat: String,
    pub(super) grave: String,
    pub(super) voice: String,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) alliance: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) temperament: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) own_id: Option<u32>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Land {
    pub(super) columns: u32,
    /// Each sample less the one before it, deflated.
    #[serde(with = "serde_bytes")]
    pub(super) packed: Vec<u8>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) landmarks: Vec<Landmark>,
}

/// Its foot is in whole metres.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Landmark {
    pub(super) kind: String,
    pub(super) x: i16,
    pub(super) y: i16,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Turn {
    /// The rules version that played it. Without one, it is that of the first record.
    #[serde(rename = "rules")]
    pub(super) rules_version: u16,
    pub(super) runs: Vec<Run>,
    /// With only this turn's edits.
    pub(super) after: State,
}

/// The same controls, up to a tick of the turn.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Run {
    pub(super) until: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) buttons: u16,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) weapon: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) target: Option<[i16; 2]>,
    /// A referee's: the seed of the dice, and a bit for each team that gives up.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) ruling: Option<(u32, u8)>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct State {
    pub(super) tick: u32,
    pub(super) turn: u32,
    pub(super) round: u32,
    pub(super) active: u8,
    pub(super) wind: f32,
    pub(super) water: f32,
    pub(super) teams: Vec<Team>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) best_shot: Option<BestShot>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) is_over: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) winner: Option<u8>,
    pub(super) dice: Dice,
    pub(super) last_object: u32,
    pub(super) worms: Vec<Worm>,
    pub(super) props: Vec<Prop>,
    pub(super) edits: Vec<Edit>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) hazards: Vec<Hazard>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) harmless_turns: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) is_early_sudden_death: bool,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Team {
    pub(super) weapon: String,
    pub(super) fuse_seconds: u8,
    pub(super) stats: Stats,
    /// Rounds, by the weapon's name. `None` is unlimited, and what is left out has run out.
    pub(super) ammo: BTreeMap<String, Option<u8>>,
    pub(super) last_to_play: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) grudge: Option<u8>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Stats {
    turns: u32,
    shots: u32,
    hits: u32,
    damage_dealt: u32,
    friendly_damage: u32,
    kills: u32,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct BestShot {
    pub(super) turn: u32,
    pub(super) worm: u8,
    pub(super) weapon: String,
    pub(super) damage: u32,
    pub(super) kills: u16,
}

/// Of a PCG-32 generator.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Dice {
    state: u64,
    increment: u64,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Worm {
    pub(super) id: u8,
    pub(super) health: u16,
    pub(super) faces_right: bool,
    pub(super) aim: i16,
    pub(super) at: [f32; 2],
    #[serde(skip_serializing_if = "is_default")]
    pub(super) poison: u8,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Hazard {
    pub(super) id: u32,
    pub(super) at: [f32; 2],
    /// As the rules hold it, but with the turns that are left.
    #[serde(rename = "menace")]
    pub(super) spec: HazardSpec,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Prop {
    pub(super) id: u32,
    pub(super) kind: PropKind,
    pub(super) at: [f32; 2],
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum PropKind {
    #[default]
    Mine,
    Barrel,
    HealthCrate(u8),
    WeaponCrate(String),
    TrappedCrate,
    Tombstone(u8),
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Edit {
    pub(super) at: [f32; 2],
    pub(super) radius: f32,
    /// The other end, of a shape that is no disc.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) to: Option<[f32; 2]>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) is_square: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) fills: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
