use bevy::ecs::resource::IsResource;
use bevy::prelude::*;

use super::couch::{Couch, GAMEPAD, Input, KEYBOARD};
use crate::shell::screens::{Overlay, Screen};
use crate::shell::settings::Settings;
use crate::tictactoe::view::Paint;

/// Every screen and overlay, from the menu and back to it.
fn tour(couch: &mut Couch) {
    couch.choose("Tic-tac-toe");
    assert_eq!(couch.screen(), Screen::TicTacToeSetup);
    couch.choose("Train");
    assert_eq!(couch.screen(), Screen::Training);
    couch.back();
    couch.choose("Play");
    assert_eq!(couch.screen(), Screen::TicTacToe);
    couch.tap(couch.scheme.confirm);
    couch.pause();
    couch.choose("Main menu");

    couch.choose("Worms");
    assert_eq!(couch.screen(), Screen::WormsSetup);
    couch.choose("Start the match");
    assert_eq!(couch.screen(), Screen::Worms);
    couch.pause();
    couch.choose("Settings");
    couch.choose("Keys");
    assert_eq!(couch.overlay(), Overlay::Bindings);
    couch.back();
    couch.back();
    couch.choose("Rules and controls");
    assert_eq!(couch.overlay(), Overlay::Help);
    couch.back();
    couch.choose("Main menu");

    couch.choose("Replays");
    couch.choose("Unfinished");
    couch.choose("Watch");
    assert_eq!(couch.screen(), Screen::Worms);
    couch.pause();
    couch.choose("Main menu");

    couch.choose("Battle royale");
    assert!(couch.reads("Speed 1×"));
    couch.pause();
    couch.choose("Main menu");

    couch.choose("Achievements");
    couch.tap(couch.scheme.right);
    assert!(couch.reads("Wins, losses and draws"));
    couch.back();
    assert_eq!(couch.screen(), Screen::Menu);
}

/// Taken on the tic-tac-toe set-up screen, which has no random battle behind it.
fn census(couch: &mut Couch) -> [usize; 4] {
    couch.choose("Tic-tac-toe");
    couch.wait(15);
    let world = couch.app.world_mut();
    let counts = [
        world.query_filtered::<Entity, Without<IsResource>>().iter(world).count(),
        world.resource::<Assets<Mesh>>().len(),
        world.resource::<Assets<Paint>>().len(),
        world.resource::<Assets<Image>>().len(),
    ];
    couch.back();
    counts
}

#[test]
fn fifty_tours_by_keyboard_and_by_gamepad_leave_nothing_behind() {
    let mut couch = Couch::at_menu(KEYBOARD);
    let mut tours = |count: usize| {
        for scheme in [GAMEPAD, KEYBOARD].into_iter().cycle().take(count) {
            couch.scheme = scheme;
            tour(&mut couch);
        }
        census(&mut couch)
    };
    let before = tours(2);
    assert_eq!(tours(50), before);
}

#[test]
fn help_opens_anywhere_and_names_the_device_in_hand() {
    for (scheme, fire) in [(KEYBOARD, "Space"), (GAMEPAD, "RT")] {
        let mut couch = Couch::at_menu(scheme);
        couch.tap(scheme.help);
        couch.wait(2);
        assert!(couch.reads("Fire (hold to charge)") && couch.reads(fire));
        couch.tap(scheme.help);
        assert_eq!(couch.overlay(), Overlay::None);
    }
}

#[test]
fn a_setting_and_a_key_changed_on_screen_reach_the_file() {
    let mut couch = Couch::at_menu(KEYBOARD);
    couch.choose("Settings");
    couch.choose("Reduced motion");
    couch.choose("Keys");
    couch.choose("Fire (hold");
    couch.tap(Input::Key(KeyCode::KeyB));
    assert!(couch.app.world().resource::<Settings>().reduced_motion);
    let file = std::fs::read_to_string(couch.home.path().join("settings.toml")).unwrap();
    assert!(file.contains("reduced_motion = true") && file.contains("fire = [\"B\"]"), "{file}");
}

#[test]
fn a_team_can_be_renamed_with_letters_that_also_steer_the_menu() {
    let mut couch = Couch::at_menu(KEYBOARD);
    couch.choose("Worms");
    couch.choose("Red");
    for key in [KeyCode::KeyS, KeyCode::KeyA, KeyCode::KeyW, KeyCode::Enter] {
        couch.tap(Input::Key(key));
    }
    couch.choose("Start the match");
    couch.wait_to_read("Your turn, ♥ saw");
}
