use super::*;

/// Rises from x = 22 to a plateau 6 m up.
fn ramp(degrees: f32) -> Stage {
    let normal = Vec2::from_angle(degrees.to_radians()).perp();
    duel().shape(move |point| {
        (point - Vec2::new(22.0, GROUND))
            .dot(normal)
            .max(point.y - GROUND - 6.0)
            .max(point.x - 60.0)
            .max(5.0 - point.y)
    })
}

#[test]
fn a_tap_turns_a_worm_round_without_a_step() {
    let mut game = duel().begin();
    let start = game.position(RED);
    game.hold(Controls::LEFT, 5);
    assert_eq!(
        (game.game.active_worm().unwrap().facing, game.position(RED)),
        (Facing::Left, start)
    );
    game.hold(Controls::LEFT, 63);
    assert_near(game.position(RED).x, start.x - 2.7, 0.05);
}

#[test]
fn a_worm_climbs_a_steep_slope_and_does_not_slide_back() {
    let mut game = ramp(60.0).begin();
    game.hold(Controls::RIGHT, 120);
    let halfway = game.position(RED);
    assert!(halfway.y > GROUND + 2.5 && halfway.y < GROUND + 5.0, "{halfway}");
    game.skip_turn();
    game.skip_turn();
    assert_eq!(game.position(RED), halfway);
}

#[test]
fn a_cliff_stops_a_walk() {
    let mut game = ramp(80.0).begin();
    game.hold(Controls::RIGHT, 240);
    assert_near(game.position(RED).y, GROUND + Worm::RADIUS, 0.3);
}

#[test]
fn a_jump_clears_a_gap_that_a_walk_falls_into() {
    let gap = || duel().hollow(Rect::new(20.5, 0.0, 22.7, 12.0)).begin();
    let mut jumper = gap();
    jumper.tap(Controls::JUMP);
    jumper.land();
    assert_near(jumper.position(RED).x, 23.5, 0.2);
    let mut walker = gap();
    walker.hold(Controls::RIGHT, 200);
    assert_eq!(walker.cause_of_death(RED), Some(Cause::Drowned));
}

#[test]
fn a_back_flip_reaches_a_ledge_that_a_jump_cannot() {
    let height_after = |facing: Facing, presses: &[Controls]| {
        let mut game = duel().rock(Rect::new(21.0, 5.0, 30.0, GROUND + 2.5)).begin();
        game.tap(facing.button());
        presses.iter().for_each(|&press| game.tap(press));
        game.land();
        game.position(RED).y - Worm::RADIUS - GROUND
    };
    assert_near(height_after(Facing::Right, &[Controls::JUMP]), 0.0, 0.1);
    assert_near(height_after(Facing::Left, &[Controls::JUMP, Controls::JUMP]), 2.5, 0.1);
    assert_near(height_after(Facing::Left, &[Controls::JUMP | Controls::AIM_UP]), 2.5, 0.1);
}

#[test]
fn a_long_fall_hurts_and_ends_the_turn_but_not_in_classic() {
    let fall = |stage: Stage| {
        let mut game = stage.rock(Rect::new(15.0, 5.0, 20.5, GROUND + 12.0)).begin();
        game.hold_until(Controls::RIGHT, |game| !game.active_worm().unwrap().motion.is_grounded());
        game.land();
        (game.health(RED), game.game.phase().takes_controls())
    };
    assert!(matches!(fall(duel()), (80..=90, false)), "{:?}", fall(duel()));
    assert_eq!(fall(duel().classic()), (100, true));
}

#[test]
fn a_worm_falls_when_its_ledge_is_shot_away() {
    let ledge = Rect::new(38.0, GROUND - 0.5, 39.0, GROUND);
    let stage = Stage::plain().hollow(Rect::new(30.0, 0.0, 50.0, 12.0)).rock(ledge);
    let mut game = stage.worm(RED, 29.0).worm(BLUE, 38.5).worm(BLUE_MATE, 90.0).begin();
    game.fire("shotgun", -4.5, 1);
    game.finish_turn();
    assert_eq!(game.cause_of_death(BLUE), Some(Cause::Drowned));
    assert_eq!(game.game.team(RED.team()).stats.hits, 1);
}

#[test]
fn a_forecast_landing_is_where_rapier_puts_a_jump() {
    let mut game = ramp(20.0).begin();
    let around = game.game.surroundings(&[]);
    let velocity = Jump::Forward.velocity(Facing::Right);
    let forecast = forecast_landing(&around, game.position(RED), velocity, false);
    game.tap(Controls::JUMP);
    game.land();
    assert_near(game.position(RED).distance(forecast.position), 0.0, 0.15);
}
