//! Choosing a place with the cursor, and riding gear, on each device.

use bevy::prelude::*;
use shell::camera::MainCamera;
use worms_game::driving::next_match::NextMatch;
use worms_game::replay::{Origin, Recorder, Replay};
use worms_sim::scenario::{BLUE, GROUND, RED, Stage};
use worms_sim::{Edit, Gear, Phase, Shape};

use super::test_player::{GAMEPAD, KEYBOARD, MenuButtons, Physical, TestPlayer};
use super::worms::player_of;

const LEFT: Physical = Physical::Key(KeyCode::ArrowLeft);
const RIGHT: Physical = Physical::Key(KeyCode::ArrowRight);
const UP: Physical = Physical::Key(KeyCode::ArrowUp);
const DOWN: Physical = Physical::Key(KeyCode::ArrowDown);
const FIRE: Physical = Physical::Key(KeyCode::Space);
const JUMP: Physical = Physical::Key(KeyCode::Enter);
const FUSE: Physical = Physical::Key(KeyCode::KeyF);
const CLICK: Physical = Physical::Mouse(MouseButton::Left);

/// Red at x = 20 and Blue at x = 45, on level ground.
pub(super) fn field() -> Stage {
    Stage::plain().standard().worm(RED, 20.0).worm(BLUE, 45.0)
}

/// The same, under a roof 10 m up.
fn hall() -> Stage {
    field().rock(Rect::new(10.0, 20.0, 70.0, 22.0)).move_below(RED, 15.0)
}

pub(super) fn holding(weapon: &str, stage: Stage, buttons: MenuButtons) -> TestPlayer {
    let replay = Replay::beginning(&stage.into_match(), Origin::Played);
    let folder = tempfile::tempdir().unwrap();
    let recorder = Recorder::create(folder.path(), ["staged".to_owned()], &replay);
    let mut player = player_of(NextMatch::Resume(Box::new(replay), recorder), buttons);
    player.wait(40);
    player.take_up(weapon);
    player
}

impl TestPlayer {
    /// And waits for the camera.
    fn take_up(&mut self, weapon: &str) {
        self.tap(match self.buttons.confirm {
            Physical::Pad(_) => Physical::Pad(GamepadButton::North),
            _ => Physical::Key(KeyCode::KeyE),
        });
        self.pick_weapon(weapon);
        self.wait(45);
    }

    pub(super) fn on_window(&mut self, point: Vec2) -> Vec2 {
        let world = self.app.world_mut();
        let mut cameras = world.query_filtered::<(&Camera, &GlobalTransform), With<MainCamera>>();
        let (camera, place) = cameras.single(world).unwrap();
        camera.world_to_viewport(place, point.extend(0.0)).unwrap()
    }

    fn point_on_map(&mut self, point: Vec2) {
        let pointer = self.on_window(point);
        self.move_pointer(pointer);
        self.wait(2);
    }

    pub(super) fn red(&self) -> Vec2 {
        self.game().worm(RED).unwrap().position
    }

    pub(super) fn wait_for_blue_to_be_hurt(&mut self) {
        self.wait_to_read("Turn 2");
        assert!(self.game().worm(BLUE).unwrap().health.0 < 80);
    }

    fn is_on_rope(&self) -> bool {
        self.game().ride().is_some_and(|ride| matches!(ride.gear, Gear::Rope(_)))
    }
}

#[test]
fn the_keys_take_a_teleport_across_the_map_and_the_sim_hears_only_where_it_ends() {
    let mut player = holding("teleport", field(), KEYBOARD);
    assert!(player.reads("Choose a place for the teleport"));
    player.hold(DOWN, 20);
    assert!(player.reads("In the ground"));
    player.tap(FIRE);
    assert_eq!((player.red().x, player.game().uses()), (20.0, 0));

    let refused = player.game().target();
    player.hold(UP, 22);
    player.hold(RIGHT, 80);
    assert_eq!(player.game().target(), refused);
    player.tap(FIRE);
    assert!(player.red().x > 60.0, "{}", player.red());
}

#[test]
fn a_gamepad_turns_a_girder_and_builds_it() {
    let mut player = holding("girder", field(), GAMEPAD);
    player.hold(Physical::Pad(GamepadButton::DPadUp), 12);
    (0..3).for_each(|_| player.tap(Physical::Pad(GamepadButton::West)));
    player.tap(Physical::Pad(GamepadButton::RightTrigger2));
    let &[Edit::Fill(Shape::Beam { ends: [foot, top], .. })] = player.game().terrain().edits()
    else {
        panic!("no girder: {:?}", player.texts());
    };
    assert!((foot.x - top.x).abs() < 0.01 && foot.y > GROUND, "{foot} {top}");
}

#[test]
fn jump_gives_the_keys_back_to_the_worm_and_fire_opens_the_cursor_again() {
    let mut player = holding("air_strike", field(), KEYBOARD);
    player.tap(JUMP);
    player.hold(LEFT, 30);
    assert!(player.red().x < 19.5 && player.reads("Walk"));
    player.tap(FIRE);
    assert!(player.reads("Strike here") && player.game().shots_fired() == 0);
    player.tap(FIRE);
    player.wait_for_blue_to_be_hurt();
}

#[test]
fn a_homing_missile_is_marked_and_then_aimed_and_fired() {
    let mut player = holding("homing_missile", field(), KEYBOARD);
    player.hold(FIRE, 20);
    let mark = player.game().target();
    assert!(mark.is_some() && player.game().charge().is_none() && player.game().shots_fired() == 0);
    player.tap(FUSE);
    player.tap(UP);
    player.tap(FIRE);
    player.wait(2);
    assert_ne!(player.game().target(), mark);
    player.hold(UP, 12);
    player.hold(FIRE, 25);
    player.wait_for_blue_to_be_hurt();
}

#[test]
fn the_mouse_scrolls_at_the_edge_of_the_window_and_a_click_places() {
    let mut player = holding("teleport", field(), KEYBOARD);
    player.move_pointer(vec2(1275.0, 300.0));
    player.wait(60);
    player.move_pointer(vec2(640.0, 300.0));
    player.wait(60);
    assert_eq!(player.game().target(), None);
    player.point_on_map(vec2(80.0, GROUND + 1.0));
    player.tap(CLICK);
    assert!((player.red().x - 80.0).abs() < 0.3, "{}", player.red());
}

#[test]
fn the_keys_swing_from_rope_to_rope_and_drop_dynamite() {
    let mut player = holding("rope", hall(), KEYBOARD);
    player.hold(UP, 14);
    player.tap(FIRE);
    assert!(player.is_on_rope() && player.reads("Reel") && player.reads("Let go"));
    player.hold(UP, 25);
    player.set(RIGHT, true);
    for _ in 0..3 {
        player.wait(20);
        player.tap(FIRE);
        assert!(!player.is_on_rope());
        player.tap(FIRE);
        player.hold(UP, 8);
    }
    player.set(RIGHT, false);
    assert!(player.is_on_rope() && player.red().x > 30.0, "{}", player.red());

    player.take_up("teleport");
    assert!(player.reads("Swing"), "the cursor took the keys from a worm on a rope");
    player.take_up("dynamite");
    assert!(player.reads("Drop the dynamite"));
    player.tap(FIRE);
    assert!(player.is_on_rope() && matches!(player.game().phase(), Phase::Retreat { .. }));
}

#[test]
fn a_click_fires_the_rope_at_the_pointer_and_another_lets_go() {
    let mut player = holding("rope", hall(), KEYBOARD);
    player.point_on_map(vec2(17.0, 16.0));
    player.tap(CLICK);
    player.wait(30);
    assert!(player.is_on_rope() && player.game().active_worm().unwrap().aim_direction().x < 0.0);
    player.hold(CLICK, 30);
    assert!(!player.is_on_rope() && player.game().uses() == 1);
}

#[test]
fn a_held_mouse_button_flies_a_jetpack_toward_the_pointer() {
    let mut player = holding("jetpack", field(), KEYBOARD);
    player.move_pointer(vec2(1000.0, 130.0));
    player.hold(CLICK, 40);
    assert!(player.red().x > 23.0 && player.red().y > GROUND + 3.0, "{}", player.red());
    assert!(player.reads("Take it off"));
}
