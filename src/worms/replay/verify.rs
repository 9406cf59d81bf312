//! Checks that a replay's buttons really lead to its snapshots.

use super::Replay;
use crate::worms::sim::RULES_VERSION;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Verified,
    /// The first turn, from 0, that does not end as recorded.
    Diverges {
        turn: u32,
    },
    /// This release no longer has the physics that would tell.
    OlderRules {
        version: u16,
    },
}

impl Replay {
    /// Plays every recorded button from the first snapshot alone, with no AI.
    pub(crate) fn verify(&self) -> Verdict {
        if self.rules_version < RULES_VERSION {
            return Verdict::OlderRules { version: self.rules_version };
        }
        let mut game = self.match_at(0);
        for turn in 0..self.turns() {
            let stays_in_turn = self.controls(turn).iter().all(|controls| {
                let is_this_turn = game.turn() == turn;
                game.tick(controls);
                is_this_turn
            });
            if !stays_in_turn || *game.opening() != self.snapshot(turn + 1) {
                return Verdict::Diverges { turn };
            }
        }
        Verdict::Verified
    }
}
