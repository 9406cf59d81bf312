//! How far behind another player's controls to stay, so that jitter is not seen.

use worms_sim::Ticks;

/// All in ticks.
const FIRST_DEPTH: f32 = 27.0;
const DEPTHS: [f32; 2] = [12.0, 90.0];
/// It shrinks only after a turn in which it never held less.
const SPARE: f32 = 12.0;
/// The speed falls to this as the buffer empties.
const SLOWEST: f32 = 0.6;

pub(super) struct Buffer {
    /// It grows at each stall, and shrinks with each turn that had plenty to spare.
    depth: f32,
    turn: Option<u32>,
    is_filling: bool,
    lowest: f32,
    pub(super) stalls: u32,
}

impl Buffer {
    pub(super) fn new() -> Self {
        Self { depth: FIRST_DEPTH, turn: None, is_filling: true, lowest: 0.0, stalls: 0 }
    }

    pub(super) fn depth(&self) -> Ticks {
        Ticks(self.depth as u32)
    }

    /// While following a turn that is still being played.
    pub(super) fn speed(&mut self, turn: u32, held: Ticks) -> f32 {
        let held = held.0 as f32;
        if self.turn.replace(turn) != Some(turn) {
            if self.lowest > SPARE {
                self.depth = (self.depth * 0.9).max(DEPTHS[0]);
            }
            (self.is_filling, self.lowest) = (true, self.depth);
        }
        if held == 0.0 && !self.is_filling {
            (self.is_filling, self.stalls) = (true, self.stalls + 1);
            self.depth = (self.depth * 1.5).min(DEPTHS[1]);
        }
        self.is_filling &= held < self.depth;
        if self.is_filling {
            return 0.0;
        }
        self.lowest = self.lowest.min(held);
        (SLOWEST + held / self.depth).min(1.0)
    }
}
