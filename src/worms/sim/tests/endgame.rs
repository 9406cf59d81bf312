//! How a match of `standard` begins and ends: spared openers, and stalemates.

use super::*;

fn warnings(game: &Scenario) -> Vec<u8> {
    let warning = |event: &Event| match *event {
        Event::Stalemate { turns_left } => Some(turns_left),
        Event::SuddenDeath => Some(0),
        _ => None,
    };
    game.heard.iter().filter_map(warning).collect()
}

#[test]
fn six_harmless_turns_bring_sudden_death_after_two_warnings() {
    let mut game = duel().standard().begin();
    let sea = game.game.water();
    (0..5).for_each(|_| game.skip_turn());
    assert_eq!((warnings(&game), game.game.water(), game.health(RED)), (vec![2, 1], sea, 100));
    game.skip_turn();
    assert_eq!((warnings(&game), game.health(RED)), (vec![2, 1, 0], 97));
    assert!(game.game.water() > sea && game.game.rounds_to_sudden_death() == 0);
}

#[test]
fn a_hit_after_a_warning_calls_it_off() {
    let mut game = duel().standard().begin();
    (0..4).for_each(|_| game.skip_turn());
    assert_eq!(game.game.turns_to_stalemate(), Some(2));
    game.fire_at("air_strike", game.position(BLUE));
    game.finish_turn();
    (0..3).for_each(|_| game.skip_turn());
    assert_eq!((warnings(&game), game.game.turns_to_stalemate()), (vec![2], None));
}

#[test]
fn no_turns_are_promised_that_the_rounds_would_cut_short() {
    let last_round = duel().standard().begin().game.rules().sudden_death_round;
    // Two turns a round: the rounds run out after 4, 6 and 8 turns, and a stalemate takes 6.
    for (rounds, expected) in [(2, vec![0]), (3, vec![0]), (4, vec![2, 1, 0])] {
        let mut game = duel().standard().in_round(last_round - rounds).begin();
        let mut signs = Vec::new();
        while game.game.rounds_to_sudden_death() > 0 {
            signs.extend(game.game.turns_to_stalemate());
            game.skip_turn();
        }
        signs.push(0);
        assert_eq!([warnings(&game), signs], [expected.clone(), expected], "{rounds} rounds");
    }
}

#[test]
fn beginners_may_miss_for_five_rounds_with_no_warning() {
    let mut game = duel().standard().in_round(0).begin();
    (0..10).for_each(|_| game.skip_turn());
    assert_eq!(warnings(&game), [0; 0]);
}

#[test]
fn a_team_cannot_be_shot_or_drowned_out_before_its_first_turn() {
    let brink = |round| Stage::plain().standard().in_round(round).worm(RED, 97.5).worm(BLUE, 98.5);
    let health_after = |stage: Stage, name| {
        let mut game = stage.begin();
        game.fire(name, 10.0, 1);
        game.hold_until(Controls::NONE, |game| game.turn() > 0);
        game.health(BLUE)
    };
    assert_eq!([0, 1].map(|round| health_after(brink(round), "bat")), [50, 0]);
    assert_eq!([0, 1].map(|round| health_after(brink(round).health(9), "uppercut")), [1, 0]);
}
