//! Whatever the stock, it is put to use.

use worms_sim::{Ammo, Scheme};

use super::*;

#[test]
fn every_level_hurts_the_enemy_with_any_one_weapon_alone() {
    let rules = Scheme::Standard.rules();
    let weapons = rules.weapon_ids().map(|id| rules.weapon(id)).filter(|weapon| !weapon.is_tool());
    for (name, level) in
        weapons.flat_map(|weapon| Level::ALL.map(|level| (weapon.name.as_str(), level)))
    {
        let comes_out_ahead = |seed| {
            let stage = Stage::plain().worm(RED, 30.0).worm(BLUE, 60.0).stocked_with(&[name]);
            let mut game = stage.in_round(0).red_is(level).seed(seed).begin();
            hurts_blue_within(&mut game, 3) && game.health(RED) > game.health(BLUE)
        };
        // The two lowest levels are meant to miss about half their shots.
        let tries = if level < Level::Veteran { 4 } else { 1 };
        assert!((0..tries).any(comes_out_ahead), "{level:?} with the {name}");
    }
}

#[test]
fn with_nothing_but_tools_or_nothing_at_all_a_turn_still_ends_unharmed() {
    for (level, stock) in
        Level::ALL.into_iter().flat_map(|level| [(level, &[][..]), (level, &["rope", "drill"])])
    {
        let game = after_a_turn(
            Stage::plain().worm(RED, 30.0).worm(BLUE, 60.0).stocked_with(stock),
            level,
            1,
        );
        assert_eq!(game.health(RED), 100, "{level:?}");
    }
}

#[test]
fn a_scarce_weapon_is_saved_unless_it_pays() {
    let spends_a_round = |game: &Scenario| {
        let is_scarce = |event: &Event| matches!(*event, Event::Shot { weapon, .. } if game.game.inventory().ammo(weapon) != Ammo::Unlimited);
        game.heard.iter().any(is_scarce)
    };
    let across_the_sea =
        || Stage::plain().standard().hollow(Rect::new(24.0, 0.0, 44.0, 12.0)).worm(RED, 20.0);
    let one_feeble = || across_the_sea().worm(BLUE, 55.0).health(5);
    let two_together = || across_the_sea().worm(BLUE, 55.0).worm(BLUE_MATE, 60.0);
    assert_eq!(times(Level::Master, one_feeble, spends_a_round), 0);
    assert_eq!(times(Level::Master, two_together, spends_a_round), 10);
}
