//! Referees worms. Controls are passed on as they come, and played only once their turn is over,
//! as one piece of work.

use online_protocol::{Batch, Blob, Finish, Message, Millis, PersonId, Playhead, Rules, Run, Way};
use rand::RngExt;
use worms_game::driving::arbiter::Remainder;
use worms_sim::{Level, MatchSetup, Ruling, TeamId, Ticks};

use super::log::Entry;
use super::play::{GRACE, Play, WormsPlay};
use super::post::LineId;
use super::work::{Done, Source, Task};
use super::{Referee, Refusable};

const STAND_IN: Level = Level::Soldier;
/// Beyond a turn's clock and its retreat: the second in which it is announced, and one to spare.
const OPENING: Ticks = Ticks::from_seconds(2.0);
/// A batch this long was played earlier.
const BACKLOG: Ticks = Ticks::from_seconds(0.5);
/// For lag, and for a slow machine.
const ALLOWANCE: Millis = 8000;
/// The others do not wait out the whole of the grace for someone who has been gone this long.
const LONG_GONE: Millis = 60_000;
const SHORT_GRACE: Millis = 3000;
/// A crowd's match is played no further ahead of what it is being shown.
const LEAD: Millis = 3000;

fn longest_turn(setup: &MatchSetup) -> Ticks {
    Ticks::from_seconds(f32::from(setup.turn_time) + setup.rules.retreat_seconds) + OPENING
}

impl Referee {
    pub(super) fn worms(&self) -> Option<(&WormsPlay, &MatchSetup)> {
        match (&self.play, &self.rules) {
            (Some(Play::Worms(play)), Rules::Worms(setup)) => Some((play, setup)),
            _ => None,
        }
    }

    /// The first match is on the land that the lobby showed.
    pub(super) fn lay_out_match(&mut self, is_rematch: bool) {
        let Rules::Worms(setup) = &self.rules else { return };
        let mut setup = Box::new(self.room.fielded(setup));
        if is_rematch {
            setup.seed = self.dice.random_range(0..1_000_000);
        }
        self.start_work(Task::Begin(setup));
    }

    pub(crate) fn finish_work(&mut self, done: Done, now: Millis) {
        if self.awaited.take_if(|ticket| *ticket == done.ticket).is_none() {
            return;
        }
        let Done { arbiter, bytes, standing, .. } = done;
        match self.play.as_mut().filter(|_| self.room.is_playing()) {
            Some(Play::Worms(play)) => {
                play.add_turn(&bytes, standing.clone());
                play.playhead.extend(play.end(), now);
                play.opened = if self.room.options.is_live() {
                    play.playhead.time_of(play.end())
                } else {
                    now
                };
                play.arbiter = Some(arbiter).filter(|_| standing.next.is_some());
                let (record, hash) = (Blob(bytes), standing.hash.clone());
                self.post.log(&Entry::Turn {
                    at: now,
                    record: record.clone(),
                    standing: standing.clone(),
                });
                self.tell_all(&Message::Turn {
                    turns: standing.turns,
                    hash,
                    next: standing.next,
                    record,
                });
            }
            _ => {
                self.open_game();
                self.post.log(&Entry::Match {
                    at: now,
                    replay: Blob(bytes.clone()),
                    standing: standing.clone(),
                });
                let play = WormsPlay {
                    arbiter: Some(arbiter),
                    ..WormsPlay::new(bytes, standing.clone(), now)
                };
                self.play = Some(Play::Worms(play.into()));
                self.whole_match().inspect(|message| self.tell_all(message));
            }
        }
        self.timing(now).inspect(|message| self.tell_all(message));
        if standing.next.is_none() {
            let by = match self.room.seats.iter().filter(|seat| seat.has_resigned).count() {
                0 => Way::Play,
                resigned if resigned == self.room.seats.len() => Way::Agreement,
                _ => Way::Resignation,
            };
            self.conclude(Finish { winner: standing.winner, by });
        }
        self.move_on(now);
    }

    pub(super) fn whole_match(&self) -> Option<Message> {
        let (play, setup) = self.worms()?;
        let runs = Run::all_of(&play.streamed, Ticks(0)..play.streamed.len(), &setup.rules);
        Some(Message::Match { game: self.room.game, replay: Blob(play.replay.clone()), runs })
    }

    pub(super) fn timing(&self, now: Millis) -> Option<Message> {
        let (play, left) = (self.worms()?.0, self.deadline()?.saturating_sub(now));
        let tick = if self.room.is_paused { play.paused_at } else { play.playhead.at(now) };
        Some(Message::Timing { tick: tick.0, left })
    }

    /// Of the open turn, for a player who is here.
    fn deadline(&self) -> Option<Millis> {
        let (options, (play, setup)) = (self.room.options, self.worms()?);
        let grace = if play.was_player_away { GRACE } else { 0 };
        let live = Playhead::length_of(longest_turn(setup)) + ALLOWANCE + grace;
        Some(play.opened + if options.is_live() { live } else { options.slow_turn() })
    }

    pub(super) fn take_controls(
        &mut self,
        line: LineId,
        person: &PersonId,
        batch: Batch,
        now: Millis,
    ) -> Refusable {
        let (Some(Play::Worms(play)), Rules::Worms(setup)) = (&mut self.play, &self.rules) else {
            return Err("There is no match here.");
        };
        // The turn may have been cut short while these were on their way.
        let is_open =
            (batch.game, batch.turn) == (self.room.game, play.standing.turns) && !play.is_all_sent;
        let Some(seat) = play.standing.next.filter(|_| is_open).map(usize::from) else {
            return Ok(());
        };
        let ticks =
            batch.runs.iter().fold(play.streamed.len(), |sum, run| sum + Ticks(run.ticks.into()));
        if !self.room.seats[seat].is_held_by(person) {
            return Err("It is not your turn.");
        } else if batch.from != play.streamed.len().0 || ticks > longest_turn(setup) {
            return Err("Those controls do not follow the last, or run past the end of the turn.");
        }
        play.is_player_back &= ticks - play.streamed.len() >= BACKLOG;
        Run::add_all(&batch.runs, &mut play.streamed, &setup.rules)?;
        play.is_all_sent = batch.last;
        play.playhead.extend(play.end(), now);
        play.seen.resize(self.room.seats.len(), Ticks(0));
        play.seen[seat] = play.end();
        if !batch.runs.is_empty() {
            self.post.send(self.guests.lines().filter(|&it| it != line), &Message::Controls(batch));
        }
        // It is in the past for its player, who would wait while the others watched it all.
        if play.is_player_back {
            play.show_from(play.end(), now);
            self.timing(now).inspect(|message| self.tell_all(message));
        }
        Ok(())
    }

    pub(super) fn close_turn_if_due(&mut self, now: Millis) {
        let Some(remainder) = self.remainder_if_due(now) else { return };
        self.catch_up_with_players(now);
        let Some(Play::Worms(play)) = &mut self.play else { return };
        let resigned =
            (0..).zip(&self.room.seats).map(|(team, it)| u8::from(it.has_resigned) << team).sum();
        let from = play
            .arbiter
            .take()
            .map_or_else(|| Source::Replay(play.replay.clone()), Source::Arbiter);
        let (sent, ruling) = (play.streamed.clone(), Ruling { dice: self.dice.random(), resigned });
        play.is_all_sent = true;
        self.start_work(Task::Turn { from, sent, remainder, ruling });
    }

    fn remainder_if_due(&mut self, now: Millis) -> Option<Remainder> {
        let (options, (play, setup)) = (self.room.options, self.worms()?);
        let seats = &self.room.seats;
        let seat = &seats[usize::from(play.standing.next?)];
        let mut fighting =
            play.standing.living.iter().filter(|&&it| !seats[usize::from(it)].has_resigned);
        let is_decided = fighting.next().is_none_or(|&first| {
            fighting.all(|&other| setup.sides().are_allies(TeamId(first), TeamId(other)))
        });
        if play.is_all_sent || seat.has_resigned || is_decided {
            return Some(Remainder::Skipped);
        }
        let Some(person) = &seat.person else {
            let is_wanted =
                !self.is_royale() || (now + LEAD >= play.opened && !self.guests.all.is_empty());
            return is_wanted.then_some(Remainder::Ai(STAND_IN));
        };
        if options.is_live() && !self.guests.has_player(&self.room) {
            return None;
        }
        let away_since = self.guests.away_since(person).filter(|_| options.is_live());
        let is_given_up = away_since.is_some_and(|since| {
            let wait = if play.opened >= since + LONG_GONE { SHORT_GRACE } else { GRACE };
            now >= since.max(play.opened) + wait
        });
        if let Some(Play::Worms(play)) = &mut self.play {
            play.was_player_away |= away_since.is_some();
        }
        // Someone who is here and lets their time run out has made a choice.
        let stands_in = options.stand_in && (away_since.is_some() || !options.is_live());
        let remainder = if stands_in { Remainder::Ai(STAND_IN) } else { Remainder::Skipped };
        (is_given_up || now >= self.deadline()?).then_some(remainder)
    }

    /// Bots play faster than a match can be watched. If every player is ahead, nobody is waited for.
    fn catch_up_with_players(&mut self, now: Millis) {
        let Some(Play::Worms(play)) = &mut self.play else { return };
        let seen_by = |person| {
            self.room.seats_of(person).filter_map(|seat| play.seen.get(seat).copied()).max()
        };
        let players = self
            .guests
            .all
            .iter()
            .map(|it| &it.shown.person)
            .filter(|it| self.room.seat_of(it).is_some());
        if let Some(Some(tick)) = players.map(seen_by).min()
            && tick > play.playhead.at(now)
        {
            play.show_from(tick, now);
        }
    }
}
