//! Each weapon that `standard` adds, at the job that is its own.

use super::*;

/// Red at x = 20 with every weapon unlocked, and Blue at `x`.
fn range(x: f32) -> Stage {
    Stage::plain().standard().worm(RED, 20.0).worm(BLUE, x)
}

fn after(stage: Stage, name: &str, degrees: f32, charge: u32) -> Scenario {
    let mut game = stage.begin();
    game.fire(name, degrees, charge);
    game.finish_turn();
    game
}

fn landing_of(name: &str, degrees: f32, charge: u32) -> f32 {
    after(range(99.0), name, degrees, charge).explosions()[0].1.x
}

#[test]
fn a_mortar_ignores_the_wind_and_digs_deep() {
    let windy = after(range(99.0).wind(3.0), "mortar", 45.0, 60);
    let at = windy.explosions()[0].1;
    assert_eq!(at.x, landing_of("mortar", 45.0, 60));
    assert!(windy.game.terrain().distance(at - Vec2::Y * 3.0) > 0.0);
}

#[test]
fn a_homing_missile_that_is_fired_straight_up_finds_its_mark_behind_a_wall() {
    let mut game = range(60.0).rock(Rect::new(30.0, 5.0, 32.0, 18.0)).begin();
    game.tap(Controls::pointing_at(Target::nearest(game.position(BLUE))));
    game.fire("homing_missile", 90.0, 90);
    game.finish_turn();
    assert!(game.health(BLUE) < 60);
}

#[test]
fn a_burrowing_rocket_goes_through_a_wall_that_stops_a_bazooka() {
    let walled = || range(30.5).rock(Rect::new(24.0, 5.0, 29.5, 20.0));
    assert_eq!(after(walled(), "bazooka", 5.0, 90).health(BLUE), 100);
    let game = after(walled(), "burrowing_rocket", 3.0, 90);
    assert!(game.health(BLUE) < 70 && game.game.terrain().distance(Vec2::new(26.0, 10.5)) > 0.0);
}

#[test]
fn a_long_rifle_reaches_where_a_shotgun_does_not() {
    assert_eq!(after(range(90.0), "shotgun", 0.0, 1).health(BLUE), 100);
    assert_eq!(after(range(90.0), "long_rifle", 0.0, 1).health(BLUE), 48);
}

#[test]
fn petrol_runs_down_into_a_hollow_and_burns_on_for_some_turns() {
    let bottom = landing_of("petrol_bomb", 45.0, 60) + 1.5;
    let valley = range(bottom).shape(move |point| {
        let gap = (point.x - bottom).abs();
        (point.y - GROUND - 0.3 - 0.5 * gap).max(gap - 6.0).max(5.0 - point.y)
    });
    let mut game = after(valley, "petrol_bomb", 45.0, 60);
    let (scorched, burst) = (game.health(BLUE), game.explosions()[0].1);
    assert!(scorched < 85 && burst.distance(game.position(BLUE)) > 2.5, "{scorched}, {burst}");
    game.skip_turn();
    assert_eq!(game.health(BLUE), scorched - 6);
    (0..4).for_each(|_| game.skip_turn());
    assert_eq!(game.game.hazards(), []);
}

#[test]
fn walking_into_a_fire_hurts_and_ends_the_turn() {
    let mut game = after(range(landing_of("petrol_bomb", 60.0, 40) + 9.0), "petrol_bomb", 60.0, 40);
    assert_eq!(game.health(BLUE), 100);
    game.hold_until(Controls::LEFT, |game| !game.phase().takes_controls());
    assert_eq!(game.health(BLUE), 94);
}

#[test]
fn gas_sickens_through_a_roof_turn_after_turn_and_never_kills() {
    let at = landing_of("poison_gas", 45.0, 45);
    let cellar = Stage::plain().standard().hollow(Rect::new(at - 2.0, 6.8, at + 2.0, 8.5));
    let cellar = cellar.worm(RED, 20.0).worm_below(BLUE, Vec2::new(at, 7.6)).health(20);
    let mut game = after(cellar, "poison_gas", 45.0, 45);
    let sick = game.health(BLUE);
    game.skip_turn();
    assert!(sick <= 15 && game.health(BLUE) == sick - 5);
    (0..4).for_each(|_| game.skip_turn());
    assert_eq!(game.health(BLUE), 1);
}

#[test]
fn a_mine_that_is_laid_waits_for_a_later_turn() {
    let mut game = range(26.0).begin();
    game.fire("mine", 30.0, 1);
    game.hold(Controls::LEFT, 170);
    game.finish_turn();
    assert_eq!(game.explosions(), []);
    game.hold_until(Controls::LEFT, |game| game.props().any(|mine| mine.fuse.is_some()));
    game.finish_turn();
    assert!(game.explosives() == ["mine"] && game.health(BLUE) < 80);
}

#[test]
fn a_mine_that_is_laid_at_an_enemys_feet_goes_off_once_its_owner_is_away() {
    let mut game = range(21.2).begin();
    game.fire("mine", 30.0, 1);
    game.hold(Controls::LEFT, 170);
    game.finish_turn();
    assert!(game.health(BLUE) < 60 && game.health(RED) == 100);
}

#[test]
fn a_beetle_walks_past_a_friend_and_over_a_wall_to_its_victim() {
    let stage = range(38.0).worm(RED_MATE, 24.0).rock(Rect::new(28.0, 5.0, 31.0, GROUND + 2.0));
    let game = after(stage, "beetle", 30.0, 1);
    assert!(game.health(BLUE) < 50 && game.health(RED_MATE) == 100);
}

#[test]
fn an_uppercut_hurts_and_so_does_the_way_down() {
    let game = after(range(21.0), "uppercut", 30.0, 1);
    assert!(game.health(BLUE) < 100 - 28 && game.position(BLUE).x < 32.0);
}

#[test]
fn an_air_strike_falls_in_a_row_from_the_sky_or_from_a_caverns_roof() {
    let cavern = || range(80.0).rock(Rect::new(1.0, 30.0, 103.0, 39.6));
    for stage in [range(80.0), cavern().move_below(RED, 20.0).move_below(BLUE, 20.0)] {
        let mut game = stage.begin();
        game.fire_at("air_strike", game.position(BLUE));
        game.finish_turn();
        assert!(game.explosives() == ["air_strike"; 5] && game.health(BLUE) < 75);
    }
}

#[test]
fn three_in_a_row_plays_the_line_with_the_enemies_in_it_and_not_the_friend() {
    let at = landing_of("three_in_a_row", 70.0, 60) + 3.0;
    let stage = Stage::plain().standard().hollow(Rect::new(at - 1.0, 6.5, at + 4.0, 8.3));
    let stage = stage.worm(RED, 20.0).worm(RED_MATE, at - 3.3);
    let game = after(stage.worm_below(BLUE, Vec2::new(at, 7.4)), "three_in_a_row", 70.0, 60);
    let line = game.heard.iter().find_map(|event| match *event {
        Event::BoardDrawn { line, .. } => Some(line),
        _ => None,
    });
    assert_eq!(line, Some([1, 4, 7]));
    assert!(game.health(BLUE) < 70 && game.health(RED_MATE) > 90);
}

#[test]
fn a_comet_comes_only_from_a_crate_and_flattens_a_whole_camp() {
    let comet = Scheme::Standard.rules().weapon_named("comet").unwrap();
    let camp = range(76.0).worm(BLUE_MATE, 84.0);
    let mut game = camp.prop(PropKind::Crate(Supplies::Weapon(comet)), 22.0).begin();
    assert!(!game.game.can_use(comet));
    game.hold(Controls::RIGHT, 40);
    game.fire_at("comet", Vec2::new(80.0, GROUND));
    game.finish_turn();
    assert!(game.health(BLUE) < 55 && game.health(BLUE_MATE) < 55);
}

#[test]
fn the_strongest_weapons_wait_for_their_round() {
    let mut game = range(80.0).in_round(2).begin();
    let strike = game.game.rules().weapon_named("air_strike").unwrap();
    game.tap(Controls::choosing(strike));
    assert!(game.game.selection().weapon != strike && game.game.rounds_until_unlocked(strike) == 1);
    (0..2).for_each(|_| game.skip_turn());
    game.select("air_strike");
}
