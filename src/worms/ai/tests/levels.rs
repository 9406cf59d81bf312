//! What sets the levels apart, and the blunders that none should make.

use super::*;

#[test]
fn a_soldier_misses_by_less_once_its_shells_have_fallen_near() {
    let mut misses = [0.0; 2];
    for seed in 0..30 {
        let stage = Stage::plain()
            .hollow(Rect::new(24.0, 0.0, 34.0, 12.0))
            .worm(RED, 20.0)
            .worm(BLUE, 65.0)
            .health(999);
        let mut game =
            stage.stocked_with(&["bazooka"]).in_round(0).red_is(Level::Soldier).seed(seed).begin();
        for shot in 0..5 {
            let (aimed_at, before) = (game.position(BLUE), game.explosions().len());
            play_turn(&mut game);
            let miss = game.explosions().get(before).map_or(20.0, |(_, at)| at.distance(aimed_at));
            if shot % 4 == 0 {
                misses[shot / 4] += miss;
            }
            game.hold(Controls::NONE, 1);
            game.skip_turn();
        }
    }
    assert!(misses[1] < 0.75 * misses[0], "{misses:?}");
}

#[test]
fn a_legend_kills_the_enemy_that_would_play_next() {
    for (next, other) in [(50.0, 70.0), (70.0, 50.0)] {
        let stage = Stage::plain().hollow(Rect::new(24.0, 0.0, 34.0, 12.0)).worm(RED, 20.0);
        // Only the one that is due to play can hit back: the other has a roof over it.
        let stage = stage.worm(BLUE, next).health(20).worm(BLUE_MATE, other).health(20);
        let roofed = stage
            .rock(Rect::new(other - 2.0, GROUND + 1.6, other + 0.5, GROUND + 2.4))
            .rock(Rect::new(other - 2.0, 5.0, other - 1.2, GROUND + 2.0));
        let game = after_a_turn(
            roofed.move_below(BLUE_MATE, GROUND + 1.0).stocked_with(&["bazooka"]),
            Level::Legend,
            1,
        );
        assert_eq!(game.health(BLUE), 0);
    }
}

#[test]
fn a_weak_worm_does_not_kill_itself_with_a_shotgun_at_point_blank() {
    for level in [Level::Veteran, Level::Master, Level::Legend] {
        let stage = || {
            let cell = Stage::plain().hollow(Rect::new(19.0, 6.0, 20.6, 7.2));
            let cell = cell.worm_below(RED, Vec2::new(19.55, 6.6)).health(10);
            cell.worm_below(BLUE, Vec2::new(20.05, 6.6)).stocked_with(&["shotgun"])
        };
        assert_eq!(times(level, stage, |game| game.health(RED) == 0), 0, "{level:?}");
    }
}

#[test]
fn a_worm_that_opens_a_trap_runs_from_it_and_a_weak_one_leaves_it_shut() {
    let stage = |health| {
        let stage = Stage::plain().stocked_with(&["bazooka"]).worm(RED, 20.0).health(health);
        stage.worm(BLUE, 70.0).prop(PropKind::Crate(Supplies::Trap), 25.0)
    };
    for (health, opens) in [(100, true), (20, false)] {
        let game = after_a_turn(stage(health), Level::Veteran, 1);
        assert_eq!((game.explosives().contains(&"crate"), game.health(RED)), (opens, health));
    }
}

#[test]
fn in_a_short_turn_it_walks_out_from_under_a_roof_instead_of_skipping_for_ever() {
    let shed = Stage::plain().classic().rock(Rect::new(15.0, GROUND + 1.3, 24.0, GROUND + 4.0));
    let shed = shed.rock(Rect::new(21.5, 5.0, 24.0, GROUND + 2.0)).turn_time(5);
    let stage = shed.worm_below(RED, Vec2::new(20.5, GROUND + 0.6)).worm(BLUE, 50.0);
    assert!(hurts_blue_within(&mut stage.red_is(Level::Master).begin(), 3));
}
