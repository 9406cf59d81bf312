use super::*;

#[test]
fn a_mine_arms_when_a_worm_comes_near_and_ends_its_turn() {
    let mut game = duel().prop(PropKind::Mine, 23.0).begin();
    game.hold(Controls::RIGHT, 30);
    assert!(game.game.props().all(|mine| mine.fuse.is_none()));
    game.hold(Controls::RIGHT, 20);
    assert!(game.game.props().all(|mine| mine.fuse.is_some()));
    game.hold(Controls::NONE, 90);
    assert!(game.health(RED) < 80);
    assert!(matches!(game.game.phase(), Phase::Settling { .. }));
}

#[test]
fn barrels_and_mines_set_each_other_off_to_the_shooters_credit() {
    let stage =
        duel().worm(BLUE_MATE, 36.0).prop(PropKind::Barrel, 30.0).prop(PropKind::Barrel, 33.0);
    let mut game = stage.prop(PropKind::Mine, 37.4).begin();
    game.fire("shotgun", 0.0, 1);
    game.finish_turn();
    assert_eq!(game.explosives(), ["shotgun", "barrel", "barrel", "mine"]);
    let dealt = game.game.stats(RED.team()).damage_dealt;
    assert!(dealt > 0 && dealt == u32::from(100 - game.health(BLUE_MATE)));
}

#[test]
fn a_mine_sets_off_a_barrel() {
    let mut game = duel().prop(PropKind::Mine, 22.0).prop(PropKind::Barrel, 24.0).begin();
    game.hold(Controls::RIGHT, 25);
    game.finish_turn();
    assert!(matches!(game.explosions()[..], [(Explosive::Mine, _), (Explosive::Barrel, _)]));
}

#[test]
fn crates_heal_and_arm_whoever_walks_into_them() {
    let stage = duel().prop(PropKind::Crate(Supplies::Health(25)), 22.0);
    let mut game = stage.prop(PropKind::Crate(Supplies::Weapon(weapon("dynamite"))), 24.0).begin();
    game.hold(Controls::RIGHT, 90);
    assert_eq!((game.health(RED), game.game.props().count()), (125, 0));
    assert_eq!(game.game.inventory().ammo(weapon("dynamite")), Ammo::Rounds(2));
}

#[test]
fn crates_drop_between_turns_but_not_in_classic() {
    let crates_after_twenty_turns = |stage: Stage| {
        let mut game = stage.begin();
        (0..20).for_each(|_| game.skip_turn());
        assert!(game.game.props().all(|prop| prop.position.y < GROUND + 0.5));
        game.game.props().count()
    };
    assert!(crates_after_twenty_turns(duel()) > 0);
    assert_eq!(crates_after_twenty_turns(duel().classic()), 0);
}

fn place_of(game: &Scenario, kind: PropKind) -> Vec2 {
    game.game.props().find(|prop| prop.kind == kind).unwrap().position
}

#[test]
fn a_batted_barrel_rolls_along_and_topples_a_crate() {
    let first_aid = PropKind::Crate(Supplies::Health(25));
    let mut game = duel().standard().prop(PropKind::Barrel, 21.2).prop(first_aid, 27.0).begin();
    game.fire("bat", 0.0, 1);
    for kind in [PropKind::Barrel, first_aid] {
        let spins = |game: &Match| game.props().any(|prop| prop.kind == kind && prop.spin < -2.0);
        game.hold_until(Controls::NONE, spins);
    }
    game.finish_turn();
    assert!(place_of(&game, first_aid).x > 29.0 && place_of(&game, PropKind::Barrel).x > 27.0);
}

#[test]
fn a_rolling_barrel_bowls_a_worm_over() {
    let mut game = duel().standard().worm(BLUE_MATE, 26.0).prop(PropKind::Barrel, 21.2).begin();
    game.fire("bat", 0.0, 1);
    game.finish_turn();
    assert!(game.position(BLUE_MATE).x > 27.0);
}

#[test]
fn a_crate_comes_down_slowly_under_its_parachute() {
    let mut game = duel().standard().in_round(0).begin();
    let falling = |game: &Match| game.props().find(|prop| prop.motion == Motion::Floating);
    while falling(&game.game).is_none() {
        game.tap(Controls::SKIP);
    }
    game.hold(Controls::NONE, 60);
    assert_near(falling(&game.game).unwrap().velocity.y, -4.0, 0.5);
}

#[test]
fn a_trapped_crate_blows_up_on_whoever_opens_it() {
    let mut game = duel().standard().prop(PropKind::Crate(Supplies::Trap), 22.0).begin();
    game.hold(Controls::RIGHT, 40);
    game.finish_turn();
    assert!(game.explosives() == ["crate"] && game.health(RED) < 90);
}
