//! Sessions with people at other machines, and with clocks that do not wait.

use table::{ClockPolicy, Seat, Table};
use worms_sim::{ControlSource, Controls, Level, Match, MatchSetup, Player, TeamId, Ticks};

use crate::driving::session::Session;

/// Someone who is in a menu.
struct Away;

impl ControlSource for Away {
    fn controls(&mut self, _: &Match) -> Option<Controls> {
        None
    }
}

fn seated(seats: [Seat; 3], clock: ClockPolicy) -> Session {
    let setup = MatchSetup::new(4, [Player::Human, Player::Human, Player::Ai(Level::Soldier)]);
    Session::new(MatchSetup { turn_time: 5, ..setup }).seated(Table::new(seats.map(Some), clock))
}

#[test]
fn only_a_live_clock_runs_while_its_player_is_in_a_menu() {
    let ticks_played = |clock| {
        let mut session = seated([Seat::Local, Seat::Remote, Seat::Ai], clock);
        (0..100).for_each(|_| _ = session.tick(&mut Away));
        session.game().now()
    };
    let clocks = [ClockPolicy::MayPause, ClockPolicy::Days, ClockPolicy::Live];
    assert_eq!(clocks.map(ticks_played), [0, 0, 100].map(Ticks));
}

#[test]
fn a_remote_seat_is_waited_for_and_nobody_else_can_press_its_buttons() {
    let mut session = seated([Seat::Remote, Seat::Remote, Seat::Ai], ClockPolicy::Live);
    assert!(!session.tick(&mut Controls::default()) && !session.awaits_person());
    assert!(!session.receive(TeamId(1), Controls::FIRE) && !session.tick(&mut Away));
    assert!(session.receive(TeamId(0), Controls::LEFT) && session.tick(&mut Away));
    assert_eq!(session.pressed(), Controls::LEFT);
}

#[test]
fn two_machines_and_a_referee_that_plays_the_ai_end_each_turn_alike() {
    use Seat::*;
    let seats = [[Local, Remote, Remote], [Remote, Local, Remote], [Remote, Remote, Ai]];
    let mut machines = seats.map(|seats| seated(seats, ClockPolicy::Live));
    while machines[0].game().turn() < 6 {
        let game = machines[0].game();
        let (team, counts) = (game.active().team(), game.phase().takes_controls());
        let mut person = Controls::FIRE.when(game.now().0 % 150 > 100);
        assert!(machines[team.index()].tick(&mut person));
        let pressed = machines[team.index()].pressed();
        for (_, other) in machines.iter_mut().enumerate().filter(|&(side, _)| side != team.index())
        {
            assert!((!counts || other.receive(team, pressed)) && other.tick(&mut Away));
        }
    }
    assert!(machines.iter().all(|machine| machine.hash() == machines[0].hash()));
    assert!(machines[0].game().terrain().edits().len() > 2);
}
