//! Whatever presses a team's buttons: a person, the AI or a recording.

use super::match_world::Match;
use crate::basics::Controls;

pub trait ControlSource {
    /// The team's controls for the next tick, or `None` for "not yet".
    fn controls(&mut self, game: &Match) -> Option<Controls>;
}

/// It always holds the same buttons.
impl ControlSource for Controls {
    fn controls(&mut self, _: &Match) -> Option<Controls> {
        Some(*self)
    }
}
