//! A turn is a pure function of its snapshot and its buttons.

use worms_sim::{Level, Map, Match, MatchSetup, Player};

use crate::driving::session::{PlayedTurn, Session};
use crate::replay::Origin;

fn mixed_match(seed: u64, map: Map) -> MatchSetup {
    MatchSetup { map, worms_per_team: 2, ..MatchSetup::new(seed, Level::ALL.map(Player::Ai)) }
}

fn play(session: &mut Session) -> Vec<PlayedTurn> {
    let mut turns = Vec::new();
    while !session.is_finished() {
        let turn = session.game().turn();
        session.tick_unattended();
        turns.extend(session.last_turn().filter(|_| session.game().turn() != turn).cloned());
    }
    turns
}

#[test]
#[ignore = "slow"]
fn a_match_restarted_from_any_turn_ends_with_the_same_hash() {
    let mut whole = Session::new(mixed_match(3, Map::Hills));
    let turns = play(&mut whole);
    let game = whole.game();
    assert!(turns.len() > 8);
    for PlayedTurn { opening, .. } in turns {
        let restarted =
            Match::from_snapshot(game.setup().clone(), game.terrain().original().clone(), opening);
        let mut restarted = Session::around(restarted, Origin::Spectated);
        play(&mut restarted);
        assert_eq!(restarted.hash(), whole.hash());
    }
}

#[test]
#[ignore = "slow"]
fn a_turn_plays_the_same_in_a_world_that_has_held_other_turns() {
    for map in Map::ALL {
        let mut session = Session::new(mixed_match(4, map));
        let turns = play(&mut session);
        let mut repeat = session.game().at_start_of_turn();
        let mut expected = session.game().opening();
        for PlayedTurn { opening, controls } in turns.iter().rev() {
            repeat.restart_from(opening.clone());
            controls.iter().for_each(|controls| repeat.tick(controls));
            assert_eq!(repeat.opening(), expected);
            expected = opening;
        }
    }
}

#[test]
fn a_session_can_move_between_threads_and_keeps_a_health_chart() {
    let mut session = Session::new(mixed_match(5, Map::Islands));
    let turns = std::thread::scope(|scope| scope.spawn(|| play(&mut session)).join().unwrap());
    let chart = session.health_history();
    assert_eq!((chart.len(), &chart[0][..]), (turns.len() + 1, &[200; Level::ALL.len()][..]));
    assert!(chart[turns.len()].iter().filter(|&&health| health > 0).count() <= 1);
}
