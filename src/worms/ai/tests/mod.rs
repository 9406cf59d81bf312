//! What each level does, given the chance.

mod arsenal;
mod levels;
mod rooted;
mod tools;

use bevy::math::{Rect, Vec2};
use worms_sim::scenario::*;
use worms_sim::{Cause, ControlSource, Controls, Event, Level, Player, PropKind, Supplies};

use super::{AiSeat, State};

const THINKERS: [Level; 2] = [Level::Veteran, Level::Master];

/// Plays Red's first turn, and gives the states that it went through.
fn play_turn(game: &mut Scenario) -> Vec<State> {
    let mut seat = AiSeat::new(&game.game);
    let mut states = vec![seat.mind().unwrap().state];
    let turn = game.game.turn();
    while game.game.turn() == turn {
        let controls = seat.controls(&game.game).unwrap();
        game.hold(controls, 1);
        states.push(seat.mind().unwrap().state);
    }
    states.dedup();
    states
}

fn after_a_turn(stage: Stage, level: Level, seed: u64) -> Scenario {
    let mut game = stage.red_is(level).seed(seed).begin();
    play_turn(&mut game);
    game
}

/// Of ten seeds.
fn times(level: Level, stage: impl Fn() -> Stage, happens: impl Fn(&Scenario) -> bool) -> usize {
    (0..10).filter(|&seed| happens(&after_a_turn(stage(), level, seed))).count()
}

fn hurts_blue(game: &Scenario) -> bool {
    game.health(BLUE) < 100
}

/// Red plays up to so many turns, and Blue skips its own.
fn hurts_blue_within(game: &mut Scenario, turns: u32) -> bool {
    for _ in 0..turns {
        play_turn(game);
        game.hold(Controls::NONE, 1);
        let is_hit =
            |event: &Event| matches!(*event, Event::Damage { worm: BLUE, by: Some(RED), .. });
        if game.heard.iter().any(is_hit) {
            return true;
        }
        game.skip_turn();
    }
    false
}

#[test]
fn every_level_goes_through_the_six_states_in_order_and_hits_in_the_open() {
    for level in Level::ALL {
        let stage = || Stage::plain().classic().worm(RED, 20.0).worm(BLUE, 55.0);
        assert_eq!(play_turn(&mut stage().red_is(level).begin()), State::ALL);
        // A soldier's first shot is only a ranging one, and mostly misses.
        let expected = if level == Level::Soldier { 0..=5 } else { 9..=10 };
        assert!(expected.contains(&times(level, stage, hurts_blue)), "{level:?}");
    }
}

#[test]
fn a_rookie_walks_into_range_of_the_healthiest_enemy() {
    let stage = || Stage::plain().worm(RED, 5.0).worm(BLUE, 99.0).worm(BLUE_MATE, 50.0).health(40);
    let lands_by_blue = |game: &Scenario| {
        game.position(RED).x > 15.0 && game.explosions().iter().all(|(_, at)| at.x > 90.0)
    };
    assert_eq!(times(Level::Rookie, stage, lands_by_blue), 10);
}

#[test]
fn a_rookie_is_blind_to_a_roof_and_to_the_wind_and_a_soldier_misjudges_the_wind() {
    let open = || Stage::plain().worm(RED, 20.0).worm_below(BLUE, Vec2::new(70.0, 12.0));
    let roofed = || open().rock(Rect::new(55.0, 19.0, 75.0, 21.0));
    let windy = || open().wind(3.0);
    // Where the shot that it settles on would end, before its hand has had a say.
    let would_hit_blue = |stage: Stage, level, seed| {
        let mut game = stage.red_is(level).seed(seed).begin();
        let mut seat = AiSeat::new(&game.game);
        while seat.mind().unwrap().state < State::Aim {
            let controls = seat.controls(&game.game).unwrap();
            game.hold(controls, 1);
        }
        let arc = &seat.mind().unwrap().chosen.as_ref().unwrap().path;
        arc.last().unwrap().distance(game.position(BLUE)) < 2.0
    };
    for (level, seed) in
        Level::ALL.into_iter().flat_map(|level| (0..10).map(move |seed| (level, seed)))
    {
        assert!(would_hit_blue(open(), level, seed), "{level:?}");
        assert_eq!(would_hit_blue(roofed(), level, seed), level > Level::Rookie, "{level:?}");
        assert_eq!(would_hit_blue(windy(), level, seed), level > Level::Soldier, "{level:?}");
    }
}

#[test]
fn nobody_walks_into_water_or_onto_a_mine() {
    let stage = || {
        let island = Stage::plain().hollow(Rect::new(24.0, 0.0, 40.0, 12.0));
        island.worm(RED, 20.0).worm(RED_MATE, 21.5).worm(BLUE, 99.0).prop(PropKind::Mine, 17.0)
    };
    let is_safe = |game: &Scenario| {
        game.health(RED) == 100
            && !game.heard.iter().any(|event| matches!(event, Event::MineArmed { .. }))
    };
    for level in Level::ALL {
        assert_eq!(times(level, stage, is_safe), 10, "{level:?}");
    }
}

#[test]
fn a_thinker_gets_out_of_a_pit_to_fetch_a_crate_and_still_fires() {
    let stage = || {
        let pit = Stage::plain().hollow(Rect::new(18.0, GROUND - 2.2, 22.0, 12.0));
        pit.worm(RED, 20.0).worm(BLUE, 70.0).prop(PropKind::Crate(Supplies::Health(25)), 28.0)
    };
    for level in THINKERS {
        let did_both =
            |game: &Scenario| game.health(RED) == 125 && game.game.stats(RED.team()).shots == 1;
        assert_eq!(times(level, stage, did_both), 10, "{level:?}");
    }
}

#[test]
fn a_thinker_spares_a_friend_by_picking_another_target() {
    let stage = || {
        Stage::plain().worm(RED, 10.0).worm(BLUE_MATE, 55.0).worm(RED_MATE, 55.6).worm(BLUE, 68.0)
    };
    for level in THINKERS {
        assert_eq!(times(level, stage, |game| game.health(RED_MATE) == 100), 10, "{level:?}");
    }
}

#[test]
fn a_thinker_digs_through_to_an_enemy_that_it_cannot_reach() {
    for level in THINKERS {
        let bunker = Stage::plain()
            .rock(Rect::new(40.0, 5.0, 56.0, 20.0))
            .hollow(Rect::new(46.0, GROUND, 50.0, 12.0));
        let mut game =
            bunker.worm(RED, 20.0).worm_below(BLUE, Vec2::new(48.0, 11.0)).red_is(level).begin();
        let broke_in = hurts_blue_within(&mut game, 5);
        assert!(broke_in && game.game.stats(RED.team()).friendly_damage == 0, "{level:?}");
    }
}

#[test]
fn a_master_bats_a_worm_into_the_sea() {
    let game = after_a_turn(
        Stage::plain().worm(RED, 80.0).worm(BLUE, 86.0).worm(BLUE_MATE, 10.0),
        Level::Master,
        1,
    );
    assert!(game.has_fired("bat"));
    assert_eq!(game.cause_of_death(BLUE), Some(Cause::Drowned));
}

#[test]
fn a_thinker_drops_dynamite_between_two_enemies_and_runs() {
    let stage = || Stage::plain().worm(RED, 45.0).worm(BLUE, 50.0).worm(BLUE_MATE, 52.0);
    for level in THINKERS {
        assert_eq!(
            times(level, stage, |game| game.has_fired("dynamite") && game.health(RED) == 100),
            10,
            "{level:?}"
        );
    }
}

#[test]
fn a_master_uses_a_barrel_to_reach_two_enemies_at_once() {
    let stage = Stage::plain().hollow(Rect::new(24.0, 0.0, 40.0, 12.0)).worm(RED, 20.0);
    let game = after_a_turn(
        stage.worm(BLUE, 57.5).worm(BLUE_MATE, 62.5).prop(PropKind::Barrel, 60.0),
        Level::Master,
        1,
    );
    assert!(game.explosives().contains(&"barrel"));
    assert!(game.health(BLUE) < 100 && game.health(BLUE_MATE) < 100);
}

#[test]
fn a_weapon_made_of_known_parts_in_data_alone_is_used_to_hurt_an_enemy() {
    const FLARE_GUN: &str = r#"
        [[weapon]]
        name = "flare_gun"
        use = "aimed"
        speed = 24
        spawns.flying = { wind = true, bounce = 0.2 }
        spawns.impact_fused = {}
        spawns.scattering = { count = 3, speed = 3, spawns = { flying = {}, fused = { seconds = 0.2 }, exploding = { crater = 0.5, reach = 2.5, damage = 15, push = 2 } } }
    "#;
    let [homing, free] =
        [HOMING, "ends_turn = false\nammo = 2"].map(|keys| [ROCKET, keys].concat());
    for (scheme, name) in
        [(FLARE_GUN, "flare_gun"), (METEOR, "meteor"), (&homing, "rocket"), (&free, "rocket")]
    {
        for (level, least) in [(Level::Veteran, 7), (Level::Master, 9)] {
            let stage = || Stage::plain().scheme(scheme).worm(RED, 20.0).worm(BLUE, 50.0);
            let hits = times(level, stage, |game| game.has_fired(name) && hurts_blue(game));
            assert!(hits >= least, "{level:?} hit {hits} times with the {name}");
        }
    }
}

#[test]
fn every_level_shoots_past_an_ally_at_the_enemy() {
    let stage = || {
        let allies = Stage::plain().green_allied_with(RED.team(), Player::Nobody);
        allies.worm(RED, 50.0).worm(GREEN, 38.0).worm(BLUE, 72.0)
    };
    for level in Level::ALL {
        assert_eq!(times(level, stage, |game| game.health(GREEN) < 100), 0, "{level:?}");
        assert!(times(level, stage, hurts_blue) > 0, "{level:?}");
    }
}
