//! Plays a match whole turns at a time, for a server. Its word is the one that counts.

use serde::{Deserialize, Serialize};
use worms_ai::AiSeat;
use worms_sim::{
    ControlSource, Controls, Level, Match, MatchSetup, Outcome, Ruling, TeamId, Ticks,
};

use crate::replay::{self, Origin, Replay, Tape};

pub struct Arbiter {
    game: Match,
}

/// Who plays the rest of a turn, where its player's controls stop short.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remainder {
    Skipped,
    /// The team's own AI, or one of this level in a person's place.
    Ai(Level),
}

/// How a match stands between two turns. A server stores it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    /// Played so far, as are the ticks.
    pub turns: u32,
    pub ticks: u32,
    pub hash: String,
    /// The team to play, unless it is over.
    pub next: Option<u8>,
    /// The teams that have a worm.
    pub living: Vec<u8>,
    pub winner: Option<u8>,
}

impl Arbiter {
    /// With the file of its replay so far.
    pub fn begin(setup: MatchSetup) -> (Self, Vec<u8>) {
        let origin = Origin::of_new(&setup);
        let game = Match::new(setup);
        let file = Replay::beginning(&game, origin).encode();
        (Self { game }, file)
    }

    /// Under today's rules, whichever played the turns so far.
    pub fn resume(replay: &Replay) -> Self {
        Self { game: replay.match_at(replay.turns()) }
    }

    pub fn standing(&self) -> Standing {
        let (game, health) = (&self.game, self.game.opening().team_health());
        Standing {
            turns: game.turn(),
            ticks: game.now().0,
            hash: replay::hash(game.opening(), game.rules()),
            next: game.outcome().is_none().then(|| game.active().team().0),
            living: (0..).zip(health).filter(|&(_, left)| left > 0).map(|(team, _)| team).collect(),
            winner: game.outcome().and_then(Outcome::winner).map(|TeamId(team)| team),
        }
    }

    /// Gives the bytes that the replay's file gains. Controls past the player's time are dropped.
    pub fn play_turn(&mut self, sent: &Tape, remainder: Remainder, ruling: Ruling) -> Vec<u8> {
        let (game, mut tape) = (&mut self.game, Tape::default());
        let (opening, mut ai, mut ruling) = (game.opening().clone(), None, Some(ruling));
        while game.turn() == opening.turn() && game.outcome().is_none() {
            let played = tape.len();
            let controls = match remainder {
                _ if !game.phase().takes_controls() => Controls {
                    ruling: ruling.take_if(|_| game.is_about_to_hand_over()),
                    ..Controls::NONE
                },
                _ if played < sent.len() => sent.at(played),
                // A press counts only after a tick with the button up.
                Remainder::Skipped => Controls::SKIP.when((played - sent.len()) == Ticks(1)),
                Remainder::Ai(level) => {
                    let ai = ai.get_or_insert_with(|| AiSeat::standing_in(game, Some(level)));
                    ai.controls(game).unwrap_or_default()
                }
            };
            game.tick(controls);
            tape.push(controls);
        }
        replay::encode_turn(&opening, tape, game.opening(), game.rules())
    }
}
