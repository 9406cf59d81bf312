//! Checks that a replay's controls really lead to its snapshots.

use worms_sim::{Match, RULES_VERSION};

use super::Replay;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verification {
    Verified,
    /// The first turn, from 0, that today's rules played and that does not end as recorded.
    Diverges {
        turn: u32,
    },
    /// Some turn of these older rules no longer plays out as it did. All from this turn on do.
    OlderRules {
        version: u16,
        verified_from: u32,
    },
}

impl Replay {
    /// Plays every recorded turn from the first snapshot alone, with no AI.
    pub fn verify(&self) -> Verification {
        let mut game = self.match_at(0);
        let mut verification = Verification::Verified;
        for (turn, recorded) in (0..).zip(&self.turns) {
            if self.plays_out_as_recorded(&mut game, turn) {
                continue;
            }
            if recorded.rules_version == RULES_VERSION {
                return Verification::Diverges { turn };
            }
            verification = Verification::OlderRules {
                version: recorded.rules_version,
                verified_from: turn + 1,
            };
            game.restart_from(self.snapshot(turn + 1));
        }
        verification
    }

    fn plays_out_as_recorded(&self, game: &mut Match, turn: u32) -> bool {
        for controls in self.controls(turn).iter() {
            if game.turn() != turn {
                return false;
            }
            game.tick(controls);
        }
        *game.opening() == self.snapshot(turn + 1)
    }
}
