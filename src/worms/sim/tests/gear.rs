//! The rope, the parachute and the jetpack.

use super::*;

/// Red at x = 20, under a roof 10 m above the ground that runs from x = 10 to x = 70.
fn hall() -> Stage {
    duel().standard().rock(Rect::new(10.0, 20.0, 70.0, 22.0)).move_below(RED, 15.0)
}

fn rope_points(game: &Match) -> Vec<Vec2> {
    match game.ride().map(|ride| &ride.gear) {
        Some(Gear::Rope(rope)) => rope.points().collect(),
        _ => Vec::new(),
    }
}

/// Hanging 3 m above the ground, straight below the hook.
fn hanging(stage: Stage) -> Scenario {
    let mut game = stage.begin();
    game.fire("rope", 90.0, 1);
    game.hold_until(Controls::AIM_UP, |game| game.active_worm().unwrap().position.y > GROUND + 3.0);
    game
}

#[test]
fn a_rope_reels_in_and_out_and_does_not_end_the_turn() {
    let mut game = hanging(hall());
    assert_near(rope_points(&game.game)[0].y, 20.0, 0.2);
    game.hold(Controls::AIM_DOWN, 15);
    assert_near(game.position(RED).y, GROUND + 1.3, 0.2);
    game.tap(Controls::JUMP);
    game.land();
    game.fire("bazooka", 10.0, 40);
    assert!(game.has_fired("bazooka") && game.ammo("rope") == Ammo::Rounds(4));
}

#[test]
fn a_swing_keeps_its_momentum_and_throws_the_worm_that_lets_go() {
    let mut game = hanging(hall());
    game.hold(Controls::LEFT, 60);
    let furthest = 20.0 - game.position(RED).x;
    game.hold_until(Controls::NONE, |game| game.active_worm().unwrap().position.x > 20.0);
    game.hold_until(Controls::NONE, |game| game.active_worm().unwrap().velocity.x < 0.0);
    assert!(game.position(RED).x - 20.0 > 0.9 * furthest && furthest > 2.0);
    game.hold_until(Controls::LEFT, |game| game.active_worm().unwrap().position.x < 19.0);
    game.tap(Controls::FIRE);
    game.land();
    assert!(game.position(RED).x < 12.0, "{}", game.position(RED));
}

#[test]
fn a_rope_is_fired_again_in_the_air_for_nothing() {
    let mut game = hanging(hall());
    while game.position(RED).x < 45.0 {
        let hook = rope_points(&game.game)[0];
        game.hold_until(Controls::RIGHT, |game| {
            game.active_worm().unwrap().position.x > hook.x + 2.0
        });
        game.tap(Controls::FIRE);
        game.tap(Controls::FIRE);
        let is_low = game.position(RED).y < GROUND + 4.0;
        game.hold(Controls::RIGHT | Controls::AIM_UP.when(is_low), 20);
    }
    let casts = game.heard.iter().filter(|event| matches!(event, Event::ToolUsed { .. }));
    assert!(casts.count() > 3 && game.game.turn() == 0);
    assert_eq!(game.ammo("rope"), Ammo::Rounds(4));
}

#[test]
fn a_rope_wraps_round_a_corner_and_unwraps_again() {
    let mut game = hanging(hall().rock(Rect::new(21.0, 16.5, 24.0, 21.0)));
    game.hold_until(Controls::RIGHT, |game| rope_points(game).len() > 1);
    assert!(rope_points(&game.game)[1].distance(Vec2::new(21.0, 16.5)) < 0.5);
    game.hold_until(Controls::LEFT, |game| game.active_worm().unwrap().position.x < 19.0);
    assert_eq!(rope_points(&game.game).len(), 1);
}

#[test]
fn a_swinging_worm_bounces_off_a_wall_unhurt() {
    let mut game = hanging(hall().rock(Rect::new(21.0, 5.0, 23.0, 21.0)));
    game.hold(Controls::LEFT, 70);
    game.hold_until(Controls::RIGHT, |game| game.active_worm().unwrap().velocity.x > 6.0);
    game.hold_until(Controls::NONE, |game| game.active_worm().unwrap().velocity.x < -3.0);
    assert!(game.position(RED).x > 20.0 && game.health(RED) == 100);
}

#[test]
fn a_worm_that_reels_up_to_a_lip_clambers_out_of_a_pit() {
    for (wall, degrees) in [(23.0, 58.0), (20.5, 84.0)] {
        let mut game = duel().standard().rock(Rect::new(wall, 5.0, 40.0, 16.0)).begin();
        game.fire("rope", degrees, 1);
        game.hold_until(Controls::AIM_UP, |game| game.ride().is_none());
        game.land();
        assert!(game.position(RED).y > 16.0 && game.health(RED) == 100);
    }
}

#[test]
fn dynamite_is_dropped_from_a_rope_and_the_worm_climbs_clear() {
    let mut game = hanging(hall().worm_below(BLUE_MATE, Vec2::new(21.5, 15.0)));
    game.select("dynamite");
    game.tap(Controls::FIRE);
    game.hold(Controls::AIM_UP, 60);
    assert!(game.position(RED).y > GROUND + 8.0 && game.has_fired("dynamite"));
    game.finish_turn();
    assert!(game.health(BLUE_MATE) < 50);
}

#[test]
fn a_rope_that_finds_nothing_costs_nothing() {
    let mut game = duel().standard().begin();
    game.fire("rope", 60.0, 1);
    assert!(game.game.ride().is_none() && game.ammo("rope") == Ammo::Rounds(5));
    assert!(game.heard.iter().any(|event| matches!(event, Event::ToolRefused { .. })));
}

#[test]
fn a_parachute_in_hand_opens_by_itself_and_saves_a_long_fall() {
    let fall = |in_hand| {
        let mut game = duel().standard().rock(Rect::new(15.0, 5.0, 21.0, 28.0)).begin();
        game.select(in_hand);
        game.hold(Controls::RIGHT, 150);
        game.land();
        (game.health(RED), game.position(RED).x, game.game.phase().takes_controls())
    };
    let ((hurt, below, _), (health, glided_to, goes_on)) = (fall("bazooka"), fall("parachute"));
    assert!(hurt < 100 && health == 100 && goes_on && glided_to > below + 2.0);
}

#[test]
fn a_jetpack_crosses_the_sea_and_stays_on_whatever_is_in_hand() {
    let mut game = duel().standard().hollow(Rect::new(22.0, 0.0, 36.0, 12.0)).begin();
    game.select("jetpack");
    game.tap(Controls::FIRE);
    game.hold(Controls::NONE, 120);
    game.select("grenade");
    game.hold(Controls::AIM_UP | Controls::RIGHT, 100);
    game.hold(Controls::RIGHT, 60);
    game.hold(Controls::NONE, 120);
    game.tap(Controls::JUMP);
    game.fire("bazooka", 10.0, 40);
    assert!(game.position(RED).x > 36.0 && game.health(RED) == 100 && game.has_fired("bazooka"));
}

#[test]
fn a_jetpack_runs_out_of_fuel() {
    let mut game = hall().begin();
    game.select("jetpack");
    game.tap(Controls::FIRE);
    let began = game.game.now();
    game.hold_until(Controls::AIM_UP, |game| game.ride().is_none());
    assert_near((game.game.now() - began).seconds(), 5.0, 0.1);
}
