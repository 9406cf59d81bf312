//! Playing with fingers alone.

use bevy::input::touch::TouchPhase::{Canceled, Ended, Moved, Started};
use bevy::prelude::*;
use shell::profile::Profile;
use shell::saved::Saved;
use shell::screens::Overlay;
use worms_sim::scenario::{BLUE, RED, Stage};

use super::test_player::{KEYBOARD, TestPlayer};
use super::tools::{field, holding};

const SKY: Vec2 = Vec2::new(900.0, 250.0);

impl TestPlayer {
    /// It comes and goes within one frame.
    pub(super) fn tap_finger_at(&mut self, place: Vec2) {
        [Started, Ended].into_iter().for_each(|phase| self.touch(1, phase, place));
        self.wait(20);
    }

    fn tap_finger_on(&mut self, words: &str) {
        self.wait(15);
        let place = self.area_of(words).center();
        self.tap_finger_at(place);
    }

    fn has_fired(&self) -> bool {
        self.game().shots_fired() > 0 || self.game().turn() > 0
    }

    fn pixels_a_metre(&mut self) -> f32 {
        let worm = self.red();
        self.on_window(worm).distance(self.on_window(worm + Vec2::X))
    }
}

fn touching(weapon: &str) -> TestPlayer {
    touching_on(weapon, field())
}

/// The first touch brings up the keys.
fn touching_on(weapon: &str, stage: Stage) -> TestPlayer {
    let mut player = holding(weapon, stage, KEYBOARD);
    player.touch(9, Started, SKY);
    player.touch(9, Canceled, SKY);
    player.wait(20);
    player
}

#[test]
fn a_finger_finds_its_way_through_the_menus_to_a_board() {
    let mut player = TestPlayer::at_menu(KEYBOARD);
    for label in ["Settings", "Back", "Achievements", "Back"] {
        player.tap_finger_on(label);
    }
    assert!(!player.reads("Choose"), "there is no key to name");
    player.tap_finger_on("Tic-tac-toe");
    player.tap_finger_on("Play");
    assert!(player.reads("Tap a tile"), "{:?}", player.texts());
    let tile = player.on_window(Vec2::ZERO);
    player.tap_finger_at(tile);
    assert!(!player.reads("Tap a tile"));
}

#[test]
fn on_a_board_of_small_tiles_one_tap_points_and_a_second_plays() {
    let mut player = TestPlayer::at_menu(KEYBOARD);
    player.tap_finger_on("Tic-tac-toe");
    (0..4).for_each(|_| player.tap_finger_on("Board"));
    player.tap_finger_on("Play");
    let tile = player.on_window(Vec2::ZERO);
    player.tap_finger_at(tile);
    assert!(player.reads("Ultimate") && player.reads("Tap a golden"), "{:?}", player.texts());
    player.tap_finger_at(tile);
    assert!(!player.reads("Tap a golden"));
}

#[test]
fn a_worm_walks_while_a_key_is_held_and_another_finger_makes_it_jump() {
    let mut player = touching("bazooka");
    let (start, right) = (player.red(), player.area_of("→").center());
    player.touch(2, Started, right);
    player.wait(30);
    assert!(player.red().x > start.x + 1.0);
    let jump = player.area_of("Jump").center();
    [Started, Ended].into_iter().for_each(|phase| player.touch(3, phase, jump));
    player.wait(14);
    assert!(player.red().y > start.y + 0.3);
    player.touch(2, Ended, right);
    player.wait(60);
    let rest = player.red();
    player.wait(20);
    assert_eq!(player.red(), rest);
    assert!(!player.has_fired());
    player.tap_finger_on("Menu");
    assert_eq!(player.overlay(), Overlay::Pause);
}

#[test]
fn a_finger_drags_the_aim_round_and_fires_as_it_lifts() {
    let mut player = touching("bazooka");
    let worm = player.red();
    let [ahead, behind] = [4.0, -4.0].map(|x| player.on_window(worm + vec2(x, 4.0)));
    player.touch(1, Started, ahead);
    player.wait(2);
    player.touch(1, Moved, behind);
    player.wait(40);
    assert!(!player.has_fired());
    player.touch(1, Ended, behind);
    player.wait(12);
    let shell = player.game().projectile_bundles().next().unwrap().projectile.position - worm;
    assert!(shell.x < 0.0 && shell.y > 0.0, "{shell}");
}

#[test]
fn the_gesture_is_taught_until_a_press_has_been_long_enough_to_fire() {
    let mut player = touching("bazooka");
    let knows = |player: &TestPlayer, id| player.app.world().resource::<Saved<Profile>>().knows(id);
    player.tap_finger_at(SKY);
    player.wait(40);
    assert!(player.reads("Touch to aim"), "{:?}", player.texts());
    assert!(knows(&player, "aim") && !knows(&player, "fire"));
    for phase in [Started, Ended] {
        player.touch(1, phase, SKY);
        player.wait(30);
    }
    assert!(player.has_fired() && knows(&player, "fire"));
}

#[test]
fn a_finger_closes_the_weapons_and_keeps_its_turn() {
    let stage = Stage::plain().stocked_with(&["bazooka", "grenade"]);
    let mut player = touching_on("bazooka", stage.worm(RED, 20.0).worm(BLUE, 45.0));
    player.tap_finger_on("Weapons");
    player.tap_finger_on("Close");
    assert!(!player.reads("Skip this turn") && !player.has_fired());
}

#[test]
fn two_fingers_zoom_and_fire_nothing() {
    for weapon in ["bazooka", "air_strike"] {
        let mut player = touching(weapon);
        let before = player.pixels_a_metre();
        player.touch(1, Started, SKY);
        player.wait(2);
        player.touch(2, Started, SKY - Vec2::X * 300.0);
        player.wait(2);
        player.touch(2, Moved, SKY - Vec2::X * 200.0);
        player.wait(40);
        [1, 2].into_iter().for_each(|finger| player.touch(finger, Ended, SKY));
        player.wait(30);
        assert!(player.pixels_a_metre() < before * 0.8, "{weapon}");
        assert!(!player.has_fired(), "{weapon}");
    }
}

#[test]
fn a_strike_waits_for_its_key_and_falls_where_the_finger_lifted() {
    let mut player = touching("air_strike");
    player.touch(1, Started, SKY);
    player.wait(5);
    assert!(!player.has_fired());
    let blue = player.on_window(player.game().worm(BLUE).unwrap().position);
    player.touch(1, Moved, blue);
    player.wait(1);
    player.touch(1, Ended, blue);
    player.wait(10);
    assert!(!player.has_fired());
    player.tap_finger_on("Strike here");
    player.wait_for_blue_to_be_hurt();
}
