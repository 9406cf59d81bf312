use super::*;

fn ticks_in_control(game: &mut Scenario) -> u32 {
    let start = game.game.now();
    game.hold_until(Controls::NONE, |game| !game.phase().takes_controls());
    (game.game.now() - start).0
}

#[test]
fn a_turn_ends_when_time_is_up() {
    for (stage, seconds) in [(duel(), 30), (duel().classic(), 15)] {
        let mut game = stage.begin();
        game.hold(Controls::FINE_AIM, 1);
        assert_eq!(1 + ticks_in_control(&mut game), seconds * Ticks::PER_SECOND);
        game.finish_turn();
        assert!(game.heard.contains(&Event::TimeUp { worm: RED }));
        assert_eq!(game.game.active(), BLUE);
    }
}

#[test]
fn a_shot_still_charging_when_time_is_up_is_fired() {
    let mut game = duel().begin();
    game.hold_until(Controls::NONE, |game| game.clock() == Some(Ticks(40)));
    game.hold(Controls::FIRE, 40);
    assert_eq!(game.game.projectiles().count(), 1);
}

#[test]
fn a_turn_ends_with_a_shot_after_a_retreat_that_classic_lacks() {
    let mut game = duel().begin();
    game.fire("bazooka", 45.0, 60);
    assert_eq!(ticks_in_control(&mut game) + 1, 3 * Ticks::PER_SECOND);
    let mut game = duel().classic().begin();
    game.fire("missile", 45.0, 60);
    assert_eq!(ticks_in_control(&mut game), 0);
}

#[test]
fn skipped_turns_go_round_the_teams_and_their_living_worms() {
    let mut game = duel().worm(RED_MATE, 40.0).begin();
    let order = [(); 5].map(|()| {
        game.skip_turn();
        game.game.active()
    });
    assert_eq!(order, [BLUE, RED_MATE, BLUE, RED, BLUE]);
}

#[test]
fn fire_held_over_from_the_last_turn_does_not_fire_again() {
    let mut game = duel().begin();
    game.hold_until(Controls::FIRE, |game| game.turn() == 1);
    game.hold(Controls::FIRE, 200);
    assert_eq!((game.game.charge(), game.game.shots_fired()), (None, 0));
}

#[test]
fn a_turn_ends_when_its_worm_drowns() {
    let mut game = Stage::plain().worm(RED, 5.0).worm(RED_MATE, 30.0).worm(BLUE, 60.0).begin();
    game.hold_until(Controls::LEFT, |game| game.active_worm().is_none());
    assert!(!game.game.phase().takes_controls());
    game.finish_turn();
    assert_eq!((game.cause_of_death(RED), game.game.active()), (Some(Cause::Drowned), BLUE));
}

#[test]
fn a_worm_at_rest_just_under_the_water_drowns_too() {
    let shallows = Rect::new(40.0, 2.4, 50.0, 12.0);
    let game = duel().hollow(shallows).worm(BLUE_MATE, 45.0).begin();
    assert_eq!(game.cause_of_death(BLUE_MATE), Some(Cause::Drowned));
}

#[test]
fn a_worm_that_blows_itself_up_explodes_and_leaves_a_tombstone() {
    let mut game =
        Stage::plain().worm(RED, 20.0).health(10).worm(RED_MATE, 50.0).worm(BLUE, 60.0).begin();
    game.fire("bazooka", -90.0, 1);
    game.finish_turn();
    assert_eq!(game.cause_of_death(RED), Some(Cause::Blast(Explosive::Weapon(weapon("bazooka")))));
    assert_eq!(game.explosions()[1].0, Explosive::Worm);
    assert!(game.game.props().any(|prop| prop.kind == PropKind::Tombstone(RED)));
    assert_eq!((game.game.active(), game.game.stats(RED.team()).friendly_damage), (BLUE, 10));
}

#[test]
fn the_last_team_alive_wins() {
    let mut game = Stage::plain().worm(RED, 20.0).worm(BLUE, 30.0).health(5).begin();
    game.fire("shotgun", 0.0, 1);
    game.finish_turn();
    assert_eq!(game.game.phase(), Phase::Over(Outcome::Won(RED.team())));
    assert!(game.heard.contains(&Event::TeamOut { team: BLUE.team() }));
    assert_eq!(game.heard.last(), Some(&Event::End { winner: Some(RED.team()) }));
}

#[test]
fn the_last_two_teams_dying_together_is_a_draw() {
    let mut game = Stage::plain().worm(RED, 20.0).health(10).worm(BLUE, 21.0).health(10).begin();
    game.fire("dynamite", 0.0, 1);
    game.finish_turn();
    assert_eq!(game.game.outcome(), Some(Outcome::Draw));
}

#[test]
fn sudden_death_is_announced_and_the_water_takes_the_lowest_first() {
    let mut game =
        duel().rock(Rect::new(90.0, 5.0, 99.0, 13.0)).last_round_before_sudden_death().begin();
    let sea_level = game.game.water();
    game.skip_turn();
    assert!(!game.heard.contains(&Event::SuddenDeath));
    game.skip_turn();
    assert!(game.heard.contains(&Event::SuddenDeath) && game.game.water() == sea_level);
    (0..10).for_each(|_| game.skip_turn());
    assert_eq!(game.cause_of_death(RED), Some(Cause::Drowned));
    assert_eq!(game.game.outcome(), Some(Outcome::Won(BLUE.team())));
}

#[test]
fn the_wait_for_things_to_settle_has_a_cap() {
    let mut game = duel().gravity(0.0).begin();
    game.tap(Controls::JUMP);
    game.hold(Controls::NONE, 20);
    game.tap(Controls::SKIP);
    let start = game.game.now();
    game.finish_turn();
    assert_near((game.game.now() - start).seconds(), 15.5, 0.1);
    assert_near(game.position(RED).y, GROUND + Worm::RADIUS, 0.05);
}
