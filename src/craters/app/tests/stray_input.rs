//! An input acts only where it was meant.

use bevy::prelude::*;
use shell::screens::{Overlay, Screen};
use worms_game::driving::next_match::NextMatch;
use worms_sim::{Charge, Level, MatchSetup, Placed, Player, Worm};

use super::test_player::{GAMEPAD, KEYBOARD, Physical, TestPlayer};
use super::worms::{hot_seat, player_of};

const SPACE: Physical = Physical::Key(KeyCode::Space);
const CLICK: Physical = Physical::Mouse(MouseButton::Left);
const PICKER: Physical = Physical::Key(KeyCode::KeyE);
const SKIP: Physical = Physical::Key(KeyCode::KeyX);

fn worm(player: &TestPlayer) -> Placed<Worm> {
    player.game().active_worm().unwrap()
}

/// The worm is as its turn found it, and the turn goes on.
fn assert_untouched(player: &TestPlayer, story: &str) {
    let game = player.game();
    let as_found = game.opening().worms().iter().find(|worm| worm.id == game.active());
    assert_eq!(Some(&worm(player)), as_found, "{story}");
    assert_eq!(
        (game.shots_fired(), game.charge(), game.phase().takes_controls()),
        (0, None, true),
        "{story}"
    );
}

fn waiting_for_the_ai() -> TestPlayer {
    let setup = MatchSetup::new(11, [Player::Human, Player::Ai(Level::Rookie)]);
    let mut player = player_of(NextMatch::New(setup), KEYBOARD);
    player.skip_turn();
    player.wait_to_read("Hold to hurry");
    player.move_pointer(vec2(300.0, 200.0));
    player
}

#[test]
#[ignore = "slow"]
fn nothing_that_is_held_through_an_ais_turn_acts_in_the_players_own() {
    let pad = [GamepadButton::South, GamepadButton::RightTrigger2].map(Physical::Pad);
    let held = [SPACE, CLICK, Physical::Key(KeyCode::ArrowUp), pad[0], pad[1]];
    for (input, frame_rate) in held.into_iter().flat_map(|input| [(input, 7), (input, 60)]) {
        let mut player = waiting_for_the_ai();
        player.set_frame_rate(frame_rate.into());
        player.set(input, true);
        player.wait_to_read("Turn 3");
        player.wait(3 * frame_rate as usize);
        assert_untouched(&player, &format!("{input:?} at {frame_rate} frames a second"));
        player.set(input, false);
        player.wait(frame_rate as usize);
        player.hold(SPACE, 3);
        assert_eq!(player.game().shots_fired(), 1);
    }
}

#[test]
fn drumming_on_the_hurry_key_does_not_fire_as_the_turn_opens() {
    let mut player = waiting_for_the_ai();
    while player.game().turn() < 2 {
        player.hold(SPACE, 3);
    }
    (0..10).for_each(|_| player.hold(SPACE, 3));
    assert_untouched(&player, "drumming");
}

#[test]
fn a_first_press_of_the_hurry_key_that_comes_just_too_late_does_not_fire() {
    let mut player = waiting_for_the_ai();
    player.wait_to_read("Turn 3");
    player.wait(5);
    player.hold(SPACE, 40);
    assert_untouched(&player, "too late");
}

#[test]
fn the_key_that_closes_a_menu_does_nothing_in_the_match_if_it_is_struck_twice() {
    for (opener, key) in [(PICKER, KEYBOARD.confirm), (KEYBOARD.pause, SPACE), (SKIP, SPACE)] {
        let mut player = hot_seat(KEYBOARD);
        player.tap(opener);
        player.wait(20);
        (0..2).for_each(|_| player.hold(key, 4));
        player.wait(30);
        assert_untouched(&player, &format!("{key:?} after {opener:?}"));
    }
}

#[test]
fn the_keys_that_steered_a_menu_work_at_once_in_the_match() {
    let mut player = hot_seat(KEYBOARD);
    player.pause();
    player.focus_on("Settings");
    player.tap(Physical::Key(KeyCode::ArrowUp));
    player.focus_on("Resume");
    player.tap(KEYBOARD.confirm);
    let aim = player.game().active_worm().unwrap().aim;
    player.hold(Physical::Key(KeyCode::ArrowUp), 6);
    assert_ne!(player.game().active_worm().unwrap().aim, aim);
}

#[test]
#[ignore = "slow"]
fn a_charge_waits_through_every_interruption_and_goes_on_where_it_was() {
    let interruptions: [fn(&mut TestPlayer); 4] = [
        |player| {
            player.set_focus(false);
            assert_eq!(player.overlay(), Overlay::Pause);
            player.set_focus(true);
            player.choose("Resume");
        },
        |player| {
            player.pause();
            player.back();
        },
        |player| (0..2).for_each(|_| player.tap(KEYBOARD.help)),
        |player| {
            player.pause();
            player.choose_each(&["Main menu", "Continue"]);
        },
    ];
    for (interrupt, fire) in
        interruptions.into_iter().flat_map(|each| [(each, SPACE), (each, CLICK)])
    {
        let mut player = hot_seat(KEYBOARD);
        player.set_focus(true);
        player.set(SPACE, true);
        player.wait(10);
        let (charge, aim) = (player.game().charge().unwrap(), worm(&player).aim);
        interrupt(&mut player);
        player.set(SPACE, false);
        player.wait(60);
        assert_eq!(player.game().charge(), Some(charge));
        [SKIP, PICKER].into_iter().for_each(|key| player.tap(key));
        assert!(player.reads("Your shot is waiting") && !player.reads("Keep playing"));

        player.move_pointer(vec2(640.0, 150.0));
        player.set(fire, true);
        player.wait(10);
        assert!(player.game().charge() > Some(Charge(charge.0 + 15)) && worm(&player).aim == aim);
        player.set(fire, false);
        player.wait(2);
        assert_eq!(player.game().shots_fired(), 1);
    }
}

#[test]
fn a_click_or_a_double_click_in_the_picker_only_picks() {
    for clicks in [1, 2] {
        let mut player = hot_seat(KEYBOARD);
        player.tap(PICKER);
        player.point_at_weapon("shotgun");
        (0..clicks).for_each(|_| player.hold(CLICK, 2));
        player.wait(60);
        assert_eq!(player.game().weapon_in_hand().name, "shotgun");
        assert_untouched(&player, &format!("{clicks} clicks"));
    }
}

#[test]
fn the_key_that_opens_a_dialog_closes_it_and_the_clock_waits_meanwhile() {
    for (key, words) in [
        (PICKER, "Skip this turn…"),
        (SKIP, "Keep playing"),
        (Physical::Pad(GamepadButton::North), "Skip this turn…"),
    ] {
        let mut player = hot_seat(KEYBOARD);
        player.tap(key);
        let opened_at = player.game().now();
        player.wait(30);
        assert!(player.reads(words) && player.game().now() == opened_at);
        player.tap(key);
        player.wait(5);
        assert!(!player.reads(words) && player.game().now() > opened_at);
        assert_untouched(&player, words);
    }
}

#[test]
#[ignore = "slow"]
fn no_slip_of_one_key_skips_a_turn() {
    let up = Physical::Key(KeyCode::ArrowUp);
    for slips in
        [&[PICKER, up, SPACE, SPACE][..], &[SKIP, SPACE], &[SKIP, KEYBOARD.confirm], &[SKIP; 4]]
    {
        let mut player = hot_seat(KEYBOARD);
        slips.iter().for_each(|&key| player.hold(key, 3));
        player.wait(60);
        assert_eq!(player.game().turn(), 0);
        assert_untouched(&player, &format!("{slips:?}"));
    }
}

#[test]
fn a_gamepad_does_nothing_while_another_window_has_the_focus() {
    let mut player = TestPlayer::at_menu(GAMEPAD);
    [true, false].into_iter().for_each(|focused| player.set_focus(focused));
    player.tap(GAMEPAD.confirm);
    player.wait(3);
    assert_eq!(player.screen(), Screen::MENU);

    let mut player = hot_seat(GAMEPAD);
    [true, false].into_iter().for_each(|focused| player.set_focus(focused));
    player.tap(GAMEPAD.confirm);
    player.set(GAMEPAD.confirm, true);
    player.set_focus(true);
    player.wait(30);
    assert_eq!(player.overlay(), Overlay::Pause);
}

#[test]
fn two_taps_within_one_slow_frame_are_two_presses() {
    let mut player = hot_seat(KEYBOARD);
    player.set_frame_rate(7.0);
    [true, false, true, false]
        .into_iter()
        .for_each(|down| player.set(Physical::Key(KeyCode::KeyQ), down));
    player.wait(2);
    assert_eq!(player.game().weapon_in_hand().name, "cluster_bomb");
}

#[test]
#[ignore = "slow"]
fn a_key_that_is_being_drummed_does_not_dismiss_the_result() {
    let setup =
        MatchSetup { worms_per_team: 1, ..MatchSetup::new(5, [Player::Ai(Level::Master); 2]) };
    let mut player = player_of(NextMatch::New(setup), KEYBOARD);
    (0..4).for_each(|_| player.tap(Physical::Key(KeyCode::ArrowUp)));
    player.wait_to_read("wins!");
    // Through the reel, which is never sped up.
    let mut beats = 0..1000;
    while !player.reads("Match 2 starts in") {
        assert!(beats.next().is_some(), "{:?}", player.texts());
        player.hold(KEYBOARD.confirm, 3);
    }
    (0..40).for_each(|_| player.hold(KEYBOARD.confirm, 3));
    assert!(player.reads("Match 2 starts in"));
}
