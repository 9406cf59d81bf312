//! A turn's controls, to and from the file.

use worms_sim::{Controls, Ruleset, Target, Ticks};

use super::Run;
use super::state::weapon_named;
use crate::replay::{Fault, Tape};

impl Run {
    pub(in crate::replay) fn all_of(tape: &Tape, ruleset: &Ruleset) -> Vec<Self> {
        let run = |&(Controls { buttons, weapon, target }, Ticks(until))| Self {
            until,
            buttons,
            weapon: weapon.map(|weapon| ruleset.weapon(weapon).name.clone()),
            target: target.map(|target| target.0),
        };
        tape.runs().iter().map(run).collect()
    }

    pub(in crate::replay) fn into_tape(runs: Vec<Self>, ruleset: &Ruleset) -> Result<Tape, Fault> {
        let run = |Self { until, buttons, weapon, target }| {
            let weapon = weapon.map(|name| weapon_named(&name, ruleset)).transpose()?;
            Ok((Controls { buttons, weapon, target: target.map(Target) }, Ticks(until)))
        };
        Tape::from_runs(runs.into_iter().map(run).collect::<Result<_, Fault>>()?)
    }
}
