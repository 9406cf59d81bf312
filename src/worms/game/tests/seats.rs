//! Sessions whose referee is elsewhere, and clocks that do not wait.

use std::sync::Arc;

use table::{ClockPolicy, Seat, Table};
use worms_sim::{ControlSource, Controls, Level, Match, MatchSetup, Player, Ruling, Ticks};

use crate::driving::arbiter::{Arbiter, Remainder};
use crate::driving::session::{Feed, Session};
use crate::replay::{Replay, Tape, Verification};

/// Someone who is in a menu.
struct Away;

impl ControlSource for Away {
    fn controls(&mut self, _: &Match) -> Option<Controls> {
        None
    }
}

struct Refereeing {
    arbiter: Arbiter,
    feed: Feed,
}

impl Refereeing {
    fn new() -> Self {
        let setup = MatchSetup::new(4, [Player::Human, Player::Human, Player::Ai(Level::Soldier)]);
        let (arbiter, file) = Arbiter::begin(MatchSetup { turn_time: 5, ..setup });
        let confirmed = Arc::new(Replay::decode(&file).unwrap());
        Self { arbiter, feed: Feed { confirmed, streamed: Tape::default(), is_paused: false } }
    }

    fn seat(&self, team: usize, clock: ClockPolicy) -> Session {
        let seat = |other| Some(if other == team { Seat::Local } else { Seat::Remote });
        Session::refereed(self.feed.clone(), Table::new((0..3).map(seat), clock), 0)
    }

    fn confirm(&mut self, sent: &Tape, remainder: Remainder, ruling: Ruling) {
        let record = self.arbiter.play_turn(sent, remainder, ruling);
        Arc::make_mut(&mut self.feed.confirmed).add_turn(&record).unwrap();
    }
}

fn play_until_it_waits(session: &mut Session) {
    while session.tick(&mut Controls::FIRE.when(session.game().now().0 % 150 > 100)) {}
}

#[test]
fn only_a_live_clock_runs_while_its_player_is_in_a_menu() {
    let ticks_played = |clock| {
        let mut session = Refereeing::new().seat(0, clock);
        (0..100).for_each(|_| _ = session.tick(&mut Away));
        session.game().now()
    };
    assert_eq!([ClockPolicy::Days, ClockPolicy::Live].map(ticks_played), [0, 100].map(Ticks));
}

#[test]
fn a_remote_seat_is_waited_for_and_nobody_here_can_press_its_buttons() {
    let mut referee = Refereeing::new();
    let mut session = referee.seat(1, ClockPolicy::Live);
    assert!(!session.tick(&mut { Controls::FIRE }) && !session.awaits_person());
    referee.feed.streamed.hold(Controls::LEFT, Ticks(1));
    session.hear(referee.feed.clone());
    assert!(session.tick(&mut { Controls::FIRE }));
    assert_eq!(session.pressed(), Controls::LEFT);
}

#[test]
fn two_machines_and_a_referee_that_plays_the_ai_end_each_turn_alike() {
    let mut referee = Refereeing::new();
    let mut machines = [0, 1].map(|team| referee.seat(team, ClockPolicy::Live));
    for turn in 0..6 {
        machines.iter_mut().for_each(play_until_it_waits);
        assert!(machines.iter().all(|it| it.hash() == referee.arbiter.standing().hash));
        let sent = machines.get(turn % 3).map(|it| it.this_turn().controls.clone());
        let ruling = Ruling { dice: turn as u32, resigned: 0 };
        referee.confirm(&sent.unwrap_or_default(), Remainder::Ai(Level::Rookie), ruling);
        machines.iter_mut().for_each(|machine| machine.hear(referee.feed.clone()));
    }
    assert!(machines[0].game().terrain().edits().len() > 2);
    assert_eq!(referee.feed.confirmed.verify(), Verification::Verified);
}

#[test]
fn the_next_wind_is_the_referees_to_deal() {
    let wind_after = |dice| {
        let mut referee = Refereeing::new();
        referee.confirm(&Tape::default(), Remainder::Skipped, Ruling { dice, resigned: 0 });
        referee.feed.confirmed.match_at(1).wind().to_bits()
    };
    assert_eq!(wind_after(1), wind_after(1));
    assert!((2..6).any(|dice| wind_after(dice) != wind_after(1)));
}

#[test]
fn a_turn_that_the_referee_passed_is_undone_where_it_was_played() {
    let mut referee = Refereeing::new();
    let mut session = referee.seat(0, ClockPolicy::Live);
    play_until_it_waits(&mut session);
    assert!(!session.game().terrain().edits().is_empty());
    referee.confirm(&Tape::default(), Remainder::Skipped, Ruling::default());
    session.hear(referee.feed.clone());
    play_until_it_waits(&mut session);
    assert_eq!(
        (session.hash(), session.game().terrain().edits()),
        (referee.arbiter.standing().hash, &[][..])
    );
}

#[test]
fn a_machine_whose_sim_differs_heals_at_the_next_turn() {
    let mut referee = Refereeing::new();
    let setup = referee.feed.confirmed.setup().clone();
    let mut rules = (*setup.rules).clone();
    rules.gravity *= 0.7;
    // It reads the referee's turns, but plays them under another gravity.
    let (_, file) = Arbiter::begin(MatchSetup { rules: rules.into(), ..setup });
    let mut feed =
        Feed { confirmed: Replay::decode(&file).unwrap().into(), ..referee.feed.clone() };
    let table = Table::new([Some(Seat::Remote); 3], ClockPolicy::Live);
    let mut session = Session::refereed(feed.clone(), table, 0);
    for _ in 0..3 {
        let record = referee.arbiter.play_turn(
            &Tape::default(),
            Remainder::Ai(Level::Veteran),
            Ruling::default(),
        );
        Arc::make_mut(&mut feed.confirmed).add_turn(&record).unwrap();
        session.hear(feed.clone());
        play_until_it_waits(&mut session);
        assert_eq!(session.hash(), referee.arbiter.standing().hash);
    }
    assert!(matches!(feed.confirmed.verify(), Verification::Diverges { .. }));
}

#[test]
fn teams_that_resign_leave_graves_and_the_last_one_wins() {
    let mut referee = Refereeing::new();
    referee.confirm(&Tape::default(), Remainder::Skipped, Ruling { dice: 0, resigned: 0b101 });
    let standing = referee.arbiter.standing();
    assert_eq!((standing.next, standing.winner, standing.living), (None, Some(1), vec![1]));
    assert_eq!(referee.feed.confirmed.verify(), Verification::Verified);
}
