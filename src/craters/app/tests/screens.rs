use bevy::ecs::resource::IsResource;
use bevy::prelude::*;
use shell::audio::CommonSound;
use shell::diorama::Clay;
use shell::input::Bindings;
use shell::screens::{Overlay, Screen};
use shell::settings::Settings;
use tictactoe_view::BoardScreen;
use worms_view::WormsScreen;

use super::test_player::{GAMEPAD, KEYBOARD, Physical, TestPlayer};

/// Every screen and overlay, from the menu and back to it.
fn tour(player: &mut TestPlayer) {
    player.choose("Tic-tac-toe");
    assert_eq!(player.screen(), BoardScreen::SETUP);
    player.choose("Train");
    assert_eq!(player.screen(), BoardScreen::TRAINING);
    player.back();
    player.choose("Play");
    assert_eq!(player.screen(), BoardScreen::GAME);
    player.tap(player.buttons.confirm);
    player.pause();
    player.choose("Main menu");

    player.choose_each(&["Worms", "Campaign"]);
    assert_eq!(player.screen(), WormsScreen::CAMPAIGN);
    player.choose("Beach party");
    assert_eq!(player.screen(), WormsScreen::BRIEFING);
    player.back();
    player.back();
    player.choose("Custom match");
    assert_eq!(player.screen(), WormsScreen::SETUP);
    player.choose("Start the match");
    assert_eq!(player.screen(), WormsScreen::MATCH);
    player.pause();
    player.choose("Settings");
    player.choose("Keys");
    assert_eq!(player.overlay(), Overlay::Bindings);
    player.back();
    player.back();
    player.choose("Rules and controls");
    assert_eq!(player.overlay(), Overlay::Help);
    player.back();
    player.choose("Main menu");

    player.choose("Replays");
    player.choose("Unfinished");
    player.choose("Watch");
    assert_eq!(player.screen(), WormsScreen::MATCH);
    player.pause();
    player.choose("Main menu");

    player.choose_each(&["Battle royale", "Start the royale"]);
    assert!(player.reads("Speed 1×"));
    player.pause();
    player.choose("Main menu");

    player.choose("Achievements");
    (0..2).for_each(|_| player.tap(player.buttons.right));
    assert!(player.reads("Wins, losses and draws"));
    player.back();
    assert_eq!(player.screen(), Screen::MENU);
}

/// Taken on the tic-tac-toe set-up screen, which has no random battle behind it.
fn census(player: &mut TestPlayer) -> [usize; 4] {
    player.choose("Tic-tac-toe");
    player.wait(15);
    let world = player.app.world_mut();
    let counts = [
        world.query_filtered::<Entity, Without<IsResource>>().iter(world).count(),
        world.resource::<Assets<Mesh>>().len(),
        world.resource::<Assets<Clay>>().len(),
        world.resource::<Assets<Image>>().len(),
    ];
    player.back();
    counts
}

#[test]
#[ignore = "slow"]
fn fifty_tours_by_keyboard_and_by_gamepad_leave_nothing_behind() {
    let mut player = TestPlayer::at_menu(KEYBOARD);
    let mut tours = |count: usize| {
        for buttons in [GAMEPAD, KEYBOARD].into_iter().cycle().take(count) {
            player.buttons = buttons;
            tour(&mut player);
        }
        census(&mut player)
    };
    let before = tours(2);
    assert_eq!(tours(50), before);
}

#[test]
fn help_opens_anywhere_and_names_the_device_in_hand() {
    for (buttons, fire) in [(KEYBOARD, "Space"), (GAMEPAD, "RT")] {
        let mut player = TestPlayer::at_menu(buttons);
        player.tap(buttons.help);
        player.wait(2);
        assert!(player.reads("Fire (hold to charge)") && player.reads(fire));
        player.tap(buttons.help);
        assert_eq!(player.overlay(), Overlay::None);
    }
}

#[test]
fn no_page_of_help_runs_into_its_button() {
    let mut player = TestPlayer::at_menu(KEYBOARD);
    player.tap(player.buttons.help);
    for _ in 0..3 {
        player.wait(3);
        assert!(player.area_of("Zoom out").max.y < player.area_of("Back").min.y - 12.0);
        player.tap(player.buttons.right);
    }
}

#[test]
fn a_setting_and_a_key_changed_on_screen_reach_the_file() {
    let mut player = TestPlayer::at_menu(KEYBOARD);
    player.choose("Settings");
    player.choose("Reduced motion");
    player.choose("Keys");
    player.choose("Fire (hold");
    player.tap(Physical::Key(KeyCode::KeyB));
    assert!(player.app.world().resource::<Settings>().reduced_motion);
    let file = std::fs::read_to_string(player.home.path().join("settings.toml")).unwrap();
    assert!(file.contains("reduced_motion = true") && file.contains("fire = [\"B\"]"), "{file}");
}

#[test]
fn turning_a_volume_down_stops_at_silence() {
    let mut player = TestPlayer::at_menu(KEYBOARD);
    player.choose("Settings");
    player.focus_on("Music");
    player.hold(Physical::Key(KeyCode::ArrowLeft), 70);
    let file = std::fs::read_to_string(player.home.path().join("settings.toml")).unwrap();
    assert!(file.contains("music_volume = 0\n"), "{file}");
}

#[test]
fn a_team_can_be_renamed_with_letters_that_also_steer_the_menu() {
    let mut player = TestPlayer::at_menu(KEYBOARD);
    player.choose_each(&["Worms", "Custom match", "Red"]);
    for key in [KeyCode::KeyS, KeyCode::KeyA, KeyCode::KeyW, KeyCode::Enter] {
        player.tap(Physical::Key(key));
    }
    player.choose("Start the match");
    player.wait_to_read("Your turn, ♥ saw");
}

#[test]
fn a_team_name_takes_twenty_letters_and_says_when_it_is_full() {
    let mut player = TestPlayer::at_menu(KEYBOARD);
    player.choose_each(&["Worms", "Custom match", "Red"]);
    (0..20).for_each(|_| player.tap(Physical::Key(KeyCode::KeyW)));
    assert!(!player.reads("This takes 20 characters"));
    player.tap(Physical::Key(KeyCode::KeyA));
    player.wait_to_read("This takes 20 characters");
    player.tap(Physical::Key(KeyCode::Enter));
    player.choose("Start the match");
    assert_eq!(player.game().setup().teams[0].name, "w".repeat(20));
}

#[test]
fn a_click_elsewhere_keeps_what_was_typed_and_does_its_own_work_too() {
    let mut player = TestPlayer::at_menu(KEYBOARD);
    player.click("Worms");
    player.click("Custom match");
    for (team, key) in [("Red", KeyCode::KeyA), ("Blue", KeyCode::KeyB)] {
        player.click(team);
        player.tap(Physical::Key(key));
    }
    player.click("Start the match");
    let teams = &player.game().setup().teams;
    assert_eq!((player.screen(), &*teams[0].name, &*teams[1].name), (WormsScreen::MATCH, "a", "b"));
}

#[test]
fn no_usual_key_does_two_things_at_once() {
    let player = TestPlayer::at_menu(KEYBOARD);
    let bindings = player.app.world().resource::<Bindings>();
    for action in bindings.actions() {
        assert_eq!(
            bindings.actions().filter(|other| *other == action).count(),
            1,
            "{}",
            action.name
        );
        for &key in bindings.keys(action) {
            assert_eq!(bindings.rivals(action, key), [], "{key:?}, of {}", action.name);
        }
    }
}

#[test]
fn every_sound_is_audible_within_range_and_ends_in_silence() {
    let of_games = [tictactoe_view::CONTENT, worms_screens::CONTENT].map(|game| game.sounds);
    for sound in [of_games[0], of_games[1], CommonSound::ALL].concat() {
        let samples = sound.synthesise();
        let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
        assert!(0.08 < peak && peak <= 1.0, "{} peaks at {peak}", sound.name);
        assert!(samples.last().unwrap().abs() < 0.01, "{} ends in a click", sound.name);
    }
}
