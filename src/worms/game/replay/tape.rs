//! The controls of one turn, tick by tick, and their playing back.

use std::ops::Range;

use worms_sim::{ControlSource, Controls, Match, Ticks};

use super::{Fault, Replay};

const LONGEST_TURN: Ticks = Ticks::from_seconds(3600.0);

/// Stored as runs, since buttons are held for many ticks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tape {
    /// Each set of buttons, and the tick of the turn at which it gives way to the next.
    runs: Vec<(Controls, Ticks)>,
}

impl Tape {
    pub(crate) fn push(&mut self, controls: Controls) {
        self.hold(controls, Ticks(1));
    }

    /// Adds a run of at least one tick.
    pub fn hold(&mut self, controls: Controls, ticks: Ticks) {
        let end = self.len() + ticks;
        match self.runs.last_mut() {
            Some((held, until)) if *held == controls => *until = end,
            _ => self.runs.push((controls, end)),
        }
    }

    pub fn len(&self) -> Ticks {
        self.runs.last().map_or(Ticks(0), |&(_, until)| until)
    }

    /// The buttons on a tick of the turn, from 0. Past the end, none.
    pub fn at(&self, tick: Ticks) -> Controls {
        let run = self.runs.partition_point(|&(_, until)| until <= tick);
        self.runs.get(run).map_or(Controls::NONE, |&(controls, _)| controls)
    }

    pub fn iter(&self) -> impl Iterator<Item = Controls> {
        (0..self.len().0).map(|tick| self.at(Ticks(tick)))
    }

    /// Each set of buttons within some ticks of the turn, and for how many of them it is held.
    pub fn holds(&self, ticks: Range<Ticks>) -> impl Iterator<Item = (Controls, Ticks)> {
        let mut from = ticks.start;
        self.runs.iter().filter_map(move |&(controls, until)| {
            let length = until.min(ticks.end) - from;
            from = from + length;
            (length > Ticks(0)).then_some((controls, length))
        })
    }

    /// Whether they are the same for as long as both last.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let both = Ticks(0)..self.len().min(other.len());
        self.holds(both.clone()).eq(other.holds(both))
    }

    pub(super) fn runs(&self) -> &[(Controls, Ticks)] {
        &self.runs
    }

    pub(super) fn from_runs(runs: Vec<(Controls, Ticks)>) -> Result<Self, Fault> {
        let tape = Self { runs };
        if tape.len() == Ticks(0) || !tape.runs.is_sorted_by(|a, b| a.1 < b.1) {
            return Err(Fault::Impossible("run of buttons"));
        }
        Fault::unless_within(tape.len().0 as usize, LONGEST_TURN.0 as usize, "ticks in a turn")?;
        Ok(tape)
    }
}

impl FromIterator<Controls> for Tape {
    fn from_iter<I: IntoIterator<Item = Controls>>(ticks: I) -> Self {
        let mut tape = Self::default();
        ticks.into_iter().for_each(|controls| tape.push(controls));
        tape
    }
}

impl ControlSource for &Replay {
    fn controls(&mut self, game: &Match) -> Option<Controls> {
        let tape = (game.turn() < self.turns()).then(|| Replay::controls(self, game.turn()))?;
        Some(tape.at(game.now() - game.opening().tick()))
    }
}
