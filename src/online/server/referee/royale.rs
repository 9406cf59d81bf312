//! The all-AI royale that a crowd watches together, and the picks of any room's watchers.

use online_protocol::{Millis, PersonId, RoomId, Rules};
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use worms_game::career::league;
use worms_sim::{Level, Map, MatchSetup, Player};

use super::post::{LineId, Post};
use super::{Referee, Refusable};

const TEAMS: usize = 6;
const WORMS_PER_TEAM: u8 = 2;
/// From the end of one match to the start of the next.
const INTERVAL: Millis = 15_000;

fn next_royale(dice: &mut StdRng) -> Rules {
    let usual =
        MatchSetup::new(dice.random_range(0..1_000_000), [Player::Ai(Level::Veteran); TEAMS]);
    let map = *Map::ALL.choose(dice).expect("there are maps");
    Rules::Worms(
        league::drawn(MatchSetup { map, worms_per_team: WORMS_PER_TEAM, ..usual }, None).into(),
    )
}

impl Referee {
    /// It is never stored, and runs only while someone watches.
    pub(crate) fn royale(mut dice: StdRng, now: Millis) -> Self {
        let rules = next_royale(&mut dice);
        let mut referee =
            Self::empty(RoomId::royale(), rules.clone(), Post::forgetful(), dice, now);
        referee.set_rules(rules);
        referee
    }

    pub(super) fn is_royale(&self) -> bool {
        self.id.is_royale()
    }

    pub(super) fn start_royale_if_due(&mut self, now: Millis) {
        let ended = self.worms().map(|(play, _)| play.opened);
        if self.guests.all.is_empty() || ended.is_some_and(|ended| now < ended + INTERVAL) {
            return;
        }
        if ended.is_some() {
            let rules = next_royale(&mut self.dice);
            self.set_rules(rules);
        }
        self.lay_out_match(false);
    }

    pub(super) fn back(&mut self, line: LineId, person: &PersonId, seat: u8) -> Refusable {
        let standing =
            &self.worms().filter(|_| self.room.is_playing()).ok_or("No match is on.")?.0.standing;
        if self.room.seat_of(person).is_some() {
            return Err("A player backs their own team.");
        } else if !standing.living.contains(&seat)
            || 2 * standing.living.len() <= self.room.seats.len()
        {
            return Err("It is too late for that. Back a team in the next match.");
        }
        let guest = self
            .guests
            .on(line)
            .filter(|it| it.pick.is_none())
            .ok_or("You have made your pick.")?;
        guest.pick = Some(seat);
        self.guests.has_changed = true;
        Ok(())
    }
}
