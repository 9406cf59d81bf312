//! The tools that end a turn: teleport, girder, blowtorch and drill.

use super::*;

fn misfit(game: &Scenario, tool: &str, x: f32, y: f32) -> Option<Misfit> {
    let (tool, target) = (game.game.rules().weapon_named(tool), Target::nearest(Vec2::new(x, y)));
    game.game.placement(tool.unwrap(), game.game.tilt(), target).unwrap().misfit
}

#[test]
fn a_teleport_goes_only_where_there_is_room_and_ground_and_ends_the_turn() {
    let mut game = duel().standard().begin();
    assert_eq!(misfit(&game, "teleport", 60.0, 6.0), Some(Misfit::InTheGround));
    assert_eq!(misfit(&game, "teleport", 2.0, 12.0), Some(Misfit::OverWater));
    assert_eq!(misfit(&game, "teleport", 60.0, 16.0), Some(Misfit::TooHigh));
    assert_eq!(misfit(&game, "teleport", 60.0, 45.0), Some(Misfit::OffTheMap));
    game.fire_at("teleport", Vec2::new(60.0, 6.0));
    assert!(game.position(RED).x == 20.0 && game.ammo("teleport") == Ammo::Rounds(2));
    game.fire_at("teleport", Vec2::new(60.0, GROUND));
    game.land();
    assert_near(game.position(RED).x, 60.0, 0.1);
    assert!(matches!(game.game.phase(), Phase::Retreat { .. }));
}

#[test]
fn a_girder_bridges_a_gap() {
    let mut game = duel().standard().hollow(Rect::new(21.0, 0.0, 25.0, 12.0)).begin();
    assert_eq!(misfit(&game, "girder", 21.5, GROUND + 0.5), Some(Misfit::Occupied));
    assert_eq!(misfit(&game, "girder", 50.0, 15.0), Some(Misfit::OutOfReach));
    game.fire_at("girder", Vec2::new(23.0, GROUND - 0.25));
    game.hold(Controls::RIGHT, 170);
    assert!(game.position(RED).x > 26.0 && game.health(RED) == 100);
}

#[test]
fn the_fuse_button_stands_a_girder_on_end_and_it_stops_a_bullet() {
    let mut game = duel().standard().worm(RED_MATE, 10.0).begin();
    game.select("girder");
    (0..3).for_each(|_| game.tap(Controls::FUSE));
    game.fire_at("girder", Vec2::new(23.0, GROUND + 2.0));
    game.finish_turn();
    game.tap(Controls::LEFT);
    game.fire("long_rifle", 0.0, 1);
    game.finish_turn();
    assert_near(game.explosions()[0].1.x, 23.3, 0.2);
    assert_eq!(game.health(RED), 100);
}

#[test]
fn a_blowtorch_walks_up_to_a_wall_and_cuts_a_way_through() {
    let mut game = duel().standard().rock(Rect::new(22.5, 5.0, 27.5, 20.0)).begin();
    game.fire("blowtorch", 0.0, 1);
    game.hold_until(Controls::NONE, |game| game.ride().is_none());
    game.hold(Controls::RIGHT, 120);
    assert!(game.position(RED).x > 29.0 && game.position(RED).y < GROUND + 0.6);
    assert!(game.game.terrain().distance(Vec2::new(25.0, 13.0)) < 0.0);
}

#[test]
fn a_drill_digs_down_until_fire_is_pressed_and_never_into_the_sea() {
    let depth_after = |ticks| {
        let mut game = duel().standard().begin();
        game.fire("drill", 30.0, 1);
        game.hold(Controls::NONE, ticks);
        game.tap(Controls::FIRE);
        game.finish_turn();
        GROUND + Worm::RADIUS - game.position(RED).y
    };
    assert_near(depth_after(60), 2.4, 0.6);
    assert_near(depth_after(300), 6.0, 0.6);
}
