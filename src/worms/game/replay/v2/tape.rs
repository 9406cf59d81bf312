//! A turn's controls, to and from the file.

use worms_sim::{Controls, Rules, Target, Ticks};

use super::Run;
use super::state::weapon_named;
use crate::replay::{Fault, Tape};

impl Run {
    pub(in crate::replay) fn all_of(tape: &Tape, rules: &Rules) -> Vec<Self> {
        let run = |&(Controls { buttons, weapon, target }, Ticks(until))| Self {
            until,
            buttons,
            weapon: weapon.map(|weapon| rules.weapon(weapon).name.clone()),
            target: target.map(|target| target.0),
        };
        tape.runs().iter().map(run).collect()
    }

    pub(in crate::replay) fn into_tape(runs: Vec<Self>, rules: &Rules) -> Result<Tape, Fault> {
        let run = |Self { until, buttons, weapon, target }| {
            let weapon = weapon.map(|name| weapon_named(&name, rules)).transpose()?;
            Ok((Controls { buttons, weapon, target: target.map(Target) }, Ticks(until)))
        };
        Tape::from_runs(runs.into_iter().map(run).collect::<Result<_, Fault>>()?)
    }
}
