//! Each tool, where it is the only way.

use super::*;

const SEASONED: [Level; 3] = [Level::Veteran, Level::Master, Level::Legend];

/// Red plays, and Blue skips, until Blue is hurt. Red must come to no harm.
fn assert_gets_at_blue(stage: impl Fn() -> Stage, tool: &str, turns: u32) {
    for level in SEASONED {
        let mut game = stage().stocked_with(&["uppercut", tool]).red_is(level).begin();
        let hurt = hurts_blue_within(&mut game, turns);
        let place = game.position(RED);
        assert!(hurt && game.has_used(tool) && game.health(RED) == 100, "{level:?} is at {place}");
    }
}

fn strait(width: f32) -> Stage {
    let sea = Rect::new(24.0, 0.0, 24.0 + width, 12.0);
    Stage::plain().hollow(sea).worm(RED, 20.0).worm(BLUE, 30.0 + width)
}

#[test]
fn it_swings_across_the_sea_on_a_rope() {
    let roofed = || strait(11.0).rock(Rect::new(10.0, 22.0, 60.0, 24.0));
    assert_gets_at_blue(|| roofed().move_below(RED, 15.0).move_below(BLUE, 15.0), "rope", 1);
}

#[test]
fn it_climbs_out_of_a_pit_on_a_rope() {
    let pit = || {
        let plateau = Stage::plain().rock(Rect::new(4.0, 5.0, 100.0, 16.0));
        plateau.hollow(Rect::new(17.0, GROUND, 23.0, 20.0)).worm(RED, 20.0).worm(BLUE, 32.0)
    };
    assert_gets_at_blue(pit, "rope", 1);
}

#[test]
fn it_flies_across_the_sea_by_jetpack() {
    assert_gets_at_blue(|| strait(30.0), "jetpack", 1);
}

#[test]
fn it_floats_down_from_a_tower_by_parachute() {
    let tower =
        || Stage::plain().rock(Rect::new(16.0, 5.0, 24.0, 28.0)).worm(RED, 20.0).worm(BLUE, 36.0);
    assert_gets_at_blue(tower, "parachute", 1);
}

#[test]
fn it_teleports_to_an_enemy_that_it_cannot_reach() {
    assert_gets_at_blue(|| strait(50.0), "teleport", 2);
}

#[test]
fn it_bridges_a_strait_with_girders() {
    assert_gets_at_blue(|| strait(10.0), "girder", 4);
}

#[test]
fn it_torches_through_a_wall() {
    let walled =
        || Stage::plain().rock(Rect::new(26.0, 5.0, 32.0, 30.0)).worm(RED, 20.0).worm(BLUE, 36.0);
    assert_gets_at_blue(walled, "blowtorch", 2);
}

#[test]
fn it_drills_down_into_a_cellar() {
    let cellar = || {
        let hill = Stage::plain().rock(Rect::new(4.0, 5.0, 100.0, 16.0));
        let stage = hill.hollow(Rect::new(16.0, GROUND, 26.0, 12.0));
        stage.worm(RED, 20.0).worm_below(BLUE, Vec2::new(21.0, 11.0))
    };
    assert_gets_at_blue(cellar, "drill", 2);
}

#[test]
fn a_frail_worm_with_no_shot_puts_a_girder_between_itself_and_the_enemy() {
    for level in SEASONED {
        let stage = Stage::plain().hollow(Rect::new(30.0, 0.0, 70.0, 12.0));
        let stage = stage.worm(RED, 20.0).health(20).worm(BLUE, 80.0);
        let game = after_a_turn(stage.stocked_with(&["uppercut", "girder"]), level, 1);
        let cover = game.game.terrain().first_ground(game.position(RED), game.position(BLUE));
        assert!(game.has_used("girder") && cover.is_some(), "{level:?}");
    }
}

#[test]
fn a_spectator_sees_the_curve_of_a_flight() {
    let mut game =
        strait(30.0).stocked_with(&["uppercut", "jetpack"]).red_is(Level::Master).begin();
    let mut seat = AiSeat::new(&game.game);
    while game.game.ride().is_none() {
        let controls = seat.controls(&game.game).unwrap();
        game.hold(controls, 1);
    }
    let route = &seat.mind().unwrap().route;
    let over_the_sea = route.iter().filter(|point| (24.0..54.0).contains(&point.x));
    assert!(over_the_sea.count() > 20);
}
