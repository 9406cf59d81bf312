//! The buttons that win a mission, and their file.
//!
//! A line is a number of ticks and what is held for them: `40 right aim_up`, `1 take=rope` or
//! `1 fire at=240,96`. A line that says `turn` begins each of the player's turns.

use std::iter::repeat_n;

use worms_sim::{Controls, Rules, Target, Ticks};

use crate::replay::Tape;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Solution(pub Vec<Tape>);

impl Solution {
    pub(super) fn read(text: &str, rules: &Rules) -> Result<Self, String> {
        let run = |line: &str| {
            let mut words = line.split_whitespace();
            let ticks = words.next()?.parse().ok()?;
            let held = words
                .try_fold(Controls::NONE, |held, word| Some(held | Self::control(word, rules)?));
            Some(repeat_n(held?, ticks))
        };
        let turn = |turn: &str| {
            let lines = turn.lines().filter(|line| !line.is_empty());
            let runs = lines.map(|line| run(line).ok_or(format!("`{line}` is no run of buttons")));
            Ok(runs.collect::<Result<Vec<_>, String>>()?.into_iter().flatten().collect())
        };
        text.split("turn").skip(1).map(turn).collect::<Result<_, String>>().map(Self)
    }

    pub(crate) fn control(word: &str, rules: &Rules) -> Option<Controls> {
        match word.split_once('=') {
            Some(("take", weapon)) => rules.weapon_named(weapon).map(Controls::choosing),
            Some(("at", place)) => {
                let (x, y) = place.split_once(',')?;
                Some(Controls::pointing_at(Target([x.parse().ok()?, y.parse().ok()?])))
            }
            _ => {
                let mut buttons = Controls::BUTTONS.into_iter();
                buttons.find(|(_, name)| name.replace(' ', "_") == word).map(|(button, _)| button)
            }
        }
    }

    /// `turn` counts the player's own, from 0.
    pub(super) fn at(&self, turn: u32, tick: Ticks) -> Controls {
        self.0.get(turn as usize).map_or(Controls::NONE, |tape| tape.at(tick))
    }

    #[cfg(test)]
    pub(crate) fn written(&self, rules: &Rules) -> String {
        let mut text = String::new();
        for tape in &self.0 {
            text += "turn\n";
            for run in Vec::from_iter(tape.iter()).chunk_by(|one, next| one == next) {
                let buttons =
                    Controls::BUTTONS.into_iter().filter(|(button, _)| run[0].contains(*button));
                let words = [run.len().to_string()]
                    .into_iter()
                    .chain(buttons.map(|(_, name)| name.replace(' ', "_")))
                    .chain(
                        run[0].weapon.map(|weapon| format!("take={}", rules.weapon(weapon).name)),
                    )
                    .chain(run[0].target.map(|Target([x, y])| format!("at={x},{y}")));
                text += &(Vec::from_iter(words).join(" ") + "\n");
            }
        }
        text
    }
}
