//! A worm's buttons, as they travel.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use worms_game::replay::Tape;
use worms_sim::{Controls, Rules, Target, Ticks};

/// Some ticks of the open turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Batch {
    pub game: u32,
    /// Both count from 0.
    pub turn: u32,
    pub from: u32,
    pub runs: Vec<Run>,
    /// Its player can do no more in this turn.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub last: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub ticks: u16,
    #[serde(default)]
    pub buttons: u16,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weapon: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<[i16; 2]>,
}

impl Run {
    pub fn all_of(tape: &Tape, ticks: Range<Ticks>, rules: &Rules) -> Vec<Self> {
        let run = |(controls, ticks): (Controls, Ticks)| Self {
            ticks: ticks.0 as u16,
            buttons: controls.buttons,
            weapon: controls.weapon.map(|weapon| rules.weapon(weapon).name.clone()),
            target: controls.target.map(|target| target.0),
        };
        tape.holds(ticks).map(run).collect()
    }

    /// Adds all of them or none. A run cannot hold a ruling, so no player can forge one.
    pub fn add_all(runs: &[Self], tape: &mut Tape, rules: &Rules) -> Result<(), &'static str> {
        let weapon = |run: &Self| run.weapon.as_ref().map(|name| rules.weapon_named(name));
        if runs.iter().any(|run| run.ticks == 0 || weapon(run) == Some(None)) {
            return Err("Those controls name no tick, or a weapon that the match lacks.");
        }
        for run in runs {
            let (weapon, target) = (weapon(run).flatten(), run.target.map(Target));
            tape.hold(
                Controls { buttons: run.buttons, weapon, target, ruling: None },
                Ticks(run.ticks.into()),
            );
        }
        Ok(())
    }
}
