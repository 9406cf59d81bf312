//! Where worms neither walk nor jump.

use worms_sim::{Phase, Ticks};

use super::*;

/// How many ticks Red's first turn has under its control, and in how many it presses `buttons`.
fn ticks_and_presses(game: &mut Scenario, buttons: Controls) -> (Ticks, usize) {
    let mut seat = AiSeat::new(&game.game);
    let (start, mut presses) = (game.game.now(), 0);
    while !matches!(game.game.phase(), Phase::Settling { .. }) {
        let controls = seat.controls(&game.game).unwrap();
        presses += usize::from(controls.contains(buttons));
        game.hold(controls, 1);
    }
    (game.game.now() - start, presses)
}

#[test]
fn it_fires_from_where_it_stands_and_never_tries_to_leave() {
    let stage = || Stage::plain().rooted().worm(RED, 20.0).worm(RED_MATE, 18.5).worm(BLUE, 50.0);
    for level in Level::ALL {
        for buttons in [Controls::JUMP, Controls::LEFT, Controls::RIGHT] {
            let mut game = stage().red_is(level).begin();
            let (ticks, presses) = ticks_and_presses(&mut game, buttons);
            let has_fired = game.heard.iter().any(|event| matches!(event, Event::Shot { .. }));
            assert!(has_fired && presses == 0 && ticks.seconds() < 12.0, "{level:?}: {ticks:?}");
        }
    }
}

#[test]
fn it_keeps_its_dynamite_since_it_cannot_run() {
    let stage = || Stage::plain().stocked_with(&["dynamite"]).worm(RED, 20.0).worm(BLUE, 22.5);
    let drops_it = |stage: Stage| after_a_turn(stage, Level::Veteran, 1).has_fired("dynamite");
    assert!(drops_it(stage()) && !drops_it(stage().rooted()));
}

#[test]
fn it_still_flies_to_an_enemy_that_is_out_of_reach() {
    let stage = Stage::plain().stocked_with(&["uppercut", "jetpack"]).rooted();
    let game = after_a_turn(stage.worm(RED, 20.0).worm(BLUE, 40.0), Level::Master, 1);
    assert!(game.has_used("jetpack") && game.position(RED).x > 30.0, "{}", game.position(RED));
}
