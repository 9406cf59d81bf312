//! Whoever plays a team: a person, the AI or a recording.

use super::match_world::Match;
use crate::basics::Controls;

pub trait Seat {
    /// The team's controls for the next tick, or `None` for "not yet".
    fn controls(&mut self, game: &Match) -> Option<Controls>;
}

/// A seat that always holds the same buttons.
impl Seat for Controls {
    fn controls(&mut self, _: &Match) -> Option<Controls> {
        Some(*self)
    }
}
