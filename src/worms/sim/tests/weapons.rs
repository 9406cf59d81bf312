use super::*;

/// Red at x = 20, and a Blue that matters at `x`.
fn blue_at(x: f32) -> Stage {
    Stage::plain().worm(RED, 20.0).worm(BLUE, x).worm(BLUE_MATE, 95.0)
}

fn impact(stage: Stage, name: &str, degrees: f32, charge: u32) -> Vec2 {
    let mut game = stage.begin();
    game.fire(name, degrees, charge);
    game.finish_turn();
    game.explosions()[0].1
}

#[test]
fn a_shell_lands_where_the_formula_says() {
    for (degrees, charge, wind) in
        [(45.0, 80, 0.0), (70.0, 60, 0.0), (15.0, 90, 0.0), (50.0, 60, 3.0), (40.0, 75, -2.1)]
    {
        let speed = Charge(charge).speed(Scheme::Basic.rules().weapon(weapon("bazooka")));
        let velocity = Vec2::from_angle(f32::to_radians(degrees)) * speed;
        let (gravity, drop) = (12.0, Worm::RADIUS - Projectile::RADIUS);
        let seconds =
            (velocity.y + (velocity.y * velocity.y + 2.0 * gravity * drop).sqrt()) / gravity;
        let expected = 20.0 + velocity.x * seconds + wind * seconds * seconds / 2.0;
        assert_near(impact(duel().wind(wind), "bazooka", degrees, charge.into()).x, expected, 0.25);
    }
}

#[test]
fn at_full_speed_a_shell_passes_through_neither_thin_ground_nor_a_worm() {
    for step in 0..24 {
        let x = 23.0 + step as f32 * 0.25;
        let foil = duel().rock(Rect::new(x - 0.02, 5.0, x + 0.02, 20.0));
        assert_near(impact(foil, "bazooka", 10.0, 90).x, x - Projectile::RADIUS, 0.1);
        let x = 23.0 + step as f32 * 0.07;
        assert_near(impact(blue_at(x), "bazooka", 1.0, 90).x, x - Worm::RADIUS, 0.25);
    }
}

#[test]
fn a_full_charge_fires_by_itself() {
    let mut game = duel().classic().begin();
    game.hold(Controls::FIRE, 89);
    assert_eq!((game.game.charge(), game.game.projectiles().count()), (Some(Charge(89)), 0));
    game.hold(Controls::FIRE, 1);
    assert_eq!((game.game.charge(), game.game.projectiles().count()), (None, 1));
}

#[test]
fn a_missile_cuts_a_crater_and_hurts_and_throws_by_distance() {
    let x = impact(duel().classic(), "missile", 60.0, 50).x;
    let mut game = Stage::plain()
        .classic()
        .worm(RED, 20.0)
        .worm(BLUE, x + 1.2)
        .worm(BLUE_MATE, x + 3.0)
        .begin();
    game.fire("missile", 60.0, 50);
    game.finish_turn();
    assert!(game.game.terrain().distance(Vec2::new(x, GROUND - 1.5)) > 0.0);
    assert!(game.health(BLUE) < 65 && (75..90).contains(&game.health(BLUE_MATE)));
    let (near, far) = (game.position(BLUE).x - x - 1.2, game.position(BLUE_MATE).x - x - 3.0);
    assert!(near > far && far > 0.2, "thrown {near} and {far} m");
}

#[test]
fn a_grenade_ignores_the_wind_bounces_and_waits_for_its_fuse() {
    assert_eq!(impact(duel().wind(3.0), "grenade", 45.0, 40), impact(duel(), "grenade", 45.0, 40));
    for (presses, seconds) in [(0, 3), (2, 5), (3, 1)] {
        let mut game = duel().begin();
        (0..presses).for_each(|_| game.tap(Controls::FUSE));
        game.fire("grenade", 20.0, 40);
        game.hold(Controls::NONE, seconds * Ticks::PER_SECOND - 2);
        assert!(game.heard.iter().any(|event| matches!(event, Event::Bounced { .. })));
        assert_eq!(game.explosions().len(), 0);
        game.hold(Controls::NONE, 1);
        assert_eq!(game.explosions().len(), 1);
    }
}

#[test]
fn a_cluster_bomb_scatters_five_bomblets_and_costs_a_round() {
    let mut game = duel().begin();
    game.fire("cluster_bomb", 45.0, 50);
    game.finish_turn();
    let bomb = weapon("cluster_bomb");
    let (sources, places): (Vec<_>, Vec<_>) = game.explosions().into_iter().unzip();
    assert_eq!(sources[0], Explosive::Weapon(bomb));
    assert_eq!(sources[1..], [Explosive::Fragment(bomb); 5]);
    assert!(
        places.iter().any(|at| at.x < places[0].x - 2.0)
            && places.iter().any(|at| at.x > places[0].x + 2.0)
    );
    assert_eq!(game.game.opening().teams[0].inventory.ammo(bomb), Ammo::Rounds(2));
}

#[test]
fn a_shotgun_fires_twice_and_cannot_be_swapped_in_between() {
    let mut game = blue_at(30.0).begin();
    game.fire("shotgun", 0.0, 1);
    assert_eq!(game.health(BLUE), 75);
    game.tap(Controls::NEXT_WEAPON);
    game.hold(Controls::NONE, 120);
    assert_eq!(game.game.selection().weapon, weapon("shotgun"));
    game.tap(Controls::FIRE);
    assert_eq!(game.health(BLUE), 50);
    assert!(matches!(game.game.phase(), Phase::Retreat { .. }));
}

#[test]
fn dynamite_is_dropped_spares_a_worm_that_runs_and_runs_out() {
    let mut game = blue_at(21.0).begin();
    game.fire("dynamite", 45.0, 1);
    game.hold(Controls::LEFT, 180);
    game.finish_turn();
    assert_eq!(game.health(RED), 100);
    assert!(game.health(BLUE) <= 25);
    game.skip_turn();
    for _ in game.game.rules().weapon_ids() {
        assert_ne!(game.game.selection().weapon, weapon("dynamite"));
        game.tap(Controls::NEXT_WEAPON);
    }
}

#[test]
fn a_bat_does_no_damage_but_knocks_a_worm_into_the_sea() {
    let mut game = Stage::plain().worm(RED, 85.0).worm(BLUE, 86.2).worm(BLUE_MATE, 83.8).begin();
    game.fire("bat", 40.0, 1);
    assert_eq!(game.health(BLUE), 100);
    game.finish_turn();
    assert_eq!(game.cause_of_death(BLUE), Some(Cause::Drowned));
    assert_eq!((game.position(BLUE_MATE).x, game.explosions().len()), (83.8, 0));
}

#[test]
fn a_batted_worm_bowls_over_the_one_behind_it() {
    let mut game = Stage::plain().worm(RED, 20.0).worm(BLUE, 21.2).worm(BLUE_MATE, 24.0).begin();
    game.fire("bat", 2.0, 1);
    game.finish_turn();
    let (batted, bowled) = (game.position(BLUE).x, game.position(BLUE_MATE).x);
    assert!(bowled > 26.0 && batted < bowled, "{batted} and {bowled}");
}

#[test]
fn a_forecast_is_where_the_shot_comes_down() {
    let mut game = duel().wind(1.5).rock(Rect::new(45.0, 5.0, 47.0, 30.0)).begin();
    game.fire("grenade", 40.0, 70);
    let forecast = game.game.forecasts().next().unwrap();
    game.hold(Controls::NONE, forecast.after.0);
    assert_eq!(Some(&game.explosions()[0].1), forecast.path.last());
}

#[test]
fn at_vertical_aim_dynamite_and_the_bat_still_go_the_way_the_worm_faces() {
    for (facing, degrees) in
        Facing::BOTH.into_iter().flat_map(|facing| [(facing, 90.0), (facing, -90.0)])
    {
        let (ahead, behind) = (50.0 + 1.2 * facing.sign(), 50.0 - 1.2 * facing.sign());
        let use_weapon = |name| {
            let mut game =
                Stage::plain().worm(RED, 50.0).worm(BLUE, ahead).worm(BLUE_MATE, behind).begin();
            game.tap(facing.button());
            game.fire(name, degrees, 1);
            game.hold(Controls::NONE, 5);
            game
        };
        let stick = use_weapon("dynamite").game.projectiles().next().unwrap().position;
        assert_eq!(Facing::toward(stick.x - 50.0), facing);
        let batted = use_weapon("bat").game;
        let is_at_rest = |worm| {
            batted.worm(worm).unwrap().velocity == Vec2::ZERO
                && batted.worm(worm).unwrap().motion.is_grounded()
        };
        assert_eq!([BLUE, BLUE_MATE].map(is_at_rest), [false, true], "{facing:?} at {degrees}°");
    }
}

#[test]
fn a_weapon_is_chosen_directly_unless_the_team_has_none() {
    let mut game = duel().begin();
    game.fire("dynamite", 0.0, 1);
    game.hold(Controls::LEFT, 180);
    game.finish_turn();
    game.skip_turn();
    game.select("bat");
    game.tap(Controls::choosing(weapon("dynamite")));
    assert_eq!(game.game.selection().weapon, weapon("bat"));
}

#[test]
fn a_pointed_weapon_waits_for_a_target_and_comes_down_on_it() {
    let mut game = blue_at(60.0).scheme(METEOR).begin();
    game.tap(Controls::FIRE);
    assert_eq!(game.game.shots_fired(), 0);
    game.tap(Controls::pointing_at(Target::nearest(Vec2::new(60.03, 30.0))));
    game.tap(Controls::FIRE);
    game.finish_turn();
    assert_eq!((game.explosions()[0].1.x, game.health(BLUE)), (60.0, 70));
}

#[test]
fn a_homing_weapon_that_is_fired_straight_up_finds_its_target() {
    let mut game = blue_at(50.0).scheme(&[ROCKET, HOMING].concat()).begin();
    game.tap(Controls::pointing_at(Target::nearest(game.position(BLUE))));
    game.fire("rocket", 90.0, 90);
    game.finish_turn();
    assert!(game.health(BLUE) < 80);
}

#[test]
fn a_steered_weapon_answers_the_aiming_buttons_for_longer_than_a_retreat() {
    let range_holding = |button| {
        let steered = "spawns.steered = { degrees_per_second = 10, seconds = 5 }";
        let mut game = duel().scheme(&[ROCKET, steered].concat()).begin();
        game.fire("rocket", 45.0, 90);
        game.hold(Controls::NONE, 80);
        game.hold_until(button, |game| game.projectiles().count() == 0);
        game.explosions()[0].1.x
    };
    let [down, straight, up] =
        [Controls::AIM_DOWN, Controls::NONE, Controls::AIM_UP].map(range_holding);
    assert!(down + 3.0 < straight && straight + 3.0 < up, "{down}, {straight}, {up}");
}

#[test]
fn a_weapon_that_does_not_end_the_turn_costs_a_round_each_time() {
    let mut game = duel().scheme(&[ROCKET, "ends_turn = false\nammo = 2"].concat()).begin();
    (0..3).for_each(|_| game.fire("rocket", 45.0, 60));
    assert_eq!((game.game.uses(), game.game.inventory().weapons().count()), (2, 0));
    assert!(matches!(game.game.phase(), Phase::Acting { .. }));
}
