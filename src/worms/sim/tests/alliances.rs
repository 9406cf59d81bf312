use super::*;

/// Green stands beside Red, on Red's side.
fn allies(green: Player) -> Stage {
    Stage::plain().green_allied_with(RED.team(), green).worm(RED, 20.0).worm(GREEN, 30.0)
}

#[test]
fn allies_win_together() {
    let mut game = allies(Player::Human).worm(BLUE, 17.0).health(1).begin();
    game.tap(Controls::LEFT);
    game.fire("shotgun", 0.0, 1);
    game.skip_turn();
    assert_eq!(game.game.outcome(), Some(Outcome::Won(RED.team())));
    assert!(game.health(GREEN) > 0);
}

#[test]
fn hurting_an_ally_counts_against_the_shooter() {
    let mut game = allies(Player::Human).worm(BLUE, 95.0).begin();
    game.fire("shotgun", 0.0, 1);
    game.skip_turn();
    let stats = game.game.stats(RED.team());
    assert_eq!((stats.damage_dealt, stats.hits), (0, 0));
    assert!(stats.friendly_damage > 0);
}

#[test]
fn a_beetle_walks_past_an_ally() {
    let mut game = allies(Player::Human).standard().worm(BLUE, 42.0).begin();
    game.fire("beetle", 0.0, 1);
    game.finish_turn();
    assert!(game.health(GREEN) == 100 && game.health(BLUE) < 100);
}

#[test]
fn a_team_that_nobody_plays_never_has_a_turn() {
    let mut game = allies(Player::Nobody).worm(BLUE, 95.0).begin();
    (0..2).for_each(|_| game.skip_turn());
    assert_eq!(game.game.active(), RED);
}
